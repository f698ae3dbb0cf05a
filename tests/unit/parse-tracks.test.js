import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AmbiguousTracksError, checkTracks, parseTracks, previewTracks, runWhole } from '../../src/index.ts';
import { checkCounts, checkEstimate } from '../../src/io/tracks/limits.ts';

const fixture = (name) => new File([readFileSync(`tests/fixtures/tracks/${name}`)], name);
const lines = (...rows) => `${rows.flat().join('\n')}\n`;
const file = (name, ...rows) => new File([lines(...rows)], name);
const range = (length, make) => Array.from({ length }, (_, i) => make(i));

/** The tracks as `{ id: [[time, x, y, z], …] }`, once they have passed the scene's own check. */
function samplesOf(tracks) {
  runWhole(checkTracks(tracks));
  const { ids, starts, times, positions } = tracks;
  expect(new Set(ids).size).toBe(ids.length);
  const sample = (i) => [times[i], ...positions.subarray(3 * i, 3 * i + 3)];
  return Object.fromEntries(
    ids.map((id, n) => [id, range(starts[n + 1] - starts[n], (i) => sample(starts[n] + i))]),
  );
}
const read = async (...given) => samplesOf(await parseTracks(...given));

async function asked(...given) {
  const error = await parseTracks(...given).catch((error) => error);
  expect(error).toBeInstanceOf(AmbiguousTracksError);
  return {
    message: error.message,
    about: error.preview.questions.map(({ about }) => about),
    ...error.preview,
  };
}

