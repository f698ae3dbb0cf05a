import fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonSplitter } from '../../src/io/table/formats/json-splitter.ts';
import { openTable } from '../../src/io/table/index.ts';
import { formatFixture, readTable } from '../support/read-table.js';

const read = (value) => readTable(typeof value === 'string' ? value : JSON.stringify(value));
const feature = (type, coordinates, properties = {}) =>
  JSON.stringify({ type: 'Feature', properties, geometry: { type, coordinates: '@' } }).replace(
    '"@"',
    coordinates,
  );
const collection = (...features) => `{"type":"FeatureCollection","features":[${features}]}`;
const shown = ({ names, rows }) => [names.join(), ...rows].join(' | ');

test.each(['trips.json', 'trips.geojson'])('%s has the times and places of its walk', async (name) => {
  const { roles, numbers } = await readTable(formatFixture(name), name);
  expect([roles.longitude, roles.latitude, roles.time].map((column) => numbers[column])).toEqual([
    [179.9, -179.9, -179.7],
    [10, 10.1, 10.2],
    [1709337570, 1709337630, 1709337690],
  ]);
});

test.each([
  ['points', '[[1,2,3],[4,5,6]]', ',, | 1,2,3 | 4,5,6'],
  ['records', '[{"id":"a","t":0,"x":1},{"x":"2","id":"b","v":true}]', 'id,t,x,v | a,0,1, | b,,2,true'],
  [
    'nested records',
    '[{"pose":{"position":[1,2]},"rgb":[7,8]}]',
    'pose.position.x,pose.position.y,rgb.0,rgb.1 | 1,2,7,8',
  ],
  ['JSON Lines', '{"x":1,"y":2}\r\n\r\n{"x":3,"y":4}', 'x,y | 1,2 | 3,4'],
  ['JSON Lines of lists', '[1,2]\n[3,4]\n', ', | 1,2 | 3,4'],
  ['JSON Lines of lines', '{"points":[[1,2]]}\n{"points":[[3,4]]}', 'track,x,y | 1,1,2 | 2,3,4'],
  ['lists of lines', '[[[1,2],[3,4]],[[5,6,7]]]', 'track,x,y,z | 1,1,2,0 | 1,3,4,0 | 2,5,6,7'],
  ['lines by name', '{"a":[[1,2]],"b":[[3,4]]}', 'track,x,y | a,1,2 | b,3,4'],
  [
    'lines by column',
    '[{"id":7,"x":[1,2],"y":[3,4],"t":[0,5]}]',
    'track,time,id,x,y | 7,0,7,1,3 | 7,5,7,2,4',
  ],
  ['a record with lists beside its position', '[{"X":1,"path":[[7,8]],"position":{"x":9}}]', 'X | 1'],
  ['times beside points', '{"points":[[1,2]],"times":[5],"data":[[7,8]]}', 'x,y,time | 1,2,5'],
  ['a wrapped list', '{"fps":25,"result":1,"data":{"tracks":[{"x":1,"y":2}]}}', 'x,y | 1,2'],
  ['columns', '{"id":["a","b"],"x":[1,2],"y":[3,4]}', 'id,x,y | a,1,3 | b,2,4'],
  ["pandas' default", '{"x":{"0":1,"1":2},"y":{"0":3,"1":4}}', 'x,y | 1,3 | 2,4'],
  ["pandas' split", '{"columns":["x","y"],"index":[0],"data":[[1,2]]}', 'x,y | 1,2'],
  ['records by id and time', '{"7":{"1":{"x":2},"0.5":{"x":1}}}', 'track,time,x | 7,0.5,1 | 7,1,2'],
  ['records under two whole numbers', '{"7":{"1":{"x":2}}}', 'id (outer key),id (inner key),x | 7,1,2'],
  [
    'collections in a list',
    `[${collection(feature('LineString', '[[1,2]]'))}]`,
    'track,longitude,latitude | 1,1,2',
  ],
  [
    'a moving point',
    '{"type":"Feature","temporalGeometry":{"type":"MovingPoint","coordinates":[[1,2]],"datetimes":[5]}}',
    'track,time,longitude,latitude | 1,5,1,2',
  ],
  [
    'frames',
    '[{"t":0,"all":[{"id":"a","x":1},{"id":"b","x":2}]}]',
    't,id,x,number in list | 0,a,1,1 | 0,b,2,2',
  ],
  [
    'one trip',
    '{"path":[[1,2],[3,4]],"timestamps":[5,6]}',
    'track,time,longitude,latitude | 1,5,1,2 | 1,6,3,4',
  ],
  ['trips in metres', '[{"path":[[1,2000]],"timestamps":[5]}]', 'track,time,x,y | 1,5,1,2000'],
  [
    'waypoints',
    '[{"waypoints":[{"coordinates":[1,2],"timestamp":5}]}]',
    'track,time,longitude,latitude | 1,5,1,2',
  ],
  ['segments', '[{"vendor":1,"segments":[[1,2,5]]}]', 'track,time,longitude,latitude,vendor | 1,5,1,2,1'],
  ['ups', '{"points":[[1,2,3]],"ups":[[0,1,0]]}', 'x,y,z,up.x,up.y,up.z | 1,2,3,0,1,0'],
  ["Python's NaN", '[{"x":NaN,"y":-Infinity,"s":"a, NaN"}]', 'x,y,s | NaN,-Infinity,a, NaN'],
  [
    'long ids',
    '[{"id":9007199254740993,"x":0.12345678901234566}]',
    'id,x | 9007199254740993,0.12345678901234566',
  ],
  ['names that objects have', '[{"__proto__":1,"constructor":2}]', '__proto__,constructor | 1,2'],
  [
    'lines with one name',
    collection(...['a', 'a (2)', 'a'].map((name) => feature('LineString', '[[1,2]]', { name }))),
    'track,longitude,latitude,name | a,1,2,a | a (2),1,2,a (2) | a (3),1,2,a',
  ],
  [
    'parts with no times',
    feature('MultiLineString', '[[[1,2]],[[3,4]]]'),
    'track,longitude,latitude | 1,1,2 | 1 (2),3,4',
  ],
  [
    'parts whose times follow on, or do not',
    feature('MultiLineString', '[[[1,2]],[[3,4]],[[5,6]]]', { coordTimes: [[9], [10], [2]] }),
    'track,time,longitude,latitude | 1,9,1,2 | 1,10,3,4 | 1 (2),2,5,6',
  ],
  [
    'coordinateProperties',
    feature('LineString', '[[1,2,3],[4,5]]', {
      time: 'A',
      coordinateProperties: { times: ['A', 'B'], hr: [7, 8] },
    }),
    'track,time,longitude,latitude,height,time (property),hr | 1,A,1,2,3,A,7 | 1,B,4,5,3,A,8',
  ],
  [
    'Point features, a line each',
    `${feature('Point', '[1,2]', { id: 'a', time: 0 })}\n${feature('Point', '[3,4]', { id: 'b', time: 1 })}`,
    'longitude,latitude,id,time | 1,2,a,0 | 3,4,b,1',
  ],
  [
    'a grid, named last',
    `{"features":[${feature('LineString', '[[1,2]]')}],"crs":{"properties":{"name":"EPSG:32633"}}}`,
    'track,x,y | 1,1,2',
  ],
  [
    'a named crs in degrees',
    `{"crs":{"properties":{"name":"urn:ogc:def:crs:OGC:1.3:CRS84"}},"features":[${feature('Point', '[1,2]')}]}`,
    'longitude,latitude | 1,2',
  ],
])('JSON with %s', async (_, text, table) => {
  expect(shown(await read(text))).toBe(table);
});

