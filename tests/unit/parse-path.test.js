import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePath } from '../../src/index.ts';
import { pathToCsv } from '../../src/io/paths/csv.ts';
import { presetFromJson } from '../../src/io/preset.ts';
import { rideableScale } from '../../src/scenes/coaster/scale.ts';
import { scenes } from '../support/scenes.js';

const POINTS = [
  [0, 10, 0],
  [20.5, 14, 0],
  [40, 2.25, 10],
  [30, 8, 35],
  [-5, 12, 20],
];
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const parse = (text, name) => parsePath(name ? new File([text], name) : new Blob([text]));
const FORMS = [
  'plain.csv',
  'spreadsheet-de.csv',
  'reordered.csv',
  'spaces.txt',
  'arrays.json',
  'objects.json',
  'course.sp',
];

test.each(FORMS)('%s gives the clean points, with or without its name', async (name) => {
  for (const given of [name, undefined])
    expect(await parse(fixture(name), given)).toEqual({ points: POINTS, closed: false });
});

test('a NoLimits export keeps its up vectors', async () => {
  const { points, ups } = await parse(fixture('nolimits.csv'));
  expect([points, ups.length, ups[0]]).toEqual([POINTS, 5, [-0.19151, 0.981491, 0]]);
});

test.each([1, 2, 3])('%d repeated points close the loop', async (repeats) => {
  expect(await parse([...POINTS, ...POINTS.slice(0, repeats)].join('\n'))).toEqual({
    points: POINTS,
    closed: true,
  });
});

test.each([
  ['1,5 2 3\r4 5 6,25', '1.5,2,3 4,5,6.25'],
  ['1.234,5;2;3\n4;5;6', '1234.5,2,3 4,5,6'],
  ['1,234;2;3\n4;5;6', '1.234,2,3 4,5,6'],
  ['1.234;2.000;3.000\n4.000;5.000;6.000', '1.234,2,3 4,5,6'],
  ['x,y,z\n"1,234.5",2,3\n4,5,\u22126', '1234.5,2,3 4,5,-6'],
  ['1,\u20132,3\n4,\u20135,6', '1,-2,3 4,-5,6'],
  ['1\t\t2\t3\n4\t5\t\t6', '1,2,3 4,5,6'],
  ['# z y x\n1 2 3\n4 5 6', '3,2,1 6,5,4'],
  ['x (m)  y (m)  z (m)\n1 2 3\n4 5 6', '1,2,3 4,5,6'],
  ['Survey 12\nid,x,y,z\n-,m,m,m\n1,1,2,3\n2,4,5,6', '1,2,3 4,5,6'],
  ['a,1,2,3\nb,4,5,6', '1,2,3 4,5,6'],
  ['colour,x,y,z\n#ff0000,1,2,3\nred,4,5,6', '1,2,3 4,5,6'],
  ['# the "big loop\n1 2 3\n# is 5"\n4 5 6', '1,2,3 4,5,6'],
  ['1,2,3\n#9,9,9\n4,5,6', '1,2,3 4,5,6'],
  ['0,1,2\n4,5,6', '0,1,2 4,5,6'],
  ['id,x,y,z\n#1,1,2,3\n#2,4,5,6', '1,2,3 4,5,6'],
  ['x,y,z,label\n1,2,3,start\n4,5,6', '1,2,3 4,5,6'],
  ['z y x\n1,2,3\n4,5,6', '3,2,1 6,5,4'],
  ['1, 2, 3\n4, 5, 6', '1,2,3 4,5,6'],
  ['1,2,\n3,4\n5,6', '1,0,-2 3,0,-4 5,0,-6'],
  ['time,x,y,z\n2/1/2024,1,2,3\n1/2/2024,4,5,6', '1,2,3 4,5,6'],
  ['date,time,x,y,z\n2024-01-01,2359,1,2,3\n2024-01-02,1,4,5,6', '1,2,3 4,5,6'],
  ['x,height\n1,2\n3,4', '1,2,0 3,4,0'],
  ['id,x,y,z\na,1,2,3\na,4,5,6', '1,2,3 4,5,6'],
  ['time,x,y,z\n2024-03-02 00:30,4,5,6\n2024-03-02T01:00+02:00,1,2,3', '1,2,3 4,5,6'],
  ['t,x,y,z\n0,1,2,3\n2,7,8,9\n1,4,5,6\n0,1,2,3', '1,2,3 4,5,6 7,8,9'],
  ['1,2\n3,4', '1,0,-2 3,0,-4'],
  [',1,2,起点\n,3,4,终点', '1,0,-2 3,0,-4'],
  ['id,time,x,y\n1,0,1,2\n2,5,3,4', '1,0,-2 3,0,-4'],
  ['Easting,Northing,Elevation\n1,2,3\n4,5,6', '1,3,-2 4,6,-5'],
  ['east,north,up\n1,2,3\n4,5,6', '1,3,-2 4,6,-5'],
  ['x,y,z_meters\n1,2,3\n4,5,6', '1,2,3 4,5,6'],
  ['[{"x":1,"y":2,"elevation":3},{"x":4,"y":5,"elevation":6}]', '1,3,-2 4,6,-5'],
  ['[{"x":"1","y":"2.5","z":"3"},{"x":4,"y":5,"z":6}]', '1,2.5,3 4,5,6'],
  ['x（m）,y（m）,z（m）\n１．５,2,3\n4,5,6', '1.5,2,3 4,5,6'],
  ['```json\n[[1,2,3],[4,5,6]]\n```', '1,2,3 4,5,6'],
])('%j is read as meant', async (text, points) => {
  expect((await parse(text)).points.join(' ')).toBe(points);
});