describe('files in the shapes that tools write', () => {
  const TWO = {
    a: [
      [0, 0, 0, 1],
      [2, 4, 0, 1],
      [3, 4, 3, 2],
    ],
    b: [
      [1, 50, 10, 0],
      [2, 52, 11, 0],
    ],
  };

  test.each([
    ['plain.csv', {}],
    ['by-frame.csv', { timeUnit: 'frame', columns: { mass: Float64Array.of(7.5, 7.5, 7.5, 3, 3) } }],
    ['unsorted.csv', {}],
    ['comment-header.txt', { timeUnit: 'frame', unit: 'm' }],
    [
      'several-headers.csv',
      {
        timeUnit: 's',
        unit: 'µm',
        columns: { LABEL: ['s1', 's2', 's3', 's4', 's5'], ID: Float64Array.of(1, 2, 3, 4, 5) },
      },
    ],
    ['spreadsheet-de.csv', { columns: { VXSmooth: Float64Array.of(2, 1, 0, 2, 2) } }],
  ])('%s holds two tracks', async (name, expected) => {
    const tracks = await parseTracks(fixture(name));
    const { ids, starts, isGeographic, timeUnit, unit, columns } = tracks;
    expect(samplesOf(tracks)).toEqual(TWO);
    expect([ids, starts, isGeographic]).toEqual([['a', 'b'], Uint32Array.of(0, 3, 5), false]);
    expect({ timeUnit, unit, columns }).toEqual({ columns: {}, ...expected });
  });

  test.each(['date-line.csv', 'epoch-ms.csv', 'trips.json', 'trips.geojson', 'walk.gpx'])(
    '%s crosses the date line',
    async (name) => {
      const tracks = await parseTracks(fixture(name));
      expect(Object.values(samplesOf(tracks))).toEqual([
        [
          [1709337570, 179.9, 10, 0],
          [1709337630, -179.9, 10.1, 0],
          [1709337690, -179.7, 10.2, 0],
        ],
      ]);
      expect(tracks).toMatchObject({ isGeographic: true, timeUnit: 'date', notes: [] });
    },
  );

  // A cell is its role, or a value that must not be taken for one.
  test.each([
    ['trackpy', 'y,x,mass,size,ecc,signal,raw_mass,ep,frame,particle', 'y,x,9,9,9,9,9,9,t,id'],
    [
      'TrackMate',
      'LABEL,ID,TRACK_ID,QUALITY,POSITION_X,POSITION_Y,POSITION_Z,POSITION_T,FRAME,ELLIPSE_X0,ELLIPSE_Y0',
      'S,9,id,9,x,y,z,t,9,9,9',
    ],
    ['napari', 'track_id,t,z,y,x', 'id,t,z,y,x'],
    [
      'Movebank',
      'event-id,visible,timestamp,location-long,location-lat,height-above-msl,tag-local-identifier,individual-local-identifier,utm-easting,utm-northing',
      '9,true,t,x,y,z,9,id,9,9',
      true,
    ],
    [
      "NOAA's AIS",
      'MMSI,BaseDateTime,LAT,LON,SOG,VesselName,CallSign,Length,Width',
      'id,t,y,x,9,S,S,9,9',
      true,
    ],
    [
      'Danish AIS',
      '# Timestamp,Type of mobile,MMSI,Latitude,Longitude,Callsign,Name,Width,ETA,A,B',
      't,S,id,y,x,S,S,9,,9,9',
      true,
    ],
    [
      'OpenSky',
      'time,icao24,lat,lon,track,callsign,baroaltitude,geoaltitude,lastposupdate',
      't,id,y,x,9,S,9,z,9',
      true,
    ],
    [
      'EuRoC',
      'id,timestamp, p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_x [], q_RS_y [], v_RS_R_x [m s^-1], v_RS_R_y [m s^-1], b_w_RS_S_x, b_w_RS_S_y',
      'id,t,x,y,z,9,9,9,9,9,9',
    ],
    ['Jülich', '# PersID,Frame,X,Y,Z', 'id,t,x,y,z'],
    ['boxes on a road', 'frame,id,x,y,width,height,xVelocity,yVelocity', 't,id,x,y,9,9,9,9'],
    ['a survey', 'fish_id,Time (s),Northing,Easting,Elevation', 'id,t,y,x,z'],
  ])('the columns of %s are found', async (_, header, layout, isGeographic = false) => {
    const row = (values) =>
      layout
        .split(',')
        .map((cell) => values[cell] ?? cell)
        .join();
    const tracks = await parseTracks(
      lines(header, row({ id: 7, t: 1, x: 2, y: 3, z: 4 }), row({ id: 7, t: 5, x: 6, y: 7, z: 8 })),
    );
    const hasZ = layout.includes('z') ? 1 : 0;
    expect([samplesOf(tracks), tracks.isGeographic]).toEqual([
      {
        7: [
          [1, 2, 3, 4 * hasZ],
          [5, 6, 7, 8 * hasZ],
        ],
      },
      isGeographic,
    ]);
  });

  test("TUM's and KITTI's poses need no header, since a turn shows itself", async () => {
    expect(await read(lines('0.6 0.8 0 1 -0.8 0.6 0 2 0 0 1 3'))).toEqual({ 1: [[0, 1, 2, 3]] });
    expect(await read(lines('0.5 1 2 3 0 0 0.6 0.8', '1.5 4 5 6 0 0 0 1'))).toEqual({
      1: [
        [0.5, 1, 2, 3],
        [1.5, 4, 5, 6],
      ],
    });
    expect((await asked(lines('0.5 1 2 3 0 0 6 8', '1.5 4 5 6 0 0 0 1'))).about).toEqual(['position']);
  });

  test.each([
    ['t,geometry', 'POINT Z (5 50 7)', [5, 50, 7], false],
    ['t,geom', 'SRID=4326;POINT(5 50)', [5, 50, 0], true],
    ['Timestamp,Position,Callsign', '"50.5,5.5",X', [5.5, 50.5, 0], true],
  ])('%s has its position in one cell', async (header, cells, position, isGeographic) => {
    const tracks = await parseTracks(lines(header, `0,${cells}`, 'cut'));
    expect([[...tracks.positions], tracks.isGeographic, tracks.notes.length]).toEqual([
      position,
      isGeographic,
      1,
    ]);
  });

  test('lengths are brought to one unit, and heights on Earth to metres', async () => {
    const plain = await parseTracks(lines('t,x (m),y (cm),z [km]', '0,1,200,3'));
    expect([[...plain.positions], plain.unit]).toEqual([[1, 2, 3000], 'm']);
    expect(await read(lines('t,lat,lon,altitude_ft', '0,1,2,1000'))).toEqual({ 1: [[0, 2, 1, 304.8]] });
  });

  test.each([
    ['t,x,y,height', [1, 2, 3], 'z'],
    ['t,x,z,height', [1, 3, 2], 'y'],
    ['t,x,z,mass', [1, 0, 2], 'y'],
  ])('%s keeps its own axes, and says which is up', async (header, position, up) => {
    expect(await parseTracks(lines(header, '0,1,2,3'))).toMatchObject({
      positions: Float64Array.from(position),
      up,
    });
  });

  test('a file, its text, its bytes, gzip and a list all read alike', async () => {
    const bytes = readFileSync('tests/fixtures/tracks/plain.csv');
    const utf16 = Buffer.from(`\ufeff${bytes}`, 'utf16le');
    for (const source of [
      `${bytes}`,
      bytes,
      Uint8Array.from(bytes).buffer,
      gzipSync(bytes),
      utf16,
      new Set([new Blob([bytes])]),
    ])
      expect(await read(source)).toEqual(TWO);
  });
});

