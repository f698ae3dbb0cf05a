import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { complete } from '../../src/app/code/completion.ts';
import { includesCode } from '../../src/app/code/files.ts';
import { wgsl } from '../../src/app/code/language.ts';
import { importChange, LIBRARY } from '../../src/app/code/library.ts';
import { findLoopCounts } from '../../src/app/code/loop-counts.ts';
import { rangeOf } from '../../src/app/code/mistake-mark.ts';
import { readCode } from '../../src/app/code/read-code.ts';

const CODE = '// é\nfn position(index: u32, time: Time) -> vec3f {\n  return vec3f();\n}\n';
const stateOf = (doc) => EditorState.create({ doc, extensions: wgsl });
const offered = (doc) =>
  complete(new CompletionContext(stateOf(doc), doc.length, false))?.options.map(({ label }) => label);

test('completion offers built-ins, the library and your own names, but not in comments or for new names', () => {
  expect(offered('const REACH = 1;\nlet a = s')).toEqual(
    expect.arrayContaining(['REACH', 'smoothstep', 'scramble']),
  );
  expect(offered('import midge::lib::')).toContain('hash');
  expect(offered('import midge::lib::time::{Time, c')).toEqual(
    expect.arrayContaining(['cycle', 'toSeconds']),
  );
  expect(offered('struct S { arms: u32 }\nlet a = s.ar_')).toEqual(['arms']);
  for (const doc of ['// a s', '/* /* */ s', 'let s', 'let a = 1', 'let a = p.x'])
    expect(offered(doc)).toBeUndefined();
});

test.each([
  ['fn f() {}', 'import midge::lib::hash::inCube;\nfn f() {}'],
  ['import midge::lib::time::Time;\n', 'import midge::lib::time::Time;\nimport midge::lib::hash::inCube;\n'],
  ['import midge::lib::hash::scramble;', 'import midge::lib::hash::{scramble, inCube};'],
  ['import midge::lib::hash::{a, b,};', 'import midge::lib::hash::{a, b, inCube};'],
  ['import midge::lib::hash::{\n  inCube,\n};', 'import midge::lib::hash::{\n  inCube,\n};'],
  ['fn inCube() {}', 'fn inCube() {}'],
])('choosing from the library imports it once in %j', (before, after) => {
  const item = LIBRARY.find(({ name }) => name === 'inCube');
  expect(String(stateOf(before).update({ changes: importChange(before, item) }).newDoc)).toBe(after);
});

test.each([
  [{ line: 2, column: 2, length: 2 }, 'ef'],
  [{ line: 1, column: 4, length: 1 }, 'c'],
  [{ line: 9, column: 1, length: 99 }, 'defg'],
])('a mistake at %j is marked within its line', (place, text) => {
  const { doc } = stateOf('abc\ndefg');
  const { from, to } = rangeOf(doc, place);
  expect(doc.sliceString(from, to)).toBe(text);
});

test.each([
  ['Windows line ends', CODE.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${CODE}`],
  ['UTF-16', Buffer.from(`\ufeff${CODE}`, 'utf16le')],
])('a file with %s gives the same code', async (_, contents) => {
  expect(await readCode(new File([contents], 'a.wgsl'))).toBe(CODE);
});

test.each([
  ['x'.repeat(100_001), 'at most 100,000 characters'],
  ['\x89PNG\0', 'not text'],
  [' \n', 'empty'],
])('a file that is no code is refused by name (%#)', async (contents, reason) => {
  await expect(readCode(new File([contents], 'a.wgsl'))).rejects.toThrow(new RegExp(`"a.wgsl".*${reason}`));
});

test('code is known by its name, or by its function when it is pasted', async () => {
  const files = [
    ['', 'A.WGSL'],
    [CODE, ''],
    ['1,2,3', ''],
    [JSON.stringify({ source: CODE }), ''],
  ];
  const known = await Promise.all(files.map(([text, name]) => includesCode([new File([text], name)])));
  expect(known).toEqual([true, true, false, false]);
});

test.each([
  ['let a = s.size * f32(s.arms); // for now', []],
  ['for (var i = 0; i < 4; i++) {\n  a += 0.5 * s.size;\n}', [7]],
  ['for (var x = 0.0; x < s.size; x += 1.0) {}', [7, 2]],
  ['let turns = u32(s.size);\nloop {}', [7, 2]],
  ['import midge::lib::noise::fractal;', [7]],
])('the uniforms that may count the turns of a loop in %j are %j', (source, counts) => {
  const setting = (field, isInteger) => ({ name: field, field, isInteger, default: [2], min: 0, max: 9 });
  const settings = [setting('arms', true), setting('size', false)];
  expect(findLoopCounts({ source, settings }, 'arms:7')).toEqual(counts);
});