test.each([
  ['comment-spaced.csv', '5,0,-1 6,0,-2 7,0,-4'],
  ['comment-order.csv', '1,2,3 4,5,6'],
  ['unsorted.csv', '0,0,0 10,0,0 20,0,0'],
  ['polyline.obj', '0,0,0 1,1,0 2,0,0'],
  ['edges.obj', '0,0,0 1,1,0 2,0,0'],
  ['poses.txt', '0,0,1 2,0,1 2,3,1'],
  ['widths.csv', '0,0,0 10,0,0 10,0,-10'],
  ['velocities.csv', '0,0,0 1,0,0'],
])('%s gives %s, with or without its name', async (name, expected) => {
  for (const given of [name, undefined]) {
    const { points, closed } = await parse(fixture(`paths/${name}`), given);
    expect([points.join(' '), closed]).toEqual([expected, false]);
  }
});

test('JSON can have its ups and whether it is closed beside its points', async () => {
  const path = { points: POINTS, closed: true, ups: POINTS.toReversed() };
  expect(await parse(JSON.stringify(path))).toEqual(path);
  const open = { points: [...POINTS, POINTS[0]], closed: false };
  expect(await parse(JSON.stringify(open))).toEqual(open);
});

test.each([
  'x,y,upX,upY,upZ\n0,0,0,1,0\n5,1,0,1,0',
  '{"points":[[0,0],[5,1]],"ups":[[0,1,0],[0,1,0]]}',
  '{"points":[{"x":0,"y":0,"height":0},{"x":5,"y":1,"height":0}],"ups":[[0,1,0],[0,1,0]]}',
  '{"points":[[0,0,0],[5,1,0]],"ups":[{"east":0,"north":0,"up":1},{"east":0,"north":0,"up":1}]}',
  'x,y,height,upX,upY,upZ\n0,0,0,0,0,1\n5,1,0,0,0,1',
])('the ups of %j point up', async (text) => {
  expect((await parse(text)).ups.join(' ')).toBe('0,1,0 0,1,0');
});

test('a point in JSON keeps its own up', async () => {
  const { ups } = await parse(
    '[{"x":1,"y":2,"z":3,"up":[0,1,0]},{"x":4,"y":5,"z":6,"up":{"x":1,"y":0,"z":0}}]',
  );
  expect(ups.join(' ')).toBe('0,1,0 1,0,0');
});