describe('what is left out', () => {
  test('rows with no position are counted', async () => {
    const tracks = await parseTracks(fixture('lost-fix.csv'));
    expect(samplesOf(tracks)).toEqual({
      a: [
        [0, 0, 0, 0],
        [3, 6, 0, 0],
      ],
    });
    expect(tracks.notes).toEqual(['2 rows had no position, and were left out (first: line 3).']);
    expect(tracks.summary).toBe(
      'Read 1 track with 2 samples from CSV: ids from "id"; times from "t"; positions from "x" and "y".',
    );
  });

  test.each([
    [',1,1,1,1,9', '1 row had no "id", and was left out (line 3).'],
    ['None,1,1,1,1,9', 'had no "id"'],
    ['b,,1,1,1,9', 'had no time'],
    ['b,soon,1,1,1,9', 'a time that cannot be read, and was left out (line 3, "soon" in "t")'],
    ['b,1,1,5m,1,9', 'a position that is not a number, and was left out (line 3, "5m" in "lat")'],
    ['b,1,181,91,1,9', 'a position that is not on Earth'],
    ['b,1,1,1,1e31,9', 'a position that is not on Earth'],
    [
      'a,0,1,1,1,9',
      'the same time as an earlier row of the track, but another position, and was left out (track "a")',
    ],
    ['a,0,0,0,0,9', 'the same time and position'],
    ['b,1', 'Line 3 was left out'],
  ])('the row %s is reported, and leaves no trace', async (row, note) => {
    const tracks = await parseTracks(lines('id,t,lon,lat,alt,mass', 'a,0,0,0,0,1', row, 'a,2,2,2,2,3'));
    expect(samplesOf(tracks)).toEqual({
      a: [
        [0, 0, 0, 0],
        [2, 2, 2, 2],
      ],
    });
    expect([tracks.columns, tracks.notes]).toEqual([
      { mass: Float64Array.of(1, 3) },
      [expect.stringContaining(note)],
    ]);
  });

  test('a missing height comes from the rest of its track, or is 0, and that is said', async () => {
    const { positions, notes } = await parseTracks(
      lines('id,t,x,y,z', 'a,0,1,2,', 'a,1,1,2,4', 'a,2,1,2,', 'a,5,1,2,8', 'a,6,1,2,', 'b,0,1,2,'),
    );
    expect([...positions.filter((_, i) => i % 3 === 2)]).toEqual([4, 4, 5, 8, 8, 0]);
    expect(notes).toEqual([expect.stringContaining('4 rows had no "z"')]);
  });

  test('a last row of totals is no track', async () => {
    const rows = ['id,t,x,y', 'a,0,1,2', 'a,1,3,4'];
    expect(await parseTracks(lines(rows, 'Total,1,4,6'))).toMatchObject({
      ids: ['a'],
      notes: [expect.stringContaining('totals')],
    });
    expect((await parseTracks(lines(rows, 'mean,0,1,2', 'mean,1,3,4'))).starts).toEqual(
      Uint32Array.of(0, 2, 4),
    );
  });

  test('a file with nothing to show says why', async () => {
    await expect(parseTracks('')).rejects.toThrow('no rows');
    await expect(parseTracks(lines('id,t,x,y'))).rejects.toThrow('no rows');
    await expect(parseTracks(lines('id,t,x,y', 'a,0,,'))).rejects.toThrow(
      'There are no samples. 1 row had no position',
    );
  });
});