test('what is left out is told', async () => {
  const { rows, notes, format } = await read(
    collection(
      feature('Point', '[0,0]'),
      feature('Polygon', '[]'),
      feature('MultiPolygon', '[]'),
      '{"type":"Feature","geometry":null}',
      feature('LineString', '[[1,2]]', { stops: [{}] }),
    ),
  );
  expect([format, ...rows]).toEqual(['GeoJSON', '1,1,2']);
  expect(notes).toEqual([
    '2 polygons were left out, since an area is no track.',
    '1 feature was left out, since a geometry is needed.',
    '1 point was left out, since the file has lines.',
    '"stops" was left out, since a column cannot hold lists.',
  ]);
});

test('a row knows its place, and a list whether it is closed', async () => {
  expect((await read('[\n[0,1],\n\n[2,NaN],[3,4]]')).places).toEqual(['line 2', 'line 4', 'point 3']);
  expect((await read(collection(feature('LineString', '[[1,2],[3,4]]')))).places[1]).toBe(
    'feature 1, point 2',
  );
  expect((await read('{"points":[[1,2]],"closed":true}')).closed).toBe(true);
});

test.each([
  ['[[1,2],\n[3,4],\n]', 'at line 3: there is a comma too many'],
  ['[[1,2],\n[3 4]]', 'not valid JSON, at line 2'],
  ['{"points":[\n[1,2],\n[3 4]]}', 'not valid JSON, at line 3'],
  ['[[1,2],\n[3,4', 'at line 2: the file ends'],
  ['[["a\n",1]]', 'at line 1: a quotation mark'],
  ['[[1,2]] x', '"x" is outside'],
  ['[[1,2]}', 'not valid JSON'],
  ['[[1,2]]\n[[3,4]]', 'Line 2 starts a second list'],
  ['[[1,2],[3,4,5]]', 'Point 2 must be as long'],
  ['[[1,2],7]', 'Point 2 must be'],
  ['{"a":1}', 'The JSON must be a list'],
  ['{"n":1,"a":[[1,2]],"b":[[1,2]]}', 'This one has "a", "b"'],
  ['{"x":[1,2],"y":[1,2,3]}', '"y" has 3 values, and "x" has 2'],
  ['{"points":[],"closed":1}', '"closed" must be true or false'],
  ['{"points":[[1,2]],"ups":[]}', '"ups" must be a list with one for each'],
  ['{"type":"Topology"}', 'TopoJSON'],
  ['[{"path":[[1,2],[3,4]],"timestamps":[1]}]', 'Track 1 has 2 points, but "timestamps" has 1'],
  [collection(feature('LineString', '[[1,2],3]')), 'Feature 1, point 2 must have'],
  [collection(feature('Circle', '[]')), 'unknown type "Circle"'],
  [collection(feature('Polygon', '[]')), 'no tracks or lines. 1 polygon was left out'],
])('%j is refused with the cause', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a long list streams: it opens before its end is read, and tells of late columns', async () => {
  const records = Array.from({ length: 70_000 }, (_, i) => `{"x":${i},"y":0}`).join(',\n');
  const table = await openTable(new Blob([`[${records}, broken`]));
  expect(table.head.numbers(0)[999]).toBe(999);
  const { numbers, shares, notes, places } = await read(`[${records},\n{"x":70000,"late":1}]`);
  expect([numbers[0].length, numbers[0].every((x, i) => x === i), places.at(-1)]).toEqual([
    70_001,
    true,
    'line 70001',
  ]);
  expect([shares.at(-1), shares[0] < 0.5]).toEqual([1, true]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(notes).toEqual(['"late" was left out, since the first 50,000 rows have no such column.']);
});