test.each([
  [fixture('bad-cell.csv'), 'Line 4, column 2: "n/a" is not a number.'],
  ['name,x,y,z\n"two\nlines",1,2,3\nb,4,?,6', 'Line 4, column 3: "?"'],
  ['n/a,n/a,3\n1,2,3\n4,5,6', 'Line 1, column 1'],
  ['1,2,3\n#N/A,5,6\n7,8,9', 'Line 2, column 1: "#N/A"'],
  ['1,2,3\n4,5\n7,8,9', 'Line 2: "4 5" has 2 cells'],
  ['x,y,z\n1,2,3\n4,5,5,6', 'Line 3: "4 5 5 6" has 4 cells'],
  ['1,234\t2\t3\n4\t5\t6', 'could mark decimals or thousands'],
  ['1,5;2.5;3\n4;5;6', 'has a decimal comma, but "2.5"'],
  ['1,2,3m\n4,5,6m', 'Line 1, column 3: "3m"'],
  ['1,2,3,4\n5,6,7,8', '4 columns of numbers'],
  ['lat,lon\n51.5,0.1\n91.6,0.2', 'Line 3, column 1: "91.6" is beyond ±90 degrees'],
  ['x (m),y (ft)\n1,2\n3,4', 'different units'],
  ['name,x,y\na,1,2\nb,3,4\nTotal,4,6', 'Line 4: "Total" looks like a sum'],
  ['x,y,depth\n1,2,3\n4,5,6', 'If "depth" is the third'],
  ['x,y,高度\n1,2,3\n4,5,6', 'If "高度" is the third'],
  ['[{"x":1,"y":2,"level":3},{"x":4,"y":5,"level":6}]', 'If "level" is the third'],
  ['[{"x":1,"y":2},{"x":4,"y":5,"z":6}]', 'Point 1: a number is missing'],
  ['name,x,y,z\n#a,1,2,3\nb,4,5,6', 'Line 2: "#a" could be a name or a comment'],
  ['0 10 0\n1,2,3\n4,5,6\n7,8,9', 'Line 1: "0 10 0" looks like a point'],
  ['0 n/a\n1 2 3\n4 5 6', 'Line 1: "0 n/a" looks like a point'],
  ['0,1,NaN\n2,3,NaN', 'Line 1, column 3: "NaN"'],
  ['0,,1\n2,,3', 'Line 1, column 2: the cell is empty'],
  ['1,2,$3\n4,5,$6', 'Line 1, column 3: "$3"'],
  ['x,0,1,2\ny,5,6,7\nz,9,8,3', 'Transpose them'],
  ['0,1,2\n0.5,1.0,2.0\n3.0,1.5,2.0', 'the numbers of the columns'],
  ['x,y,z\nm,m,ft\n1,2,3\n4,5,6', 'different units'],
  ['1,2,3\nx,y,z\n4,5,6\n7,8,9', 'Line 1: "1,2,3" looks like a point'],
  ['x,y,z0,1,0\n1,2,3\n4,5,6', 'Line 1: "x y z0 1 0" has 5 cells'],
  ['3 0\n0 0\n1 2 3\n4 5 6\n7 8 9', 'Line 2: "0 0" looks like a point'],
  ['a,b,c\n1,2,3\n4,5,6', 'None of the columns "a", "b", "c" is known'],
  ['x,y,z,X\n1,2,3,4\n4,5,6,7', 'Both "x" and "X" could be x'],
  [fixture('paths/error-cells.csv'), 'Line 3, column 1: "#¡DIV/0!" is not a number'],
  [fixture('paths/short-row.csv'), 'Line 3: "40 12 7" has 3 cells'],
  [fixture('paths/units.csv'), 'Line 2, column 1: "0m" is not a number'],
  [fixture('paths/not-a-number.json'), 'Line 3: '],
  ['x;y;z\n1.234;2.500;10\n999;1.000;12', 'could mark decimals or thousands'],
  ['x,y\n1,1e999\n3,4', 'beyond'],
  ['x,y\n"1,2\n3,4', 'quotation mark'],
  ['[[1,2,3],[4,null,6]]', 'Point 2: a number is missing'],
  ['1,2,3\n1,2,3', 'two different points'],
  ['', 'No points were found'],
  ['x\0,\0y\0', 'UTF-16'],
])('%j is refused with the cause', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});