describe('a file with more than one reading', () => {
  test('times that restart, with no id, are asked about, and the likely answer parts them', async () => {
    const { message, choices } = await asked(fixture('no-id.csv'));
    expect(message).toMatch(/times in "t" restart.*no column.*id/);
    expect(await read(fixture('no-id.csv'), choices)).toEqual({
      1: [
        [0, 0, 0, 0],
        [1, 1, 0, 0],
        [2, 2, 0, 0],
      ],
      2: [
        [0, 9, 9, 0],
        [1, 8, 9, 0],
        [2, 7, 9, 0],
      ],
    });
  });

  const by = (rows) => rows.flatMap((row) => row.split(' '));
  test.each([
    ['times that repeat', ['t,x,y,kind 0,0,0,p 0,9,9,q 1,1,0,p 1,8,9,q'], 'id', { p: 2, q: 2 }],
    ['times that restart between the others', ['t,x,y 0,0,0 2,1,0 4,2,0 1,9,9 3,8,9'], 'id', { 1: 3, 2: 2 }],
    [
      'a late restart',
      ['t,x,y', range(9000, (i) => `${i},${i},0`).join(' '), '0,9,9'],
      'id',
      { 1: 9000, 2: 1 },
    ],
    ['names, with times that run on', ['name,t,x,y p,0,0,0 p,1,1,0 q,2,9,9 q,3,8,9'], 'id', { p: 2, q: 2 }],
    ['a text column and no times', ['kind,x,y p,0,0 p,1,0 q,9,9 q,8,9'], 'id', { p: 2, q: 2 }],
    ['empty rows and no times', ['x,y 0,0 1,0  9,9 8,9 7,9'], 'split', { 1: 2, 2: 3 }],
    ['empty rows and times', ['t,x,y 0,0,0 1,1,0  0,9,9'], 'id', { 1: 2, 2: 1 }],
    ['an id for each row', ['id,t,x,y 1,0,0,0 2,1,1,0 3,2,2,0'], 'id', { 1: 3 }],
    [
      'an id that is two things',
      ['id,t,x,y a,0,0,0 a,1,0,0 a,2,0,0 a,0,9,9 a,1,9,9 a,2,9,9'],
      'id',
      { a: 3 },
    ],
    [
      'a column that rises along each track',
      ['id,f,x,y a,0,0,0 a,1,0,0 a,2,0,0 b,0,9,9 b,1,9,9'],
      'time',
      { a: 3, b: 2 },
    ],
    ['a fault in the first row', ['id,t,x,y a,0,oops,0 a,1,1,0 a,2,2,0'], 'position', { a: 2 }],
    ['a fault in the first time', ['id,t,x,y a,soon,0,0 a,1,1,0 a,2,2,0'], 'time', { a: 2 }],
    ['two ids', ['bird_id,drone_id,t,x,y p,q,0,0,0 p,q,1,1,0'], 'id', { p: 2 }],
    ['two sets of axes', ['t,nose_x,nose_y,tail_x,tail_y 0,1,2,3,4'], 'position', { 1: 1 }],
    ['no header, by frame', ['10,1,0,0 10,2,9,9 20,1,1,0 20,2,8,9 30,1,2,0'], 'position', { 1: 3, 2: 2 }],
    ['no header, by id', ['1,10,0,0 1,20,1,0 1,30,2,0 2,10,9,9 2,20,8,9'], 'position', { 1: 3, 2: 2 }],
    [
      'no header, with dates',
      ['7,2008-02-02T15:36:08,116.5,39.9 7,2008-02-02T15:46:08,116.6,39.8'],
      'position',
      { 7: 2 },
    ],
  ])('%s: it is asked, with a likely answer', async (_, rows, expected, lengths) => {
    const { about, choices } = await asked(lines(by(rows)));
    const tracks = Object.entries(await read(lines(by(rows)), choices));
    expect([about, Object.fromEntries(tracks.map(([id, { length }]) => [id, length]))]).toEqual([
      [expected],
      lengths,
    ]);
  });

  test.each([
    ['newest first', 't,x,y 2,2,0 1,1,0 0,0,0'],
    ['shuffled', 't,x,y 2,2,0 0,0,0 1,1,0'],
    ['with a row twice', 't,x,y 0,0,0 1,1,0 1,1,0 2,2,0'],
    ['widely spaced', 'x,y  0,0  1,0  2,0'],
  ])('one thing with no id, %s, is not asked about', async (_, rows) => {
    expect(await read(lines(by([rows])))).toEqual({ 1: range(3, (i) => [i, i, 0, 0]) });
  });

  test('a few rows stamped alike are one thing if they are close, and otherwise asked about', async () => {
    const withRow = (row) =>
      lines(
        't,x,y',
        range(30, (i) => `${i},${i},0`),
        row,
      );
    expect((await parseTracks(withRow('29,29.5,0'))).notes).toEqual([
      expect.stringContaining('another position'),
    ]);
    expect((await asked(withRow('29,0,50'))).about).toEqual(['id']);
  });

  test('metres under the name of degrees, and 1,234, are asked about', async () => {
    const metres = lines('t,lon,lat', '0,500000,4000000');
    expect((await asked(metres)).about).toEqual(['isGeographic']);
    expect(await read(metres, { isGeographic: false })).toEqual({ 1: [[0, 500000, 4000000, 0]] });
    const either = lines('t\tx\ty', '0\t1,234\t5', '1\t2,345\t6');
    expect((await asked(either)).about).toEqual(['decimal']);
    expect((await parseTracks(either, { decimal: ',' })).positions[0]).toBe(1.234);
  });

  test('a preview has the first rows, the choices and the questions', async () => {
    expect(await previewTracks(fixture('either-date.csv'))).toEqual({
      file: 'either-date.csv',
      format: 'CSV',
      names: ['id', 'date', 'lon', 'lat'],
      rows: [
        ['w', '01/03/2024 10:00', '5', '50'],
        ['w', '02/03/2024 10:00', '6', '51'],
      ],
      choices: {
        columns: { id: 0, time: 1, date: null, x: 2, y: 3, z: null },
        isGeographic: true,
        split: 'never',
      },
      questions: [{ about: 'dateOrder', message: expect.stringContaining('"date"') }],
      timeKind: 'day-and-month',
      hasEmptyRows: false,
      up: 'z',
      isPath: false,
    });
    const isPath = async (...rows) => (await previewTracks(lines(rows))).isPath;
    expect([await isPath('1 2 3', '4 5 6'), await isPath('id,x,y', 'a,1,2', 'a,2,2', 'b,3,4')]).toEqual([
      true,
      false,
    ]);
  });
});

