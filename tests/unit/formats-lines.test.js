// GPX, KML and OBJ, and the files that cannot be read.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainEdges } from '../../src/io/table/formats/chain-edges.ts';
import { formatFixture, readTable } from '../support/read-table.js';

const shown = ({ names, rows }) => [names.join(), ...rows].join(' | ');
const point = (lon, inner = '', tag = 'trkpt') => `<${tag} lat="1" lon="${lon}">${inner}</${tag}>`;
const time = (second) => `<time>2024-01-01T00:00:0${second}Z</time>`;
const segment = (...points) => `<trkseg>${points.join('')}</trkseg>`;
const line = (text) => `<LineString><coordinates>${text}</coordinates></LineString>`;
const track = (when, coord, more = '') =>
  `<gx:Track><when>${when}</when><gx:coord>${coord}</gx:coord>${more}</gx:Track>`;
const placemark = (inner) => `<kml><Placemark>${inner}</Placemark></kml>`;
const VERTICES = 'v 0 0 0\nv 2 0 0\nv 1 1 0\nv 3 0 5\n';

const gpx = formatFixture('walk.gpx');
test.each([
  ['walk.gpx', gpx],
  ['walk.gpx.gz', gzipSync(gpx)],
  ['UTF-16', Buffer.from(`\ufeff${gpx}`, 'utf16le')],
  ['space before the declaration', `  \n${gpx}`],
  ['walk.kmz', formatFixture('walk.kmz')],
])('%s has the times and places of its walk', async (name, content) => {
  const { roles, texts, numbers } = await readTable(content, name);
  expect([texts[roles.id], texts[roles.time], numbers[roles.longitude], numbers[roles.latitude]]).toEqual([
    ['w', 'w', 'w'],
    ['2024-03-01T23:59:30Z', '2024-03-02T00:00:30Z', '2024-03-02T00:01:30Z'],
    [179.9, -179.9, -179.7],
    [10, 10.1, 10.2],
  ]);
});

