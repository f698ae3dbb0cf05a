import { expect, test } from 'vitest';
import { compileCloud } from '../../src/compiler/compile.ts';
import { Syntax } from '../../src/compiler/syntax.ts';
import { writeCodeModule } from '../../src/vite/code-module.ts';
import { compile, library } from '../support/compile.js';

test('uniforms are laid out by the rules of WGSL, under the name in the file', async () => {
  // The pass has a local named `position` too, so the linker renames this one.
  const { bindings, glsl } = await compile(`
    struct Place { scale: f32, offset: vec3f, layer: u32, cell: vec2i }
    var<uniform> position: Place;
    fn shade(pixel: vec2f) -> vec4f { return vec4f(position.offset, position.scale); }`);
  const fields = [
    { name: 'scale', word: 0, scalar: 'f', length: 1 },
    { name: 'offset', word: 4, scalar: 'f', length: 3 },
    { name: 'layer', word: 7, scalar: 'u', length: 1 },
    { name: 'cell', word: 8, scalar: 'i', length: 2 },
  ];
  expect(bindings).toEqual([{ name: 'position', file: 'mine.wgsl', kind: 'uniform', bytes: 48, fields }]);
  expect(glsl.bindings).toEqual(bindings);
});

test('@size leaves a gap after a field, which holds no more numbers for it', async () => {
  const { bindings, glsl } = await compile(`
    struct Gaps { @size(32) a: f32, @size(16) b: vec2u, c: mat4x4f, @size(64) d: array<vec4f, 3>, e: i32 }
    var<uniform> gaps: Gaps;
    fn shade(pixel: vec2f) -> vec4f { return vec4f(gaps.a); }`);
  const places = ([{ fields }]) => fields.map(({ word, length }) => `${length} at ${word}`);
  expect(places(bindings)).toEqual(['1 at 0', '2 at 8', '16 at 12', '12 at 28', '1 at 44']);
  expect(places(glsl.bindings)).toEqual(['1 at 0', '2 at 2', '16 at 4', '12 at 20', '1 at 32']);
});

test('a uniform that the back ends would lay out differently is refused', async () => {
  const source = `
    struct Turn { matrix: mat2x2f }
    var<uniform> turn: Turn;
    fn shade(pixel: vec2f) -> vec4f { return (turn.matrix * pixel).xyxy; }`;
  await expect(compile(source)).rejects.toThrow('`matrix` is a mat2x2f');
});

test('a type error names the file and the line', async () => {
  await expect(
    compile('// A comment.\nfn shade(pixel: vec2f) -> vec4f {\n  let a = 1.0;\n  return pixel * 2u;\n}'),
  ).rejects.toThrow('mine.wgsl:4:');
});

const CLOUD = `import package::lib::time::{Time, toSeconds};
import package::lib::noise::noise;
struct Mine {
  size: f32,
}
var<uniform> mine: Mine;
fn marker() -> f32 { return 1.0; }
fn position(i: u32,  t: Time,) -> vec3<f32> {
  let s = toSeconds(t) * mine.size * marker();
  let at = vec3f(s);
  return at;
}
fn colour(i: u32, at: vec3f) -> vec3f { return at; }
struct Inner { a: vec4f }`;
const compileMine = async (source) =>
  compileCloud({ sources: { ...library, 'outside/mine.wgsl': source }, file: 'outside/mine.wgsl' });
const ownInputs = ({ bindings }) => bindings.filter(({ file }) => file).map(({ name }) => name);

test.each([
  ['with a helper named marker', CLOUD],
  ['on one line', CLOUD.replaceAll('\n', ' ')],
  [
    'with comments and spaces anywhere',
    CLOUD.replace('fn position', '/* here */ fn\n position').replace(
      'var<uniform> mine:',
      '\tvar < uniform > mine :',
    ),
  ],
  ['with an alias for a type', `${CLOUD.replace('-> vec3<f32>', '-> Place')}\nalias Place = vec3f;`],
  ['with fn family, fn marker and fn color in a comment', `${CLOUD}\n/*\nfn family\nfn marker\nfn color\n*/`],
  [
    'with a weight that a condition leaves out',
    `${CLOUD}\n@if(FADE) fn weight(i: u32, t: Time) -> f32 { return 0.5; }`,
  ],
  ['with a helper named weight', CLOUD.replaceAll('marker()', 'weight()')],
])('a cloud needs only a position, %s', async (_, source) => {
  expect(ownInputs((await compileMine(source)).single)).toEqual(['mine']);
});