describe('options', () => {
  const table = lines('who,When (ms),a,b,c', 'p,0,1,2,3', 'p,500,4,6,3');

  test('columns go by header or by number, and null says that there is none', async () => {
    const expected = {
      p: [
        [0, 2, 1, 0],
        [0.5, 6, 4, 0],
      ],
    };
    expect(await read(table, { columns: { id: 'who', time: 'when', x: 'b', y: 2 } })).toEqual(expected);
    const degrees = await parseTracks(table, {
      columns: { id: 0, time: 1, longitude: 3, latitude: 'a' },
      otherColumns: [],
    });
    expect([samplesOf(degrees), degrees.isGeographic, degrees.columns]).toEqual([expected, true, {}]);
    const bare = await parseTracks(lines('id,t,x,y,z', 'a,7,0,0,1', 'b,8,3,4,2'), {
      columns: { id: null, time: null, z: null },
    });
    expect([samplesOf(bare), Object.keys(bare.columns)]).toEqual([
      {
        1: [
          [0, 0, 0, 0],
          [5, 3, 4, 0],
        ],
      },
      ['id', 't', 'z'],
    ]);
  });

  test.each([
    [table, { columns: { x: 'd' } }, 'columns.x is "d", but there is no such column. There are "who"'],
    [table, { columns: { x: 5 } }, 'numbered 0 to 4'],
    [table, { columns: { x: -1 } }, 'columns.x must be a header, a number from 0, or null'],
    [table, { columns: { lat: 1 } }, '"lat"'],
    [table, { columns: { x: 2, longitude: 3 } }, 'not both'],
    [
      table,
      { dateOrder: 'dmy' },
      'dateOrder must be one of "day-first", "month-first", "year-first", not "dmy"',
    ],
    [table, { colums: {} }, 'There is no option "colums"'],
    ['data/birds.csv', {}, 'looks like the name of a file'],
    [undefined, {}, 'not undefined'],
    [[], {}, 'empty'],
  ])('mistake %# is named', (source, options, message) =>
    expect(parseTracks(source, options)).rejects.toThrow(message),
  );

  test('progress rises to 1, and a signal stops the reading', async () => {
    const long = lines(
      'id,t,x,y',
      range(30_000, (i) => `a,${i},1,2`),
    );
    const shares = [];
    await parseTracks(long, { onProgress: (done) => shares.push(done) });
    expect([shares.length > 3, shares.at(-1), shares]).toEqual([true, 1, [...new Set(shares)].sort()]);
    const controller = new AbortController();
    let calls = 0;
    const onProgress = () => controller.abort(new Error(`stopped at ${++calls}`));
    await expect(parseTracks(long, { signal: controller.signal, onProgress })).rejects.toThrow(
      'stopped at 1',
    );
    expect(calls).toBe(1);
  });
});