test('200,000 points are read, and more are refused, as is a huge file unread', async () => {
  const rows = (count) => Array.from({ length: count }, (_, i) => `${i},0.5,7`).join('\n');
  expect((await parse(rows(200_000))).points.at(-1)).toEqual([199_999, 0.5, 7]);
  await expect(parse(rows(300_000))).rejects.toThrow('at most 200,000 points');
  await expect(parse('\n'.repeat(2e7))).rejects.toThrow('hold no row');
  await expect(parse('1,'.repeat(1e7))).rejects.toThrow('a line can have at most');
  await expect(parsePath({ size: 5e9, text: () => expect.unreachable() })).rejects.toThrow('at most 48 MB');
});

// Each is so big that time which grew with the square of its size would run to many minutes at least.
test.each([
  ['a cell of digits and a letter', () => `[["${'1'.repeat(1e7)}x",1,2]]`, 'is not a number'],
  ['deep nesting', () => '['.repeat(5e5) + ']'.repeat(5e5), 'point 1 must have'],
  ['spaces after a bracket', () => `[${' '.repeat(1e7)}x`, 'a line can have at most'],
  ['a row with Unicode separators', () => `1,2,3,${'a\u2028,'.repeat(1e5)}`, 'a line can have at most'],
  [
    'a row of many labels',
    () => `1,2,${'a,'.repeat(1e6).replace(/(a,){1000}/g, '$&"a\n",')}`,
    'quotation mark',
  ],
])('a file with %s is refused without a freeze', async (_, createText, message) => {
  await expect(parse(createText())).rejects.toThrow(message);
});

test('a mangled file gives finite points or a clear error', async () => {
  const anyEdit = fc.tuple(
    fc.nat(150),
    fc.nat(6),
    fc.constantFrom(...',;\t \n"#.-e9[]{}x', '', 'NaN', '1e400'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...FORMS, 'nolimits.csv'),
      fc.array(anyEdit, { maxLength: 5 }),
      async (name, edits) => {
        const text = edits.reduce(
          (old, [at, cut, piece]) => old.slice(0, at) + piece + old.slice(at + cut),
          fixture(name),
        );
        const result = await parse(text, name).catch((error) => error);
        if (result instanceof Error)
          expect(result.message).toMatch(
            /^(Line \d|Point \d|List \d|No points|None of the columns|Both "|Only two axes|An up vector|The coordinates|Th(is|e) .*JSON|path )/,
          );
        else
          expect(
            [...result.points, ...(result.ups ?? [])].every(
              (point) => point.length === 3 && point.every(Number.isFinite),
            ),
          ).toBe(true);
      },
    ),
    { numRuns: 3000 },
  );
});

test('a saved path opens again exactly', async () => {
  const anyNumber = fc.oneof(
    fc.constantFrom(0, 1, 1.234),
    fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => value + 0),
  );
  const anyPoints = fc
    .array(fc.tuple(anyNumber, anyNumber, anyNumber), { minLength: 2 })
    .filter((points) => new Set(points.map(String)).size > 1);
  await fc.assert(
    fc.asyncProperty(
      anyPoints,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      async (some, closed, hasUps, repeats) => {
        const points = repeats ? [...some, some[0]] : some;
        const path = { points, closed, ups: hasUps ? points.toReversed() : undefined };
        expect(await parse(pathToCsv(path))).toEqual(path);
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  [1e-4, 0, 32_000],
  [1, 5e6, 1],
  [1e4, 0, 3.2e-4],
])('points scaled by %d and moved by %d are ridden at scale %d', (factor, shift, scale) => {
  expect(
    rideableScale({
      points: POINTS.map((point) => point.map((value) => value * factor + shift)),
      closed: false,
    }),
  ).toBe(scale);
});

test('a preset of version 1 opens whole, and a newer or damaged one is refused', () => {
  const text = fixture('preset-v1.json');
  const { scene, camera, params } = JSON.parse(text);
  expect(presetFromJson(text, scenes)).toMatchObject({
    scene: scenes[scene],
    orbit: camera,
    params,
    speed: 0.5,
    pausedAt: 3.25,
  });
  expect(() => presetFromJson(text.replace('"version":1', '"version":3'), scenes)).toThrow(
    'format version 3',
  );
  expect(() => presetFromJson(text.slice(0, 150), scenes)).toThrow('This preset is damaged');
  expect(() => presetFromJson(text.replace('"fish":30', '"fish":-1'), scenes)).toThrow(
    'damaged: fish must be',
  );
});
