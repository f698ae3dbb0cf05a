import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { placeDataTicks } from '../../src/app/timeline/data-ticks.ts';
import { matchTracks } from '../../src/app/tracks/explore/match-tracks.ts';
import { readLife, readMarker } from '../../src/app/tracks/explore/readings.ts';
import { findLife } from '../../src/app/tracks/explore/times.ts';
import { defaultValues } from '../../src/model/params.ts';
import { runWhole } from '../../src/model/tasks.ts';
import { parseEnd } from '../../src/panel/tracks/parse-end.ts';
import { tracks } from '../../src/scenes/index.ts';
import { parseLabels } from '../../src/scenes/tracks/filter.ts';
import { formatClock, formatExactly, formatInRange } from '../../src/scenes/tracks/overlay/format.ts';
import { chooseScaleBar } from '../../src/scenes/tracks/overlay/guides.ts';
import { toggleLabel } from '../../src/scenes/tracks/overlay/labels.ts';
import '../support/seeded.js';

const seconds = (date) => Date.parse(date) / 1000;
const detailsOf = (params) => tracks.describe({ ...defaultValues(tracks.params), ...params }).details.tracks;

describe('search', () => {
  const named = (ids) => ({ ids, starts: { length: ids.length + 1 } });

  test('the id as typed comes first, wherever it is', () => {
    const data = named(['a-gull', 'Gulliver', 'tern', 'GULL', 'gull']);
    expect(runWhole(matchTracks(data, ' gull ', 9))).toEqual({ best: [4, 3, 1, 0], total: 4 });
    expect(runWhole(matchTracks(data, 'gull', 1))).toEqual({ best: [4], total: 4 });
    expect(runWhole(matchTracks(data, '.*', 9))).toEqual({ best: [], total: 0 });
  });

  test('of a million tracks with no ids, it pauses often, and stops when it is told to', () => {
    const data = { starts: { length: 1e6 + 1 } };
    expect(runWhole(matchTracks(data, '99999', 2))).toEqual({ best: [99_999, 999_990], total: 19 });
    expect([...matchTracks(data, 'x', 1)].length).toBeGreaterThan(100);
    expect([...matchTracks(data, 'x', 1, AbortSignal.abort())]).toHaveLength(1);
  });

  test('any track has a time at which it shows, however short its life', () => {
    const life = fc.uniqueArray(fc.integer({ min: 0, max: 3e7 }), { minLength: 2, maxLength: 5 });
    const check = (steps, duration) => {
      const own = steps.toSorted((a, b) => a - b);
      const times = [0, 3e7, ...own].map((time) => 1.7e9 + time);
      const data = { starts: [0, 2, times.length], times, positions: times.flatMap((_, i) => [i, 0, 0]) };
      const details = detailsOf({ data, duration });
      const time = details.dataTime(findLife(details, duration, 1));
      expect(time > times[2] && time < times.at(-1)).toBe(true);
    };
    fc.assert(fc.property(life, fc.constantFrom(0.7, 30, 1000), check), { numRuns: 30 });
  });
});