describe('tracks with no times', () => {
  test('go at a steady speed, and in degrees the short way', async () => {
    const plain = await parseTracks(lines('id,x,y', 'a,0,0', 'b,1,1', 'a,3,4', 'a,3,4', 'a,3,5', 'b,1,3'));
    expect([[...plain.times], plain.timeUnit]).toEqual([[0, 5, 6, 0, 2], 'distance']);
    const { times } = await parseTracks(lines('lon,lat', '179.5,0', '-179.5,0'));
    expect(times[1]).toBeCloseTo(111_195, 0);
  });
});

describe('other columns', () => {
  test('keep their text, also where it comes late or looks like a number', async () => {
    const rows = range(9000, (i) => `a,${i},0,0,${i < 8999 ? i || '' : 'high'},007,${i % 2 ? 'NA' : 1},2`);
    const { columns } = await parseTracks(lines('id,t,x,y,level,code,__proto__,code', rows));
    expect(
      Object.entries(columns).map(([name, values]) => [name, values[0], values[1], values[8999]]),
    ).toEqual([
      ['level', '', '1', 'high'],
      ['code', '007', '007', '007'],
      ['__proto__', 1, Number.NaN, Number.NaN],
      ['code (2)', 2, 2, 2],
    ]);
  });
});

describe('several files', () => {
  test("a drone show's files are its tracks", async () => {
    const header = 'Time [msec],x [m],y [m],z [m],Red,Green,Blue';
    const tracks = await parseTracks([
      file('Drone 1.csv', header, '0,1,2,3,255,0,0', '250,1,2,4,255,0,0'),
      file('empty.csv', header),
      file('Drone 2.csv', 'Time [msec],x [cm],y [cm],Mode', '0,500,600,up'),
    ]);
    expect(samplesOf(tracks)).toEqual({
      'Drone 1': [
        [0, 1, 2, 3],
        [0.25, 1, 2, 4],
      ],
      'Drone 2': [[0, 5, 6, 0]],
    });
    expect(tracks).toMatchObject({
      notes: ['empty.csv has no rows.'],
      columns: { Red: Float64Array.of(255, 255, Number.NaN), Mode: ['', '', 'up'] },
    });
  });

  const day = (name, first) => file(name, 'id,t,x,y', `a,${first},0,0`, `a,${first + 2},1,0`);

  test('an id goes on from file to file, unless it would be in two at once', async () => {
    expect((await read([day('b.csv', 3), day('a.csv', 0)])).a.map(([time]) => time)).toEqual([0, 2, 3, 5]);
    expect((await parseTracks([day('one.csv', 0), day('two.csv', 1)])).ids).toEqual(['one: a', 'two: a']);
    const { ids, notes } = await parseTracks([day('one.csv', 0), day('two.csv', 1), day('two.csv', 1)]);
    expect([ids, notes]).toEqual([
      ['one: a', 'two: a', 'two: a (2)'],
      [expect.stringContaining('name of its file')],
    ]);
  });

  test("numbers of columns follow the first file's headers", async () => {
    const files = [file('p.csv', 'a,b', '1,2'), file('q.csv', 'b,a', '2,1')];
    expect([...(await parseTracks(files, { columns: { x: 0, y: 1 } })).positions]).toEqual([
      1, 2, 0, 1, 2, 0,
    ]);
  });

  test('a fault names its file', async () => {
    await expect(parseTracks([day('a.csv', 0), file('b.csv', 'id,t,lon,lat', 'a,0,1,2')])).rejects.toThrow(
      'b.csv: It has degrees, but a.csv has plain coordinates',
    );
    await expect(parseTracks([day('a.csv', 0), file('b.csv', 'x,y', '1,2')])).rejects.toThrow(
      'b.csv: It has no times',
    );
    expect((await asked([day('a.csv', 0), fixture('no-id.csv')])).message).toMatch(/^no-id.csv: /);
  });
});

