// Files that would be misread if their headers were taken at their word.
import { describe, expect, test, vi } from 'vitest';
import { parsePath, parseTracks } from '../../src/index.ts';

const blob = (...rows) => new Blob([rows.flat().join('\n')]);
const latin1 = (text) => new Blob([Buffer.from(text, 'latin1')]);
const range = (length, make) => Array.from({ length }, (_, i) => make(i));
const timesOf = async (...rows) => [...(await parseTracks(blob(...rows))).times];
const asked = (...rows) =>
  parseTracks(blob(...rows)).then(
    () => expect.unreachable(),
    ({ preview }) => ({ about: preview.questions.map(({ about }) => about), ...preview.choices.columns }),
  );
const MARCH = Date.UTC(2024, 2, 1) / 1000;

describe('the time', () => {
  test.each(['time,T', 'frame,T [°C]', 'frame,T (K)'])('under %s is not the temperature', async (names) => {
    const rows = [`${names},x,y,z`, '0,20.5,0,0,0', '1,19.5,1,0,0', '2,21,2,0,0'];
    expect(await timesOf(rows)).toEqual([0, 1, 2]);
    expect((await parsePath(blob(rows))).points.map(([x]) => x)).toEqual([0, 1, 2]);
  });

  test.each([
    ['timeMs', 0.002],
    ['TimeUS', 2e-6],
    ['Time in ms', 0.002],
    ['time_milliseconds', 0.002],
    ['timestamp_nanos', 2e-9],
    ['time_h', 7200],
    ['sim_time', 2],
    ['Slice n°', 2],
  ])('is found under %s', async (name, last) => {
    expect(await timesOf(`${name},x,y`, '2,5,5', '0,0,0')).toEqual([0, last]);
  });

  test.each(['hour', 'arrival time'])('is asked about under %s, with rows in any order', async (name) => {
    expect(await asked(`x,y,${name}`, '0,0,2', '1,0,1', '2,0,3')).toMatchObject({ about: ['time'], time: 2 });
  });

  test('of day takes its date from a year, a month and a day', async () => {
    const rows = ['year,month,day,time,x,y', '2024,3,1,23:00,0,0', '2024,3,2,01:00,1,0'];
    expect(await timesOf(rows)).toEqual([MARCH + 23 * 3600, MARCH + 25 * 3600]);
  });

  test('of day goes on from one counted day to the next', async () => {
    expect(await timesOf('day,time,x,y', '0,23:00,0,0', '1,01:00,1,0')).toEqual([23 * 3600, 25 * 3600]);
  });

  test.each([
    [{ frames: [3, 8] }, [3, 8]],
    [{ time_ms: [500, 750] }, [0.5, 0.75]],
    [{ frame: 7, time_ms: 9 }, [0, 5]],
  ])('of a line is a list beside it under any name of a time: %j', async (beside, times) => {
    expect(await timesOf(JSON.stringify([{ path: range(2, (i) => [3 * i, 4 * i]), ...beside }]))).toEqual(
      times,
    );
  });

  test('is asked about where it stands in place of a height', async () => {
    const line = JSON.stringify({ type: 'LineString', coordinates: range(2, (i) => [i, 2, MARCH + i]) });
    const { about, ...columns } = await asked(line);
    const { times, positions } = await parseTracks(line, { columns });
    expect([about, [...times], positions[2]]).toEqual([['time'], [MARCH, MARCH + 1], 0]);
  });

  test.each([
    ['Time (UTC+2),x,y', '2024-03-01 02:00,0,0', '2024-03-01T01:00Z,1,0'],
    ['date,Time (GMT-05:30),x,y', '2024-02-29,18:30,0,0', '2024-02-29,19:30,1,0'],
  ])('is in the zone of its header, %s, unless it has its own', async (...rows) => {
    expect(await timesOf(rows)).toEqual([MARCH, MARCH + 3600]);
  });
});

