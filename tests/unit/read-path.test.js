// What is made of a file's rows: one line or several, a loop or not, which way up, and metres from degrees.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withUpAxis } from '../../src/curves/edits.ts';
import { parsePath } from '../../src/index.ts';
import {
  PathChoiceError,
  readPath,
  SeveralTracksError,
  TooManyPointsError,
} from '../../src/io/paths/index.ts';

const read = (text, options) => readPath(new Blob([text]), options);
const parse = (text, options) => parsePath(new Blob([text]), options);
const arc = (count, step) =>
  Array.from({ length: count }, (_, i) => [40 * Math.cos(i * step), 0, 40 * Math.sin(i * step)]);
const line = (...coordinates) => ({ type: 'Feature', geometry: { type: 'LineString', coordinates } });

test.each([
  [
    'id,t,x,y,z\na,0,0,0,1\na,2,4,0,1\na,3,4,3,2\nb,1,50,10,0\nb,2,52,11,0',
    'The column "id" parts this file into 2 tracks',
  ],
  ['frame,particle,x,y\n0,1,0,0\n0,2,5,5\n1,1,1,0', 'The column "particle" parts'],
  ['t,x,y\n0,0,0\n1,1,0\n2,2,0\n0,9,9\n1,8,9\n2,7,9', 'The same times come again'],
  [
    JSON.stringify({ type: 'FeatureCollection', features: [line([0, 0], [1, 1]), line([2, 2], [3, 3])] }),
    'holds 2 tracks',
  ],
])('%j is several tracks, and is not joined', async (text, message) => {
  const error = await read(text).catch((error) => error);
  expect([error.constructor, error.message]).toEqual([SeveralTracksError, expect.stringContaining(message)]);
});

test('an id that numbers the points parts nothing, even where a loop closes', async () => {
  expect(await parse('id,x,y\n1,0,0\n2,5,0\n3,5,5\n1,0,0')).toMatchObject({
    closed: true,
    points: { length: 3 },
  });
});

test.each([
  ['cm', 0.5],
  ['mm', 0.05],
  ['Feet', 15.24],
  ['km', 50_000],
])('an altitude of 50 %s is %d metres, as it is in tracks', async (unit, metres) => {
  const { points } = await parse(`lon,lat,alt [${unit}]\n5,50,50\n5.1,50,0`);
  expect(points[0][1]).toBeCloseTo(metres, 9);
});

test('two spellings of one unit are the same unit', async () => {
  expect((await parse('x [um],y [microns]\n1,2\n3,4')).points).toHaveLength(2);
});

test('the page can tell what to ask, and what is too long for a path', async () => {
  for (const text of ['1,2,3,4\n5,6,7,8', 'a,b\n1,2\n3,4', 'x,y,depth\n1,2,3\n4,5,6', '1,234\t2\n3\t4']) {
    await expect(read(text), text).rejects.toThrow(PathChoiceError);
  }
  await expect(read(Array.from({ length: 200_002 }, (_, i) => `${i},0`).join('\n'))).rejects.toThrow(
    TooManyPointsError,
  );
});

test.each([
  ['1,2,3,4\n5,6,7,8', { columns: { x: 3, y: 1, z: 0 } }, '4,2,1 8,6,5'],
  ['x,y,depth\n1,2,3\n4,5,6', { columns: { x: 'x', y: 'y', z: 'depth' }, up: 'z' }, '1,3,-2 4,6,-5'],
  ['id,t,x,y\na,2,1,0\na,1,2,0\nb,0,3,0\nb,3,4,0', { columns: { x: 2, y: 3 } }, '1,0,0 2,0,0 3,0,0 4,0,0'],
  ['A [m],B [m]\n1,2\n3,4', { columns: { x: 'a', z: 'b' } }, '1,0,2 3,0,4'],
  ['k,x,y\n2,1,0\n1,2,0', { columns: { x: 1, y: 2, time: 'k' } }, '2,0,0 1,0,0'],
  ['1,234\t2\t3\n4\t5\t6', { decimal: ',' }, '1.234,2,3 4,5,6'],
  ['x,y\n0,5\n9,1', { up: 'y' }, '0,5,0 9,1,0'],
])('%j with %j gives %s', async (text, options, points) => {
  expect((await parse(text, options)).points.join(' ')).toBe(points);
});

test.each([
  [{ columns: { x: 'east', y: 1 } }, 'columns.x is "east", but there is no such column'],
  [{ columns: { x: 0, y: 2 } }, 'columns.y is 2, but the columns are numbered 0 to 1'],
  [{ columns: { w: 0 } }, '"w"'],
  [{ columns: { x: 0 } }, 'needs two of x, y and z'],
  [{ up: 'x' }, 'up must be'],
  [{ signal: AbortSignal.abort() }, 'aborted'],
])('the options %j are refused', async (options, message) => {
  await expect(parse('x,y\n1,2\n3,4', options)).rejects.toThrow(message);
});