describe('limits', () => {
  /** Many copies of some rows, which take no memory. */
  const repeated = (start, rows, copies) => new Blob([start, ...Array(copies).fill(new Blob([lines(rows)]))]);
  const rows = range(10_000, (i) => `a,${i},1,2`);
  const refusal = async (source) => {
    let done = 0;
    const { message } = await parseTracks(source, { onProgress: (share) => (done = share) }).catch(
      (error) => error,
    );
    return [message, done < 0.02];
  };

  test('a fault on the first row, or too many rows, is refused with little read', async () => {
    expect(await refusal(repeated('id,t,x,y\na,0,oops,2\n', rows, 300))).toEqual([
      expect.stringContaining('On line 2 there is a position that is not a number: "oops" in "x".'),
      true,
    ]);
    expect(await refusal(repeated('id,t,x,y\n', rows, 1800))).toEqual([
      'There can be 16,777,216 samples, and there are about 18 million.',
      true,
    ]);
  });

  test('short first lines are not taken for too many', async () => {
    await expect(checkEstimate([repeated('', rows, 1000)], 1e5, 1e5, 0.001)).resolves.toBeUndefined();
  });

  test('the limits themselves are allowed', () => {
    expect(() => checkCounts(2 ** 24, 2 ** 21)).not.toThrow();
    expect(() => checkCounts(2 ** 24 + 1, 1)).toThrow('16,777,216 samples');
    expect(() => checkCounts(2 ** 22, 2 ** 21 + 1)).toThrow('2,097,152 tracks');
  });
});

