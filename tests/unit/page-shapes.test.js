import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSnippet } from '../../src/app/embed/snippet.ts';
import { copyWithId } from '../../src/app/saved/file-id.ts';
import { includesShape } from '../../src/app/shapes/files.ts';
import { listFromKept, listToKept } from '../../src/app/shapes/link.ts';
import { MOST_SHAPES } from '../../src/app/shapes/list.ts';
import { createShape } from '../../src/io/create-shape.ts';
import { readSavedWork } from '../../src/io/saved-file/index.ts';
import { writeSavedShapes } from '../../src/io/saved-file/shapes.ts';
import { withinLimits } from '../../src/model/limits.ts';
import { defaultValues } from '../../src/model/params.ts';
import { shapes } from '../../src/scenes/index.ts';
import { splitWords } from '../../src/scenes/shapes/words.ts';

const SEEDED = { seed: 16, numRuns: 25 };
const PRESET = '{"format":"midge-preset"}';

const plain = async (source) =>
  typeof source === 'string' ? source : [source.name, [...new Uint8Array(await source.arrayBuffer())]];

test('a saved file gives back any list of words and files, in order and byte for byte', async () => {
  const text = fc.string({ unit: 'grapheme' });
  const file = fc.tuple(text, fc.uint8Array()).map(([name, bytes]) => new File([bytes], name));
  const roundTrip = fc.asyncProperty(fc.array(fc.oneof(text, file)), async (targets) => {
    const read = await readSavedWork(await writeSavedShapes({ preset: PRESET, targets }));
    expect(read.preset).toBe(PRESET);
    expect(await Promise.all(read.targets.map(plain))).toEqual(await Promise.all(targets.map(plain)));
  });
  await fc.assert(roundTrip, SEEDED);
});

test('the file is laid out as the manual says, and one that is cut short or newer is refused', async () => {
  const file = await writeSavedShapes({ preset: PRESET, targets: ['Hi', new File(['abc'], 'a.svg')] });
  const bytes = Buffer.from(await file.arrayBuffer());
  expect(String(bytes.subarray(0, 15))).toBe('midge-shapes 1\n');
  const body = gunzipSync(bytes.subarray(15));
  const end = 4 + body.readUInt32LE(0);
  expect([JSON.parse(body.subarray(4, end)), String(body.subarray(end))]).toEqual([
    { preset: PRESET, targets: ['Hi', { name: 'a.svg', size: 3 }] },
    'abc',
  ]);
  await expect(readSavedWork(file.slice(0, -9))).rejects.toThrow(
    'file of shapes is damaged, or was cut short',
  );
  await expect(readSavedWork(new Blob(['midge-shapes 2\n', file.slice(15)]))).rejects.toThrow('newer one');
});

test('a save with both shapes and tracks loses neither', async () => {
  const data = { starts: Uint32Array.of(0, 2), times: Float64Array.of(0, 1), positions: new Float64Array(6) };
  const saved = { preset: PRESET, targets: [new File(['x'], 'a')], tracks: { name: 'T', data, report: [] } };
  const { tracks, targets } = await readSavedWork(await writeSavedShapes(saved));
  expect([tracks.name, tracks.data.times, await plain(targets[0])]).toEqual(['T', data.times, ['a', [120]]]);
});

test("a link's text and kept give back the order of words and files", () => {
  const item = fc.oneof(
    fc.constantFrom('A', '-', '*', 'a,b\nc'),
    fc.constantFrom({ entryId: '1-2-3' }, { entryId: 'z' }),
  );
  const roundTrip = fc.property(fc.array(item), (items) => {
    const list = [...items, { entryId: 'last' }];
    const text = list.filter((part) => typeof part === 'string').join('|') || 'the sample';
    expect(listFromKept(listToKept(list), splitWords(text))).toEqual(list);
  });
  fc.assert(roundTrip, SEEDED);
  expect(listToKept(['A', 'B'])).toBeUndefined();
});

test("a file's id follows its name and every byte", async () => {
  const long = new Uint8Array(2 ** 22 + 5);
  const files = [[long], [long], [long.with(0, 1)], [long.with(-1, 1)], [long, 'other']];
  const copies = await Promise.all(files.map(([bytes, name = 'a']) => copyWithId(new File([bytes], name))));
  const ids = copies.map(({ id }) => id);
  expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3, 4]);
  expect(Buffer.from(await copies[3].file.arrayBuffer()).equals(long.with(-1, 1))).toBe(true);
});

test.each([
  ['LOGO.SVG', '', true],
  ['', '\ufeff<?xml version="1.0"?>\r\n<!-- drawn -->\r\n<svg>', true],
  ['scan', 'ply\r\nformat ascii 1.0', true],
  ['plywood.csv', 'ply,x,y\n1,2,3', false],
  ['walk.gpx', '<?xml version="1.0"?><gpx><svg/></gpx>', false],
])('whether the file "%s" goes to the shapes', async (name, text, isShape) => {
  expect(await includesShape([new File([text], name)])).toBe(isShape);
});

test('the page knows how many shapes the scene takes, and morph stops at the last or stays null', async () => {
  const shape = await createShape({ points: [0, 0, 0, 1, 1, 1] });
  const params = (length) => ({ ...defaultValues(shapes.params), targets: Array(length).fill(shape) });
  expect(shapes.describe(params(MOST_SHAPES)).details.shapes).toHaveLength(MOST_SHAPES);
  expect(() => shapes.describe(params(MOST_SHAPES + 1))).toThrow(RangeError);
  expect([9, null].map((morph) => withinLimits(shapes, params(3), { morph }).morph)).toEqual([2, null]);
});

test("the tag keeps users' text as text, and the swarm's style out of HTML's", () => {
  const query = `?scene=swarm&style=glow&${new URLSearchParams({ text: '"<é😀>&\n' })}`;
  expect(writeSnippet('a.js', { query, files: ['c:|.csv'], description: '<b>' })).toContain(
    '<midge-view scene="swarm" midge-style="glow" text="&quot;&lt;&#233;&#128512;&gt;&amp;&#10;" src="c%3A%7C.csv">\n  &lt;b&gt;',
  );
});