test.each(['x,y\n0,5\n9,1', '0,5\n9,1', 'x,z\n0,5\n9,1'])(
  'the other up axis stands the profile %j upright',
  async (text) => {
    const { path, upAxis } = await read(text);
    expect(withUpAxis(path, upAxis === 'Y' ? 'Z' : 'Y').points.join(' ')).toBe('0,5,0 9,1,0');
  },
);

test('a ring is a loop, with or without a rounded repeat, and an arc that lacks a point of it is not', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 6, max: 300 }), async (count) => {
      const step = (2 * Math.PI) / count;
      const ring = arc(count, step);
      for (const points of [ring, arc(count + 1, step), [...ring, [40.001, 0, -0.001]]]) {
        expect(await parse(points.join('\n'))).toEqual({ points: ring, closed: true });
      }
      expect((await parse(ring.slice(1).join('\n'))).closed).toBe(false);
      expect((await parse(`# closed: false\n${ring.join('\n')}`)).closed).toBe(false);
    }),
    { numRuns: 20 },
  );
});

test('a hairpin is open, though its ends are a step apart', async () => {
  expect((await parse('0,0\n1,0\n2,0\n3,0\n3,1\n2,1\n1,1\n0,1')).closed).toBe(false);
});

test('rows in any order come out in order of time, with their ups', async () => {
  const rows = Array.from({ length: 50 }, (_, i) => `${i / 4},${i},0,0,0,1,${i}`);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(rows, { minLength: 50 }), async (shuffled) => {
      const { points, ups } = await parse(`t,x,y,z,upX,upY,upZ\n${shuffled.join('\n')}`);
      expect(points.map(([x], i) => [x, ups[i][2]])).toEqual(rows.map((_, i) => [i, i]));
    }),
    { numRuns: 20 },
  );
});

// At 45° on WGS 84, a degree of longitude is 78,847 m, and one of latitude is 111,132 m.
test.each([
  'lat,lon,alt (ft)\n45,179.995,1000\n45,-179.995,\n45.01,179.995,2000',
  JSON.stringify(line([7, 45, 304.8], [7.01, 45, 304.8], [7, 45.01, 609.6])),
  '<gpx><trk><trkseg><trkpt lat="45" lon="7"><ele>304.8</ele></trkpt><trkpt lat="45" lon="7.01"/><trkpt lat="45.01" lon="7"><ele>609.6</ele></trkpt></trkseg></trk></gpx>',
])('degrees become metres east, up and south: %s', async (text) => {
  const near = (point) => point.map((value) => expect.closeTo(value, 0));
  expect((await parse(text)).points).toEqual(
    [
      [0, 304.8, 0],
      [788.47, 304.8, 0],
      [0, 609.6, -1111.32],
    ].map(near),
  );
});

const RIDE = [
  [0, 10, 0],
  [20.5, 14, 0],
  [40, 2.25, 10],
  [30, 8, 35],
  [-5, 12, 20],
];
const beside = (name, cells, points) =>
  [`${name},x,y,z`, ...points.map((point, i) => [cells[i], ...point])].join('\n');
const along = (...xs) => xs.map((x) => [x, 0, 0]);

test.each([
  ['tag', ['lift', 'lift', 'drop', 'drop', 'turn']],
  ['tag', ['flat', 'hill', 'hill', 'flat', '']],
  ['track', ['wood', 'wood', 'steel', 'steel', 'steel']],
  ['object', [1, 1, 1, 2, 2]],
  ['body', ['a', 'a', 'b', 'b', 'b']],
  ['step', [1, 1, 2, 2, 1]],
  ['time', [0, 0, 1, 1, 2]],
  ['elapsed', [1, 2, 1, 2, 1]],
  ['seconds', [2, 3, 1, 2, 4]],
  ['T', [20, 19, 22, 18, 21]],
])('one line stays as written beside %s %j', async (name, cells) => {
  const objects = RIDE.map(([x, y, z], i) => ({ x, y, z, [name]: cells[i] }));
  for (const text of [beside(name, cells, RIDE), JSON.stringify(objects)])
    expect((await parse(text)).points).toEqual(RIDE);
});

test.each([
  ['track', 'aaabbb', along(0, 1, 2, 50, 51, 52)],
  ['body', 'ababab', along(0, 50, 1, 51, 2, 52)],
  ['step', '012012', along(0, 1, 2, 50, 51, 52)],
  ['t', '001122', along(0, 50, 1, 51, 2, 52)],
  ['track_id', 'aaabbb', along(0, 1, 2, 3, 4, 5)],
  ['time', '012012', along(0, 1, 2, 3, 4, 5)],
])('%s %s parts tracks', (name, cells, points) =>
  expect(parse(beside(name, cells, points))).rejects.toThrow(SeveralTracksError),
);

test('a doubtful time orders rows that are shuffled, and a sure one any', async () => {
  for (const name of ['T', 'seconds', 'step'])
    expect((await parse(beside(name, '2031', along(2, 0, 3, 1)))).points).toEqual(along(0, 1, 2, 3));
  for (const name of ['t', 'T [s]', 'time', 'frame'])
    expect((await parse(beside(name, '021', along(0, 1, 2)))).points).toEqual(along(0, 2, 1));
});