describe('any table', () => {
  const coordinate = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => value + 0);
  const sample = fc.tuple(
    fc.constantFrom('a', 'b', '07', '7', 'é, "q"'),
    fc.integer({ min: -20, max: 20 }),
    coordinate,
    coordinate,
    coordinate,
  );
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });

  test('gives the same tracks in any order of rows and columns', () =>
    fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(sample, {
          minLength: 1,
          maxLength: 60,
          size: 'max',
          selector: ([id, time]) => `${id} ${time}`,
        }),
        shuffled([0, 1, 2, 3, 4, 5]),
        async (samples, order) => {
          const rows = samples.map(([id, ...numbers], i) => [
            `"${id.replaceAll('"', '""')}"`,
            ...numbers,
            `n${i}`,
          ]);
          const text = lines(
            [['id', 't', 'x', 'y', 'z', 'note'], ...rows].map((row) =>
              order.map((column) => row[column]).join(),
            ),
          );
          const tracks = await parseTracks(text, { columns: { id: 'id' } });
          const ids = [...new Set(samples.map(([id]) => id))];
          const sorted = ids.map((id) => samples.filter(([own]) => own === id).sort((a, b) => a[1] - b[1]));
          expect(tracks.ids).toEqual(ids);
          expect(samplesOf(tracks)).toEqual(
            Object.fromEntries(ids.map((id, i) => [id, sorted[i].map((row) => row.slice(1))])),
          );
          expect(tracks.columns.note).toEqual(sorted.flat().map((row) => `n${samples.indexOf(row)}`));
        },
      ),
    ));

  test('is whole across batches and chunks, with rows by frame', async () => {
    const { starts, times, positions, columns } = await parseTracks(
      lines(
        'id,t,x,y,n',
        range(140_000, (i) => `${i % 70},${Math.floor(i / 70)},${i},${-i - 1},${i}`),
      ),
    );
    const rowOf = (sample) => (sample % 2000) * 70 + Math.floor(sample / 2000);
    expect([...starts]).toEqual(range(71, (track) => 2000 * track));
    const isRight = (time, i) =>
      time === i % 2000 &&
      positions[3 * i] === rowOf(i) &&
      positions[3 * i + 1] === -rowOf(i) - 1 &&
      columns.n[i] === rowOf(i);
    expect(times.findIndex((time, i) => !isRight(time, i))).toBe(-1);
  });

  test('of any cells gives sound tracks, a question, or a plain refusal', async () => {
    const header = fc.subarray(['id', 't', 'date', 'x', 'y', 'z', 'lon', 'lat', 'name', ''], {
      minLength: 2,
    });
    const odd = fc.constantFrom(
      '',
      'NaN',
      'a',
      '1e400',
      '-1e31',
      '91',
      '1,5',
      '"',
      '#',
      '10:30',
      '01/02/2024',
      '13/02/2024',
      '02/13/2024',
      '2024-02-30',
      '20240301',
      '1709337570000',
      '\n',
    );
    const cell = fc.oneof({ arbitrary: fc.nat(4).map(String), weight: 5 }, { arbitrary: odd, weight: 1 });
    const text = header.chain((names) =>
      fc
        .tuple(
          fc.boolean(),
          fc.array(fc.array(cell, { minLength: names.length, maxLength: names.length }), { maxLength: 8 }),
        )
        .map(([isBare, rows]) => lines([...(isBare && rows.length % 2 ? [] : [names]), ...rows].map(String))),
    );
    const outcomes = new Set();
    const attempt = (...given) =>
      read(...given).then(
        () => ({ name: 'tracks' }),
        (error) => error,
      );
    await fc.assert(
      fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 2 }), async (texts) => {
        const first = await attempt(texts);
        for (const outcome of first.preview
          ? [first, await attempt(texts, first.preview.choices)]
          : [first]) {
          outcomes.add(outcome.name);
          if (outcome instanceof RangeError)
            expect(outcome.message).toMatch(/cannot be one set|are numbered 0 to/);
          else
            expect(['tracks', 'SyntaxError', 'AmbiguousTracksError'], outcome.stack).toContain(outcome.name);
          expect(outcome.message ?? '').not.toMatch(/undefined|\[object/);
        }
      }),
      { numRuns: 400 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(['tracks', 'SyntaxError', 'AmbiguousTracksError']));
  });
});