test('a position that is only in a comment is missing', async () => {
  await expect(compileMine('/*\nfn position(i: u32, t: Time) -> vec3f {}\n*/')).rejects.toThrow(
    'needs `fn position',
  );
});

test("an input may have the name of one of the renderer's", async () => {
  const { bindings } = (await compileMine(CLOUD.replace(/\bmine\b/g, 'frame'))).single;
  const owners = bindings.filter(({ name }) => name === 'frame').map(({ file }) => file);
  expect(owners.sort()).toEqual(['outside/mine.wgsl', undefined]);
});

test('a shader is identified by its code alone', async () => {
  const shade = (level) => `fn shade(pixel: vec2f) -> vec4f { return vec4f(${level}); }`;
  const [dark, again, light] = await Promise.all(
    [shade(0), `// A note.\n${shade(0)}`, shade(1)].map((source) => compile(source)),
  );
  expect([again.id === dark.id, light.id === dark.id, light.label]).toEqual([true, false, dark.label]);
});

test('a file whose name has no Latin letters compiles', async () => {
  // That is the module's name for 星空.wgsl.
  const { single } = await compileCloud({
    sources: { ...library, 'outside/__.wgsl': CLOUD },
    file: 'outside/__.wgsl',
  });
  expect(ownInputs(single)).toEqual(['mine']);
});

test('constants are read in any form that one number has', () => {
  const source =
    'const A = 3u; const B = -1.5f; const C: i32 = -4i; const D = 0x1f; const E = 2e3; const F = A + 1u;';
  expect(new Syntax(source, 'a.wgsl').numericConstants()).toEqual({ A: 3, B: -1.5, C: -4, D: 31, E: 2000 });
});

test.each([
  ['t: Time,', 't: f32', '8:4: This must be `fn position(index: u32, time: Time)'],
  ['at: vec3f) -> vec3f', 'at: vec3f) -> vec4f', '13:4: This must be `fn colour'],
  ['fn colour', 'fn color', '13:4: To colour the markers'],
  ['  return at;', '  return s;', '11:3: '],
  ['  return at;', '  return vec3f(noise(s));', '11:16: '],
  [
    /noise::noise;(.*)vec3f\(s\)/s,
    'noise::nois;$1nois(s)',
    '2:29: `package::lib::noise` has nothing named `nois`. Did you mean `noise`?',
  ],
  ['toSeconds}', 'toSecs as toSeconds}', '1:35: `package::lib::time` has nothing named `toSecs`'],
  ['size: f32,', 'size: f32, inner: Inner', '4:14: The uniform field `inner` is a Inner'],
  [/mine: Mine;(.*)mine\.size/s, 'mine: f32;$1mine', '6:14: The uniform `mine` must be a struct'],
  ['var<uniform>', '@group(0) @binding(0) var<uniform>', '6:11: Leave out `@group` and `@binding`'],
  [
    'fn marker()',
    'fn weight(i: u32) -> f32 { let weight = 1.0; return weight; }\nfn marker()',
    '7:4: This must be `fn weight(index: u32, time: Time)',
  ],
  ['fn position(', 'fn position((', '8:'],
])("changing %s to %j is blamed on the user's line", async (right, wrong, message) => {
  await expect(compileMine(CLOUD.replace(right, wrong))).rejects.toThrow(`outside/mine.wgsl:${message}`);
});

test("a cloud's module gives back each variant's code, and holds what they share once", async () => {
  const variants = Object.entries(await compileMine(CLOUD));
  for (const [language, shared] of [
    ['wgsl', 'fn time_toSeconds('],
    ['glsl', 'float time_toSeconds('],
  ]) {
    const code = Object.fromEntries(variants.map(([name, shader]) => [name, shader[language]]));
    const module = writeCodeModule(code);
    expect({
      ...(await import(`data:text/javascript;base64,${Buffer.from(module).toString('base64')}`)),
    }).toEqual(code);
    expect(module.split(shared)).toHaveLength(2);
  }
});