/** Puts the pieces together again. */
function split(text, streams, size) {
  const [roots, items] = [[], []];
  const splitter = new JsonSplitter({
    streams,
    open() {},
    item: (item) => items.push(item),
    root: (root) => roots.push(root),
  });
  for (let at = 0; at < text.length; at += size) splitter.write(text.slice(at, at + size));
  splitter.end();
  if (roots.length !== 1) throw new Error('One value is needed.');
  if (items.length === 0) return roots[0];
  return streams === 'root' ? items : { ...roots[0], features: items };
}

test('the splitter agrees with JSON.parse, wherever the text is cut and however it is mangled', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},: a') });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.nat(999),
      awkward,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(awkward, tie('value'), { maxKeys: 3 }),
    ),
  }));
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom(...'[]{},"\\\n1', ''));
  const attempt = (parse) => {
    try {
      return JSON.stringify(parse());
    } catch {
      return 'refused';
    }
  };
  fc.assert(
    fc.property(
      fc.array(value, { maxLength: 4 }),
      value,
      fc.boolean(),
      fc.nat(2),
      fc.integer({ min: 1, max: 20 }),
      fc.array(edit, { maxLength: 2 }),
      (list, other, isRoot, indent, size, edits) => {
        const whole = JSON.stringify(isRoot ? list : { a: other, features: list, b: other }, null, indent);
        const text = edits.reduce((old, [n, cut, piece]) => {
          const at = 1 + (n % old.length);
          return old.slice(0, at) + piece + old.slice(at + cut);
        }, whole);
        expect(attempt(() => split(text, isRoot ? 'root' : 'features', size))).toBe(
          attempt(() => JSON.parse(text)),
        );
      },
    ),
    { numRuns: 2000 },
  );
});

test('JSON of any shape gives a table or a message of our own', async () => {
  const key = fc.constantFrom(
    ...'x y t id path points ups timestamps coordinates geometry geometries type properties features data columns crs segments 0 1'.split(
      ' ',
    ),
  );
  const cell = fc.constantFrom(
    null,
    0,
    1.5,
    '',
    'a',
    true,
    'Feature',
    'Point',
    'LineString',
    'MultiLineString',
    'GeometryCollection',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5, depthSize: 'xlarge' },
      cell,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, async (json) => {
      const result = await readTable(JSON.stringify(json), 'any.json').catch((error) => error);
      if (result instanceof Error)
        expect(result.message).toMatch(
          /^(Point|Feature|Track|List|Collection|Row|This|The JSON|"\w+") .*\.$/,
        );
      else expect(result.rows.join()).not.toMatch(/object|undefined/);
    }),
    { numRuns: 1500 },
  );
});