describe('the timeline', () => {
  test.each([
    ['2023-10-20', '2024-03-10', ['Nov', 'Dec', '2024', 'Feb', '']],
    ['2024-02-27T20:00Z', '2024-03-02T12:00Z', ['28 Feb', '29 Feb', '1 Mar', '2 Mar']],
    ['2024-03-01T21:30Z', '2024-03-02T02:50Z', ['22:00', '23:00', '2 Mar', '01:00', '02:00']],
    ['2024-03-01T12:00:50Z', '2024-03-01T12:01:58Z', ['12:01:00', '12:01:15', '12:01:30', '12:01:45']],
    ['1969-07-20T20:17:40.05Z', '1969-07-20T20:17:40.59Z', ['20:17:40.2', '20:17:40.4']],
  ])('from %s to %s its ticks are in UTC', (from, to, labels) => {
    const ticks = placeDataTicks(seconds(from), seconds(to), 'date', 400);
    expect(ticks.map(({ label }) => label)).toEqual(labels);
  });

  test('a number stands where it is, and no two labels touch', () => {
    const check = (from, power, pixels) => {
      const span = 1.7 * 10 ** power;
      const ticks = placeDataTicks(from, from + span, 'frame', pixels);
      expect(ticks.length).toBeGreaterThan(0);
      for (const [i, { share, label }] of ticks.entries()) {
        if (label) expect((Number(label.replaceAll(',', '')) - from) / span).toBeCloseTo(share, 3);
        expect(((ticks[i + 1]?.share ?? 1) - share) * pixels).toBeGreaterThanOrEqual(6 * label.length);
      }
    };
    const sizes = [
      fc.integer({ min: -1e6, max: 1e6 }),
      fc.integer({ min: -3, max: 8 }),
      fc.integer({ min: 320, max: 2000 }),
    ];
    fc.assert(fc.property(...sizes, check));
  });

  test.each([
    ['date', [0, 1e9], 1709337570, '2024-03-01'],
    ['date', [0, 1e6], 1709337570, '2024-03-01 23:59 UTC'],
    ['date', [0, 3600], 1709337570, '2024-03-01 23:59:30 UTC'],
    ['date', [0, 20], 1709337570.25, '2024-03-01 23:59:30.25 UTC'],
    ['frame', [0, 5000], 1234.2, 'Frame 1,234'],
    ['ps', [0, 2], -0.00001, '0.000 ps'],
    ['s', [5, 5], 5, '5 s'],
  ])('a clock in %s over %j reads %d as %s', (timeUnit, span, time, text) => {
    expect(formatClock({ timeUnit }, span, time)).toBe(text);
  });
});

describe('fields', () => {
  test('any date that is shown can be typed back', () => {
    const moments = fc.tuple(fc.integer({ min: -1e4, max: 1e4 }), fc.constantFrom(86_400, 60, 1, 0.125));
    const check = ([count, step]) =>
      parseEnd('From', formatExactly(count * step, 'date'), 'date') === count * step;
    fc.assert(fc.property(moments, check));
  });

  test.each(['2023-02-29', '2024-13-01', '01/02/2024', '2024-03-01 25:00', ''])('"%s" is no date', (text) => {
    expect(() => parseEnd('From', text, 'date')).toThrow('From must be a date in UTC');
  });

  test('a label of any text is added to a filter and taken out again', () => {
    const labels = fc.uniqueArray(fc.string({ unit: fc.constantFrom('a', '|', '\\', ' ') }), {
      minLength: 1,
    });
    const check = (all) => {
      const filter = all.reduce(toggleLabel, '');
      expect(new Set(parseLabels(filter))).toEqual(new Set(all));
      expect(all.reduce(toggleLabel, filter)).toBe('');
    };
    fc.assert(fc.property(labels, check));
  });
});

test("a ramp's ends can be told apart, however near they are", () => {
  expect([0.19412, 1.4871].map((end) => formatInRange(end, '', 0.19412, 1.4871))).toEqual(['0.194', '1.49']);
  expect(formatInRange(1013.2512, '', 1013.2512, 1013.9)).toBe('1013.25');
});

test.each([
  [27, 'm', 2000 / 27, '2 km'],
  [0.0071, 'µm', 0.5 / 0.0071, '0.5 µm'],
  [1, '', 100, '100'],
])('at %d %s a pixel, the scale bar is round', (unitsPerPixel, unit, pixels, text) => {
  expect(chooseScaleBar({ unitsPerPixel, unit })).toEqual({ pixels: expect.closeTo(pixels), text });
});

test("a marker is told in the data's own terms", () => {
  const data = {
    isGeographic: true,
    timeUnit: 'date',
    starts: [0, 2],
    times: [1709337570, 1709337670],
    positions: [-70, 0, 12, -69.999, 0, 12],
    columns: { tag: ['<b>', ''], mmsi: [366_999_712, Number.NaN] },
  };
  const details = detailsOf({ data, duration: 10 });
  expect(
    Object.fromEntries([...readMarker(details, details.markerAt(0, 5), 5), ...readLife(details, 0)]),
  ).toEqual({
    Time: '2024-03-02 00:00:20.0 UTC',
    Speed: '1.11 m/s',
    Position: '0.00000° N, 69.99950° W',
    Height: '12 m',
    tag: '<b>',
    mmsi: '366999712',
    First: '2024-03-01 23:59:30.0 UTC',
    Last: '2024-03-02 00:01:10.0 UTC',
    Samples: '2',
  });
});