describe('the id', () => {
  test("is not an aircraft's heading", async () => {
    const rows = range(6, (i) => `KL12,${i},50,${i},${90 + (i >> 1)}`);
    expect((await parseTracks(blob('callsign,time,lat,lon,track', rows))).ids).toEqual(['KL12']);
  });

  test.each([
    ['one after the other', (i) => Math.floor(i / 20)],
    ['in turn', (i) => i % 2],
  ])('is asked about under any name, for things that come %s', async (_, thingOf) => {
    const rows = range(40, (i) => `${i % 3},${thingOf(i)},${i},${i},${100 * thingOf(i)}`);
    expect(await asked('mode,seal,t,x,y', rows)).toMatchObject({ about: ['id'], id: 1 });
  });

  test("can be that of GeoJSON's points, unless it only numbers them", async () => {
    const points = (idOf) =>
      range(8, (i) =>
        JSON.stringify({
          type: 'Feature',
          id: idOf(i),
          properties: { t: i },
          geometry: { type: 'Point', coordinates: [i, i < 4 ? 0 : 60] },
        }),
      );
    const { about, ...columns } = await asked(points((i) => (i < 4 ? 'a' : 'b')));
    const { ids } = await parseTracks(blob(points((i) => (i < 4 ? 'a' : 'b'))), { columns });
    expect([about, ids]).toEqual([['id'], ['a', 'b']]);
    expect((await parseTracks(blob(points((i) => i)))).ids).toHaveLength(1);
  });

  test('is not asked about for a state that one thing passes through', async () => {
    const rows = range(40, (i) => `${i % 3},${Math.floor(i / 20)},${i},${i},0`);
    expect((await parseTracks(blob('mode,lap,t,x,y', rows))).ids).toHaveLength(1);
  });

  test('is a name that tells apart the rows of one time', async () => {
    const rows = ['a,0,0,0', 'b,0,5,5', 'a,1,1,0', 'b,1,6,5'];
    expect((await parseTracks(blob('Name,t,x,y', rows))).ids).toEqual(['a', 'b']);
    expect((await asked('Name,t,x,y', rows, 'a,1,9,9')).about).toEqual(['id']);
  });
});

describe('positions', () => {
  test.each([
    ['t,lat,lon', '0,50.5S,5.25W', '1,50.5° N,5.25° E'],
    ['t,lat,N/S,lon,E/W', '0,50.5,S,5.25,W', '1,50.5,N,5.25,E'],
    ['t,lat,N/S,lon,E/W', '0,-50.5,S,-5.25,W', '1,50.5,N,5.25,E'],
  ])('get their signs from letters, under %s', async (...rows) => {
    expect([...(await parseTracks(blob(rows))).positions]).toEqual([-5.25, -50.5, 0, 5.25, 50.5, 0]);
  });

  test('that look like degrees get a note, until the user has said', async () => {
    const notesOf = async (file, options) => (await parseTracks(file, options)).notes;
    const degrees = blob('t,X,Y', '0,116.391305,39.898573', '1,116.390928,39.898613');
    expect(await notesOf(degrees)).toEqual([expect.stringContaining('longitude and latitude')]);
    expect(await notesOf(degrees, { isGeographic: false })).toEqual([]);
    expect(await notesOf(blob('t,X,Y', '0,1.356,0.63', '1,1.354,0.63', '2,0.9,0.2'))).toEqual([]);
  });

  test('of several files take the first unit that is given, and pixels are not metres', async () => {
    const inUnit = (unit) => blob(`t,x${unit},y${unit}`, '0,1,0', '1,2,0');
    const { positions, unit } = await parseTracks(['', ' [cm]', ' [m]'].map(inUnit));
    expect([unit, positions[6], positions[12]]).toEqual(['cm', 1, 100]);
    await expect(parseTracks([' [px]', ' [m]'].map(inUnit))).rejects.toThrow('an earlier file is in px');
  });

  test('in JSON can end in a point that is named as a sum is', async () => {
    const points = [0, 1].map((x) => ({ x, y: 0, z: 0, note: 'total' }));
    expect((await parsePath(blob(JSON.stringify(points)))).points).toHaveLength(2);
  });
});

describe('text', () => {
  test('in XML has the encoding that is declared', async () => {
    const line = '<trkseg><trkpt lat="1" lon="2"/><trkpt lat="2" lon="2"/></trkseg>';
    const gpx = `<?xml version="1.0" encoding="ISO-8859-1"?><gpx><trk><name>Möwe</name>${line}</trk></gpx>`;
    expect((await parseTracks(latin1(gpx))).ids).toEqual(['Möwe']);
  });

  test('in a table that is not UTF-8 gets a note with that cause', async () => {
    const { notes } = await parseTracks(latin1('id,t,x,y\nMöwe,0,0,0\nMöwe,1,1,0'));
    expect(notes).toEqual([expect.stringContaining('not in UTF-8')]);
  });

  test.each([
    ['Line 30002: a line can have', ['x,y', range(30_000, (i) => `${i},0`), '1,'.repeat(90_000)]],
    ['Line 1: a quotation mark is not closed', ['t,x,"y', range(50_000, (i) => `${i},0,0`)]],
  ])('with a fault says "%s"', async (message, rows) => {
    await expect(parseTracks(blob(...rows))).rejects.toThrow(message);
  });
});

describe('a date with a year of two digits', () => {
  test.each(['/', '-'])('is asked about between %s', async (mark) => {
    const rows = ['date,x,y', '24/03/01,0,0', '24/03/02,1,0'].map((row) => row.replaceAll('/', mark));
    const read = async (dateOrder) => [...(await parseTracks(blob(rows), { dateOrder })).times];
    expect((await asked(rows)).about).toEqual(['dateOrder']);
    expect(await read('year-first')).toEqual([MARCH, MARCH + 86_400]);
    expect(await read('day-first')).toEqual([2001, 2002].map((year) => Date.UTC(year, 2, 24) / 1000));
  });

  test('is settled by one that cannot start with its year', async () => {
    expect(await timesOf('date,x,y', '03/01/24,0,0', '03/13/24,1,0')).toEqual([MARCH, MARCH + 12 * 86_400]);
  });
});

