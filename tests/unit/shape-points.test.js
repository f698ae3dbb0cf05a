import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pointShape, readPly } from '../../src/io/shapes/solid/index.ts';
import { readCells, shareOf, writePly } from '../support/solids.js';

const FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian'];
const XYZ = ['float x', 'float y', 'float z'];
const CORNERS = 'list uchar int vertex_indices';
const openPly = (...parts) => readPly(writePly(...parts), 'test.ply');
const openText = (text) => readPly(new Blob([text]), 'test.ply');

/** Each different cell, as text, with how many records it has. */
async function tally(shape) {
  const counts = new Map();
  for (const { centre, colour = [] } of await readCells(shape, shape.length)) {
    const key = [...centre.map((value) => Math.round(value * 1000) / 1000 + 0), ...colour].join(' ');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
const listCells = async (shape) => [...(await tally(shape)).keys()].sort();

describe('arrays of points', () => {
  const POINTS = [0, 0, 0, 4, 2, 0, 1, 1, 1];
  const PLACES = ['-0.5 0 0.25', '-1 -0.5 -0.25', '1 0.5 -0.25'];

  test.each([
    [1, 0],
    [1e-200, 0],
    [4e307, 0],
    [0.001, 6_400_000],
  ])('are centred and scaled from a size of %d, %d from zero', async (scale, offset) => {
    const shape = await pointShape({ points: POINTS.map((value) => value * scale + offset) });
    expect(shape).toMatchObject({ name: '3 points', cellReach: 0, hasColours: false });
    expect(shape.radii).toEqual([1, 0.5, 0.25].map((radius) => expect.closeTo(radius, 5)));
    expect(await listCells(shape)).toEqual(PLACES);
  });

  test('may be one point, or on a line', async () => {
    const point = await pointShape({ points: [7, 8, 9] });
    expect([point.radii, await listCells(point)]).toEqual([[0, 0, 0], ['0 0 0']]);
    const line = await pointShape({ points: [1, 1, 1, 1, 1, 5] });
    expect(await listCells(line)).toEqual(['0 0 -1', '0 0 1']);
    expect(Math.min(point.area, line.area)).toBeGreaterThan(0);
  });

  test('each get nearly the same share', async () => {
    const counts = await tally(
      await pointShape({ points: Array.from({ length: 3 * 700 }, (_, index) => index) }),
    );
    expect(counts.size).toBe(700);
    expect(Math.max(...counts.values()) / Math.min(...counts.values())).toBeLessThan(1.04);
  });

  test.each([
    [[1, 0, 0.2, 0, 1, 0]],
    [new Float32Array([1.0000001, 0, 0.2, 0.5, 0, 1, 0, 0])],
    [new Uint8Array([255, 0, 51, 0, 255, 0])],
    [new Uint8ClampedArray([255, 0, 51, 9, 0, 255, 0, 9])],
    [Buffer.from([255, 0, 51, 0, 255, 0])],
  ])('keep the colours %o, and may be changed at once', async (colours) => {
    const points = new Float32Array([5, 0, 0, 3, 0, 0]);
    const pending = pointShape({ points, colours });
    points.fill(0);
    colours.fill(0);
    expect(await listCells(await pending)).toEqual(['-1 0 0 0 255 0', '1 0 0 255 0 51']);
  });

  test.each([
    [{ points: [] }, 'points is empty'],
    [{ points: 'abc' }, 'points must be an array'],
    [{ points: [1, 2, 3, 4] }, 'its length, 4, is no multiple of 3'],
    [{ points: [[1, 2, 3]] }, 'one flat list'],
    [{ points: [1, Number.NaN, 3] }, 'points[1] must be a finite number, not NaN'],
    [{ points: [1, 2, '3'] }, 'points[2] must be a finite number, not of type string'],
    [{ points: { length: 3e9 } }, 'at most 10,000,000 points'],
    [{ points: POINTS, colours: [1, 1, 1] }, 'That is 9 or 12, not 3'],
    [{ points: POINTS, colors: POINTS }, 'colours, not colors'],
    [
      { points: [1, 2, 3], colours: [0, 255, 0] },
      'colours[1] must be from 0 to 1, not 255. Give bytes in a Uint8Array',
    ],
  ])('are refused as %j', async (source, message) => {
    await expect(pointShape(source)).rejects.toThrow(message);
  });
});

describe('a PLY', () => {
  test('reads the same in any format, with any types, order and other elements', async () => {
    const anyType = fc.constantFrom('char', 'uchar', 'short', 'ushort', 'int', 'uint', 'float', 'double');
    const names = ['x', 'y', 'z', 'red', 'green', 'blue', 'quality', 'neighbours'];
    const points = [
      { x: 10, y: 10, z: 0, red: 120, green: 0, blue: 13, quality: 10, neighbours: [1, 2] },
      { x: 110, y: 60, z: 20, red: 0, green: 100, blue: 10, quality: 13, neighbours: [] },
    ];
    const other = ['camera', ['list ushort double view', 'char flag'], [[[1, 2, 3], 10]]];
    const anyLayout = fc.record({
      order: fc.shuffledSubarray(names, { minLength: names.length }),
      types: fc.array(anyType, { minLength: names.length, maxLength: names.length }),
      format: fc.constantFrom(...FORMATS),
      lineBreak: fc.constantFrom('\n', '\r\n', '\r'),
      isOtherFirst: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(anyLayout, async ({ order, types, format, lineBreak, isOtherFirst }) => {
        const properties = order.map(
          (name, at) => `${name === 'neighbours' ? 'list uchar ' : ''}${types[at]} ${name}`,
        );
        const vertices = ['vertex', properties, points.map((point) => order.map((name) => point[name]))];
        const shape = await openPly(isOtherFirst ? [other, vertices] : [vertices, other], format, lineBreak);
        expect(await listCells(shape)).toEqual(['-1 -0.5 -0.2 120 0 13', '1 0.5 0.2 0 100 10']);
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    ['float', ['r', 'g', 'b'], [1, 0.2, 0]],
    ['ushort', ['red', 'green', 'blue'], [65535, 13107, 0]],
    ['uchar', ['diffuse_red', 'diffuse_green', 'diffuse_blue'], [255, 51, 0]],
    ['float', ['f_dc_0', 'f_dc_1', 'f_dc_2'], [9, -1.0635, -1.7725]],
  ])('has colours as %s %j', async (type, names, values) => {
    const shape = await openPly([
      ['vertex', [...XYZ, ...names.map((name) => `${type} ${name}`)], [[1, 2, 3, ...values]]],
    ]);
    expect(await listCells(shape)).toEqual(['0 0 0 255 51 0']);
  });

  test('loses its faint splats, and its points that are not finite', async () => {
    const properties = [...XYZ, 'float f_dc_0', 'float f_dc_1', 'float f_dc_2', 'float opacity'];
    const rows = [
      [0, 2],
      [2, -1],
      [50, -4],
      ['nan', 2],
      ['-inf', 2],
    ].map(([x, opacity]) => [x, 0, 0, 9, -9, -9, opacity]);
    expect(await listCells(await openPly([['vertex', properties, rows]]))).toEqual([
      '-1 0 0 255 0 0',
      '1 0 0 255 0 0',
    ]);
  });

  test('loses a few far strays, but not a mast or a second object', async () => {
    const grid = Array.from({ length: 2500 }, (_, index) => [index % 50, Math.floor(index / 50), 0]);
    const widthWith = async (others) => (await openPly([['vertex', XYZ, [...grid, ...others]]])).radii[0];
    expect(await widthWith([[0, 5000, 0]])).toBe(1);
    expect(await widthWith([[0, 147, 0]])).toBeCloseTo(1 / 3);
    expect(await widthWith(Array(50).fill([0, 490, 0]))).toBeCloseTo(0.1);
  });

  test('reads long text as UTF-16, with a byte-order mark and CRLF', async () => {
    const rows = Array.from({ length: 9000 }, (_, index) => [index, index % 7, index % 13]);
    const text = await writePly([['vertex', XYZ, rows]], 'ascii', '\r\n').text();
    const [shape, reference] = [
      await openText(Buffer.from(`\ufeff${text}`, 'utf16le')),
      await pointShape({ points: rows.flat() }),
    ];
    const [records, expected] = [await shape.records(), await reference.records()];
    expect(Buffer.from(records.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
    await expect(openText(text.replace('8999 4', '8999 x'))).rejects.toThrow('line 9008 has "x"');
  });

  const STRIP = [0, 1, 4].flatMap((x) => [
    [x, 0, 0],
    [x, 1, 0],
  ]);

  test('with faces is a surface, with the colours of its faces', async () => {
    const faces = [
      [[0, 2, 3, 1], 255, 0, 0],
      [[2, 4, 5, 3], 0, 0, 255],
    ];
    const elements = [
      ['face', [CORNERS, 'uchar red', 'uchar green', 'uchar blue'], faces],
      ['vertex', XYZ, [...STRIP, [99, 99, 99]]],
    ];
    const shape = await openPly(elements, 'binary_big_endian');
    const cells = await readCells(shape);
    expect(shape.radii).toEqual([1, 0.25, 0]);
    expect(shareOf(cells, ({ colour }) => colour[0] === 255)).toBeCloseTo(0.25, 2);
    expect(cells.every(({ centre, colour }) => centre[0] < -0.5 === (colour[0] === 255))).toBe(true);
  });

  test('with strips blends the colours of its vertices', async () => {
    const shape = await openPly([
      [
        'vertex',
        [...XYZ, 'uchar red', 'uchar green', 'uchar blue'],
        STRIP.map(([x, y]) => [x, y, 0, 50 * x, 200 * y, 0]),
      ],
      ['tristrips', ['list int int vertex_indices'], [[[0, 1, 2, -1, 1, 2, 3, 4, 5]]]],
    ]);
    const cells = await readCells(shape);
    const errors = cells.map(({ centre: [x, y], colour }) =>
      Math.hypot(colour[0] - 100 * (x + 1), colour[1] - 400 * y - 100),
    );
    expect(Math.max(...errors)).toBeLessThan(1);
    expect(shareOf(cells, ({ centre }) => centre[1] > 0)).toBeCloseTo(0.5, 2);
  });

  test.each(FORMATS)('in %s is refused wherever it is cut short', async (format) => {
    const whole = writePly(
      [
        ['vertex', XYZ, STRIP],
        ['face', [CORNERS], [[[0, 1, 2]]]],
      ],
      format,
    );
    // Text may end without its last space and line break.
    for (let size = 3; size < whole.size - (format === 'ascii' ? 2 : 0); size++)
      await expect(readPly(whole.slice(0, size), 'cut')).rejects.toThrow(/cut short|end_header|fewer values/);
  });

  const header = (count, more = '') =>
    `ply\nformat ascii 1.0\nelement vertex ${count}\nproperty float x\nproperty float y\nproperty float z\n${more}end_header\n`;
  const ONE_FACE = `element face 1\nproperty ${CORNERS}\n`;

  test.each([
    ['solid cube', 'not a PLY file'],
    [header(0), 'no vertices'],
    [header(4e9), 'promises 4,000,000,000 of the element "vertex"'],
    [header(-1), 'the line "element vertex -1" of its header makes no sense'],
    [header(1).replace('float z', 'float w'), 'no x, y and z'],
    [header(1, 'property uint packed_position\n'), 'compressed splats'],
    [header(1).replace('ascii', 'zip'), 'its format is not'],
    [`${header(1)}1,5 2 3`, 'line 8 has "1,5", which is not a number. Numbers take a decimal point'],
    [`${header(1)}1 2 3 4`, 'line 8 has more values'],
    [`${header(1)}1 2 3\n\n4 5 6`, 'line 10 is past all the rows that its header counts'],
    [`${header(1)}nan 2 3`, 'None of its points shows'],
    [`${header(1, ONE_FACE)}1 2 3\n3 0 0 1`, 'a face has the corner 1, and the vertices go from 0 to 0'],
    [`${header(1, ONE_FACE)}1 2 3\n3 0 0 0`, 'None of its triangles has any area'],
    [`${header(1, ONE_FACE)}1 2 3\n4000000000 0 0 0`, 'fewer values'],
  ])('is refused as %j', async (text, message) => {
    await expect(openText(text)).rejects.toThrow(message);
  });

  test('in binary is refused if it was copied as text', async () => {
    const rows = [10, 20, 30].map((x) => [x, 10, 10]);
    const bytes = await writePly([['vertex', ['uchar x', 'uchar y', 'uchar z'], rows]], FORMATS[1]).text();
    await expect(openText(bytes.replaceAll('\n', '\r\n'))).rejects.toThrow('copied as text');
  });

  test('is refused by its size, unread', async () => {
    await expect(readPly({ size: 600e6 }, 'big')).rejects.toThrow('at most 500 MB, and this one is 600 MB');
  });
});