test.each([
  [
    'GPX with extensions and a missing height',
    `<gpx><metadata>${time(9)}</metadata><trk><name><![CDATA[a&b]]></name><type>run</type>${segment(
      point(2),
      point(3, '<ele>7</ele><extensions><g:Point><g:hr>99</g:hr></g:Point></extensions>'),
    )}</trk></gpx>`,
    'track,longitude,latitude,height,type,hr | a&b,2,1,7,run, | a&b,3,1,7,run,99',
  ],
  [
    'GPX with a pause',
    `<gpx><trk>${segment(point(2, time(1)))}<trkseg/>${segment(point(3, time(2)))}</trk></gpx>`,
    'track,time,longitude,latitude | 1,2024-01-01T00:00:01Z,2,1 | 1,2024-01-01T00:00:02Z,3,1',
  ],
  [
    'GPX with untimed segments, a route and a waypoint',
    `<gpx>${point(9, '', 'wpt')}<trk>${segment(point(2))}${segment(point(3))}</trk><rte>${point(4, '', 'rtept')}</rte></gpx>`,
    'track,longitude,latitude | 1,2,1 | 1 (2),3,1 | 2,4,1',
  ],
  [
    'GPX of waypoints',
    `<gpx>${point(9, time(1), 'wpt')}</gpx>`,
    'time,longitude,latitude | 2024-01-01T00:00:01Z,9,1',
  ],
  [
    'KML with lines and data',
    placemark(
      `<name>a&nbsp;</name><ExtendedData><Data name="k"><value>7</value></Data></ExtendedData><MultiGeometry>${line('1, 2,3\n\t4,5,6')}${line('7,8')}</MultiGeometry>`,
    ),
    'track,longitude,latitude,height,k | a&nbsp;,1,2,3,7 | a&nbsp;,4,5,6,7 | a&nbsp; (2),7,8,0,7',
  ],
  [
    'KML with a MultiTrack',
    placemark(
      `<gx:MultiTrack>${track('2020', '1 2 3', '<gx:SimpleArrayData name="hr"><gx:value>9</gx:value></gx:SimpleArrayData>')}${track('2021', '4 5 6')}</gx:MultiTrack>`,
    ),
    'track,time,longitude,latitude,height,hr | 1,2020,1,2,3,9 | 1,2021,4,5,6,',
  ],
  [
    'KML with timed points',
    '<kml><Folder><name>f</name><Placemark><TimeStamp><when>2020</when></TimeStamp><Point><coordinates>1,2</coordinates></Point></Placemark></Folder></kml>',
    'time,longitude,latitude,folder | 2020,1,2,f',
  ],
  ['an OBJ polyline', `${VERTICES}l 1 3 2`, 'track,x,y,z | 1,0,0,0 | 1,1,1,0 | 1,2,0,0'],
  ['OBJ edges', `${VERTICES}l 3 2\nl 1 3\nl 2 3`, 'track,x,y,z | 1,0,0,0 | 1,1,1,0 | 1,2,0,0'],
  ['an OBJ loop', `${VERTICES}l 1 2\nl 3 1\nl 2 3`, 'track,x,y,z | 1,0,0,0 | 1,2,0,0 | 1,1,1,0 | 1,0,0,0'],
  [
    'OBJ objects',
    `${VERTICES}o a\rl -4/1 \\\n-3/2 # b\r\no b\ng default\nl 3 4`,
    'track,x,y,z | a,0,0,0 | a,2,0,0 | b,1,1,0 | b,3,0,5',
  ],
  [
    'OBJ pieces',
    'v 0 0 0\nv 1 0 0\nl 1 2\nv 1 0 0\nv 2 0 0\nl 3 4',
    'track,x,y,z | 1,0,0,0 | 1,1,0,0 | 1,2,0,0',
  ],
  ['OBJ vertices', 'v 1 2 3 0.5\nv 4 5 6', 'track,x,y,z | 1,1,2,3 | 1,4,5,6'],
])('%s', async (_, text, table) => {
  expect(shown(await readTable(text))).toBe(table);
});

test.each([
  [`<gpx>${point(9, '', 'wpt')}<rte>${point(4, '', 'rtept')}</rte></gpx>`, '1 waypoint was left out'],
  [`<kml><NetworkLink/><Placemark>${line('1,2')}</Placemark></kml>`, '1 network link was left out'],
  [`${VERTICES}f 1 2 3\nl 1 2`, '1 face was left out'],
  [`${VERTICES}l 1 2\nl 1 3\nl 1 4`, 'Lines were cut where three or more'],
])('%j has a note', async (text, note) => {
  expect((await readTable(text)).notes).toEqual([expect.stringContaining(note)]);
});

test('rows know their lines', async () => {
  expect((await readTable(gpx)).places).toEqual(['line 3', 'line 4', 'line 5']);
  expect((await readTable(`${VERTICES}l 3 1`)).places).toEqual(['line 3', 'line 1']);
});

const bytes = (text) => Buffer.from(text, 'latin1');
test.each([
  ['<gpx>\n<trk>\n</rte></gpx>', 'not valid GPX, at line 3'],
  [`<gpx>${point(9, '', 'wpt')}</gpx>`, '1 waypoint was left out, since a place with no time'],
  ['<gpx>\n<trk><trkseg>', 'ends at line 2, inside "trkseg"'],
  [placemark(line('1,2 3,4,5,6')), '"3,4,5,6", point 2 of the coordinates at line 1'],
  [placemark(track(1, '1 2', '<when>2</when>')), 'has 1 position, but 2 times'],
  [
    placemark('<Polygon><LinearRing><coordinates>1,2</coordinates></LinearRing></Polygon>'),
    '1 polygon was left out',
  ],
  ['<?xml version="1.0"?><TrackMate/>', 'Export its spots as CSV'],
  ['<!DOCTYPE html><html lang=en>', 'download the raw file'],
  [`${VERTICES}l 1 5`, 'Line 5: there is no vertex 5'],
  [`${VERTICES}l 1 -5`, 'Line 5: "-5" is not'],
  [`${VERTICES}v 1 2 3,5`, 'Line 5: "3,5" is not a number'],
  [`${VERTICES}f 1 2 3`, 'a mesh of 1 face'],
  [bytes('PK\x03\x04\0\0xl/workbook.xml'), 'a spreadsheet workbook'],
  [bytes('PK\x03\x04\0\0a.csv'), 'a ZIP archive'],
  [bytes('\0\0\x27\x0a\0'), 'a shapefile'],
  [bytes('\x89PNG\r\n'), 'an image'],
  [bytes('\x89HDF\r\n'), 'HDF5'],
])('%j is refused with the cause', async (content, message) => {
  await expect(readTable(content)).rejects.toThrow(message);
});