describe('a time of day with no colons', () => {
  test.each(['time (hhmmss)', 'UTC [hhmmss.ss]', 'time_hhmmss', 'HHMMSS'])(
    'is read under %s',
    async (name) => {
      expect(await timesOf(`${name},x,y`, '095959.5,0,0', '100000,1,0')).toEqual([35_999.5, 36_000]);
    },
  );

  test.each([
    [
      ['time,x,y', '95959,0,0', '100000,1,0'],
      [35_999, 36_000],
    ],
    [
      ['date,time,x,y', '20240301,100000,0,0', '20240301,100100,1,0'],
      [MARCH + 36_000, MARCH + 36_060],
    ],
    [
      ['date,time,x,y', '20240301,1800,0,0', '20240302,0000,1,0'],
      [MARCH + 64_800, MARCH + 86_400],
    ],
  ])('is asked about in %j', async (rows, times) => {
    const { questions, choices } = await parseTracks(blob(rows)).catch(({ preview }) => preview);
    expect(questions.map(({ about }) => about)).toEqual(['timeUnit']);
    expect([...(await parseTracks(blob(rows), choices)).times]).toEqual(times);
  });

  test('is not seen in a count', async () => {
    expect(await timesOf('time,x,y', '100000,0,0', '100070,1,0')).toEqual([100_000, 100_070]);
    expect(await timesOf('frame,x,y', '100000,0,0', '100001,1,0')).toEqual([100_000, 100_001]);
  });
});

describe('among epochs', () => {
  const rows = range(20, (i) => `${1000 * (MARCH + i)},${i},0`);

  test.each([0, 20])('a zero in row %i is no time', async (at) => {
    const { times, notes } = await parseTracks(blob('time,x,y', rows.toSpliced(at, 0, '0,9,9')));
    expect([[...times], notes]).toEqual([range(20, (i) => MARCH + i), [expect.stringContaining('no time')]]);
  });

  test('any other stray gets a note', async () => {
    const { notes } = await parseTracks(blob('time,x,y', '5,0,0', rows));
    expect(notes).toEqual([expect.stringContaining('none was read as a date')]);
  });

  test('is not a count from zero that gets as large', async () => {
    expect(await timesOf('time,x,y', '0,0,0', '1000000000,1,0', '2000000000,2,0')).toEqual([0, 1e9, 2e9]);
  });
});

test.each(['lat [rad],lon [rad]', 'lat_rad,lon_rad'])('%s become degrees', async (names) => {
  const file = blob(names, '0,0', `0,${Math.PI / 180}`);
  expect((await parseTracks(file)).positions[3]).toBeCloseTo(1, 12);
  expect((await parsePath(file)).points[1][0]).toBeCloseTo(111_319, -1);
});

test.each([
  ['7', 'NA', ['7']],
  ['gull', 'NULL', ['gull']],
  ['EU', 'NA', ['EU', 'NA']],
])('beside the id %s, %s gives %j', async (id, other, wanted) => {
  const { ids, notes } = await parseTracks(blob('id,t,x,y', `${id},0,0,0`, `${id},1,1,0`, `${other},0,5,5`));
  expect([ids, notes.length]).toEqual([wanted, 2 - wanted.length]);
});

test.each([
  [['0,1,2,3', '5.0,0.5,0.5,0.5', '6.0,1.5,0.5,0.5'], 0, [5, 6]],
  [[',0,1,2', '0,5,1,1', '1,6,2,1'], 1, [5, 6]],
  [['0,1,2,3', '5,1,1,1', '6,2,1,1'], 0, [0, 5, 6]],
])("pandas' numbers for columns are never a sample in silence: %j", async (rows, time, wanted) => {
  const { times, notes } = await parseTracks(blob(rows), { columns: { time, x: 2, y: 3 } });
  expect([[...times], notes]).toEqual([wanted, [expect.stringContaining('numbers of the columns')]]);
});

describe('a big JSON value', () => {
  const points = range(200_000, (i) => `[${i},2,3]`).join(',\n');

  test.each([`{"a":oops,"points":[@]}`, `{"points":[[1 2],@]}`, `[{"a":oops,"path":[@]}]`])(
    'is refused from its start alone: %s',
    async (form) => {
      const file = blob(form.replace('@', points));
      const slice = vi.spyOn(file, 'slice');
      await expect(parseTracks(file)).rejects.toThrow(/not valid JSON.* line 1:/);
      expect(Math.max(...slice.mock.calls.map(([, end]) => end))).toBeLessThan(file.size / 2);
    },
  );

  test('can have brackets, commas and quotes in its strings', async () => {
    const line = range(9000, (x) => ({ x, y: 0, note: '"],{\\' }));
    expect((await parsePath(blob(JSON.stringify({ points: line })))).points).toHaveLength(9000);
  });
});
