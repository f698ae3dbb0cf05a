import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseTracks } from '../../src/index.ts';
import { DateReader } from '../../src/io/table/dates.ts';

const MOMENT = Date.UTC(2024, 2, 1, 23, 59, 30) / 1000;
const MIDNIGHT = Date.UTC(2024, 2, 1) / 1000;

const table = (header, ...cells) => `id,${header},x,y\n${cells.map((cell) => `a,${cell},1,2\n`).join('')}`;
async function timesOf(...given) {
  const { times, timeUnit } = await parseTracks(...given);
  return [timeUnit, ...times];
}

describe('a date', () => {
  test.each([
    '2024-03-01T23:59:30',
    '2024-03-01 23:59:30.000',
    '2024-03-01 23:59:30 UTC',
    '2024-03-01 23:59:30+00',
    '2024-03-02 05:29:30 +0530',
    '2024-03-01T18:59:30-05:00[America/New_York]',
    '2024/3/1 23:59:30',
    '2024-Mar-01 23:59:30',
    '2024-03-02 00:59:30 CET',
    '1 Mar 2024 6:59:30 PM EST',
    'Fri Mar  1 23:59:30 2024',
    'Fri Mar 01 15:59:30 PST 2024',
    '2024年3月1日 23:59:30',
    '20240301T235930Z',
    '20240301235930',
    '01.03.2024 23:59:30',
    '1.3.24, 23:59:30,0',
    '01-Mar-2024 23:59:30',
    'March 1, 2024 11:59:30 PM',
    'Fri, 01 Mar 2024 23:59:30 GMT',
    'Sat Mar 02 2024 00:59:30 GMT+0100 (Central European Standard Time)',
  ])('%s is read, wherever the reader lives', async (text) => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await timesOf(table('time', `"${text}"`))).toEqual(['date', MOMENT]);
  });

  test.each([
    '2023-02-29',
    '2024-13-01',
    '2024-03-01 25:00',
    '2024-03-01 10:61:00',
    '2024-03-01 10:00 CST',
    '2024-03-01 10:00 CET+1',
    '2024-03-011',
    '24-13-32',
    '1 Mai 2024',
    '2024-03-01 13:00 PM',
    '',
  ])('"%s" is none', (text) => expect(new DateReader().read(text)).toBeNaN());

  test("agrees with the platform's own calendar, in any zone and spelling", () => {
    const moments = fc.array(
      fc.date({ min: new Date('1800-01-02'), max: new Date('2200-01-01'), noInvalidDate: true }),
    );
    const format = (locale, options) =>
      new Intl.DateTimeFormat(locale, { timeZone: 'UTC', timeStyle: 'medium', ...options });
    const [british, american] = [
      format('en-GB', { dateStyle: 'short' }),
      format('en-US', { dateStyle: 'medium' }),
    ];
    fc.assert(
      fc.property(moments, fc.integer({ min: -48, max: 56 }), (dates, quarters) => {
        const reader = new DateReader('day-first');
        const zone =
          (quarters < 0 ? '-' : '+') + new Date(Math.abs(quarters) * 9e5).toISOString().slice(11, 16);
        for (const date of dates) {
          const local = new Date(date.getTime() + quarters * 9e5).toISOString().replace('Z', zone);
          for (const text of [date.toISOString(), local])
            expect(reader.read(text)).toBeCloseTo(date / 1000, 5);
          for (const text of [date.toUTCString(), british.format(date), american.format(date)])
            expect(reader.read(text), text).toBe(Math.floor(date / 1000));
        }
      }),
    );
  });
});

describe('the order of day and month', () => {
  const fixture = (name) => readFileSync(`tests/fixtures/tracks/${name}`);
  const at10 = (month, day) => Date.UTC(2024, month - 1, day, 10) / 1000;

  test('is settled by the file, or else asked', async () => {
    expect(await timesOf(fixture('day-first.csv'))).toEqual(['date', at10(3, 13), at10(4, 1)]);
    const either = fixture('either-date.csv');
    await expect(parseTracks(either)).rejects.toThrow(/In "date".*"01\/03\/2024".*dateOrder/);
    expect(await timesOf(either, { dateOrder: 'day-first' })).toEqual(['date', at10(3, 1), at10(3, 2)]);
    expect(await timesOf(either, { dateOrder: 'month-first' })).toEqual(['date', at10(1, 3), at10(2, 3)]);
  });

  test('is settled by the very last row, or by another file', async () => {
    const long = table('date', ...Array(9000).fill('03/01/2024 10:00'), '03/13/2024 10:00');
    const files = [table('date', '03/01/2024 10:00'), table('date', '03/13/2024 10:00')];
    for (const source of [long, files]) {
      const { times, choices } = await parseTracks(source);
      expect([...times, choices.dateOrder]).toEqual([at10(3, 1), at10(3, 13), 'month-first']);
    }
  });

  test('is asked if the file has both', () =>
    expect(parseTracks(table('date', '13/03/2024', '03/14/2024'))).rejects.toThrow(
      '"13/03/2024" has the day first, but "03/14/2024" the month',
    ));
});

test.each([
  ['timestamp', '1709337570', 'date', MOMENT],
  ['timestamp', '1709337570500', 'date', MOMENT + 0.5],
  ['timestamp', '1709337570500000', 'date', MOMENT + 0.5],
  ['timestamp', '1709337570500000000', 'date', MOMENT + 0.5],
  ['timestamp [ns]', '1500000000', 's', 1.5],
  ['time_ms', '20240301', 's', 20240.301],
  ['Time (min)', '2', 's', 120],
  ['time [Myr]', '2', 'Myr', 2],
  ['frame', '1709337570', 'frame', 1709337570],
  ['t', '12.5', undefined, 12.5],
  ['time', '1:02:03.5', 's', 3723.5],
  ['time', '1:02.5', 's', 62.5],
  ['time', '1 days 00:00:01', 's', 86_401],
  ['date', '20240301', 'date', MIDNIGHT],
  ['recorded', '2024-03-01', 'date', MIDNIGHT],
  ['year,month,day,hour', '2024,3,1,6', 'date', MIDNIGHT + 6 * 3600],
  ['Year,Month,Day,Hour,Minute,Second', '2024,3,1,23,59,30', 'date', MOMENT],
  ['Date,Time', '2024-03-01,23:59:30', 'date', MOMENT],
  ['time,day', '11:59:30 pm,1 March 2024', 'date', MOMENT],
])('"%s" with %s', async (header, cell, unit, time) => {
  expect(await timesOf(table(header, cell))).toEqual([unit, expect.closeTo(time, 6)]);
});

test('times of day that may pass midnight are reported', async () => {
  expect((await parseTracks(table('time', '23:59:59', '00:00:01'))).notes).toEqual([
    expect.stringContaining('midnight'),
  ]);
});

test('a counter that only grows as large as a date is none, and its unit can be given', async () => {
  const counter = table('t', 0, 2e9);
  expect(await timesOf(counter)).toEqual([undefined, 0, 2e9]);
  expect(await timesOf(counter, { timeUnit: 'ns' })).toEqual(['s', 0, 2]);
});

test('days beside a number are asked about, and can be added to it', async () => {
  const hours = table('date,time', '2024-03-01,23', '2024-03-02,1');
  await expect(parseTracks(hours)).rejects.toThrow('Both "time" and "date" could be the time');
  const options = { columns: { date: 'date', time: 'time' }, timeUnit: 'h' };
  expect(await timesOf(hours, options)).toEqual(['date', MIDNIGHT + 23 * 3600, MIDNIGHT + 25 * 3600]);
});