test.each(['<ID>,x,y\n1,2,3\n', 'v 1 2 3\nw 4 5 6\n', '[m],[m]\n1,2\n3,4\n'])(
  '%j is left to be read as columns',
  async (text) => {
    expect((await readTable(text)).format).not.toMatch(/OBJ|JSON|XML/);
  },
);

test('the edges of a line give it back, in any order and direction', () => {
  const edge = fc.record({ order: fc.nat(), isTurned: fc.boolean() });
  fc.assert(
    fc.property(fc.array(edge, { minLength: 1, maxLength: 30 }), (edges) => {
      const ends = edges
        .map((one, i) => ({ ...one, ends: one.isTurned ? [i + 1, i] : [i, i + 1] }))
        .sort((a, b) => a.order - b.order)
        .flatMap((one) => one.ends);
      const vertices = [...Array(edges.length + 1).keys()];
      const isBackward = edges.every(({ isTurned }) => isTurned);
      expect(chainEdges(ends).chains).toEqual([isBackward ? vertices.reverse() : vertices]);
    }),
  );
});

test('the lines of any graph have each of its edges once', () => {
  const name = (a, b) => [a, b].sort().join();
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 12 }), (edges) => {
      const { chains } = chainEdges(edges.flat());
      const found = chains.flatMap((chain) => chain.slice(1).map((vertex, i) => name(vertex, chain[i])));
      const wanted = new Set(edges.filter(([a, b]) => a !== b).map(([a, b]) => name(a, b)));
      expect(found.sort()).toEqual([...wanted].sort());
    }),
    { numRuns: 500 },
  );
});

test('a mangled file gives a table or a message of our own', async () => {
  const kml = placemark(
    `<name>a</name>${track(1, '1 2 3')}${line('1,2 3,4')}<Point><coordinates>1,2</coordinates></Point>`,
  );
  const files = [
    [`${gpx}`, 'a.gpx'],
    [kml, 'a.kml'],
    [`${VERTICES}o a\nl 1 2 3\nl -1 1\n`, 'a.obj'],
  ];
  const pieces = [
    ...'<>/&" ,-\n\\0#',
    '',
    '<trkpt/>',
    '<trk/>',
    '<Track/>',
    '<Folder/>',
    '<when/>',
    '<coord/>',
  ];
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...pieces));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...files),
      fc.array(edit, { maxLength: 3 }),
      async ([whole, name], edits) => {
        const text = edits.reduce((old, [n, cut, piece]) => {
          const at = 6 + (n % (old.length - 6));
          return old.slice(0, at) + piece + old.slice(at + cut);
        }, whole);
        const result = await readTable(text, name).catch((error) => error);
        if (result instanceof Error) expect(result.message).toMatch(/[Ll]ine \d|^Of XML|^This \w+ file/);
        else expect(result.rows.join() + result.places.join()).not.toMatch(/undefined|NaN/);
      },
    ),
    { numRuns: 1000 },
  );
});

test('lines stop at a fork', () => {
  expect(chainEdges([0, 1, 1, 2, 1, 3, 3, 4]).chains.join(' ')).toBe('0,1 1,2 1,3,4');
});
