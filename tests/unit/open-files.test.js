// Whether a dropped file becomes a path, tracks or a question.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFiles } from '../../src/app/open/read.ts';

const rows = (count, row) => Array.from({ length: count }, (_, i) => row(i)).join('\n');
const LINE = 'x,y,z\n0,0,0\n1,2,0\n3,1,4';

async function route(texts, { showsTracks = false, ...request } = {}) {
  const files = [texts].flat().map((text, i) => new File([text], `${i}.txt`));
  const outcome = await readFiles({ files, choices: {}, ...request }, showsTracks, {});
  return outcome.kind === 'tracks' ? `${outcome.tracks.ids.length} tracks` : outcome.kind;
}

test.each([
  'plain.csv',
  'spreadsheet-de.csv',
  'reordered.csv',
  'spaces.txt',
  'arrays.json',
  'objects.json',
  'course.sp',
  'nolimits.csv',
  'closed.csv',
])('the path file %s is a path', async (name) => {
  const files = [new File([readFileSync(`tests/fixtures/${name}`)], name)];
  expect((await readFiles({ files, choices: {} }, false, {})).path.points).toHaveLength(5);
});

test.each([
  ['one line with seconds', 't,x,y,z\n0,0,0,0\n1,1,2,0\n2,3,1,4', 'path'],
  ['one line with dates', 'time,x,y\n2024-03-01T10:00,0,0\n2024-03-01T11:00,1,2', '1 tracks'],
  ['one line of timed degrees', 't,lon,lat\n0,10,50\n1,10.1,50', '1 tracks'],
  ['one line of degrees', 'lon,lat\n10,50\n10.1,50\n10.1,50.1', 'path'],
  ['two ids', 'id,x,y\na,0,0\na,1,1\nb,5,5\nb,6,7', '2 tracks'],
  [
    'a second id, late',
    `id,x,y\n${rows(20_000, (i) => `${i < 19_000 ? 'a' : 'b'},${i},${i % 7}`)}`,
    '2 tracks',
  ],
  [
    'times that start again, late',
    `t,x,y\n${rows(20_000, (i) => `${i % 19_000},${i},${i % 7}`)}`,
    'questions',
  ],
  ['several things and no id', 't,x,y\n0,0,0\n0,9,9\n1,1,0\n1,8,9', 'questions'],
  ['more points than a path can have', `x,y\n${rows(200_001, (i) => `${i},${i % 7}`)}`, '1 tracks'],
  ['one timed line with an id', 'id,t,x,y\na,0,0,0\na,1,1,2', '1 tracks'],
  ['one line in tagged sections', 'tag,x,y\nlift,0,0\nlift,1,1\ndrop,2,1\ndrop,3,0', 'path'],
  ['tagged lines that lie apart', 'tag,x,y\na,0,0\na,1,1\nb,9,9\nb,8,9', '2 tracks'],
  ['one line whose steps repeat', 'step,x,y\n1,0,0\n1,1,1\n2,2,1\n2,3,0\n1,4,0', 'path'],
  ['several things at each step', 'step,x,y\n0,0,0\n0,9,9\n1,1,0\n1,8,9', 'questions'],
  ['numbered rows', 'id,x,y,z\n1,0,0,0\n2,1,2,0\n3,3,1,4', 'path'],
  ['lines that empty rows part', '0 0\n1 0\n2 0\n\n0 1\n1 1\n2 1', 'questions'],
  ['an empty row, late', `${rows(20_000, (i) => `${i} ${i % 7}`)}\n\n0 9\n1 9`, 'questions'],
  ['two files', [LINE, LINE], '2 tracks'],
])('%s', async (_, texts, expected) => {
  expect(await route(texts)).toBe(expected);
});

test('a line is a track in the scene of tracks, unless the user says that it is a path', async () => {
  expect(await route(LINE, { showsTracks: true })).toBe('1 tracks');
  expect(await route(LINE, { showsTracks: true, reading: 'path' })).toBe('path');
});

test('a path takes the columns and the up axis that the user chose', async () => {
  const choices = { columns: { id: null, time: null, x: 2, y: 0, z: 1 }, isGeographic: false, up: 'z' };
  const { path } = await readFiles(
    { files: [new File([LINE], 'a.csv')], reading: 'path', choices },
    false,
    {},
  );
  expect(path.points[2]).toEqual([4, 1, -3]);
});
