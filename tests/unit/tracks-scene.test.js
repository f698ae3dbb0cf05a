import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createData, runWhole } from '../../src/index.ts';
import { defaultValues } from '../../src/model/params.ts';
import { applyChanges, describePicture } from '../../src/model/scene.ts';
import { tracks } from '../../src/scenes/index.ts';
import { formatLabels, parseLabels, parseRange } from '../../src/scenes/tracks/filter.ts';
import { buildModel } from '../../src/scenes/tracks/model.ts';
import { selectRuns } from '../../src/scenes/tracks/runs.ts';
import { anyTrack, referencePlace, tracksFrom } from '../support/track-reference.js';
import { wanderingTracks } from '../support/wandering.js';

const paramsFor = (changes) => applyChanges(tracks, defaultValues(tracks.params), { up: 'y', ...changes });
const pictureFor = (changes) => describePicture(tracks, paramsFor(changes));
const line = (times) => times.map((time) => [time, time, 0, 0]);

/** Gives a track's marker at one of the data's own times. */
function markers(lists, changes = {}, rest = {}) {
  const details = pictureFor({ data: tracksFrom(lists, rest), duration: 1, ...changes }).details.tracks;
  const [first, last] = details.span;
  return { details, at: (track, time) => details.markerAt(track, (time - first) / (last - first)) };
}

describe('motion', () => {
  const moments = (track) =>
    Array.from({ length: 41 }, (_, i) => track[0][0] + ((track.at(-1)[0] - track[0][0]) * i) / 40);
  const moving = anyTrack.filter(({ length }) => length > 1);

  test('follows the reference, and never leaves the box of the two samples that it is between', () => {
    fc.assert(
      fc.property(moving, (track) => {
        const { at } = markers([track], { maxGap: 100 });
        for (const time of moments(track)) {
          const { world, sample } = at(0, time);
          const [from, to = from] = track.slice(sample);
          for (const [axis, value] of referencePlace(track, time).entries()) {
            expect(world[axis]).toBeCloseTo(value, 6);
            expect(world[axis]).toBeGreaterThanOrEqual(Math.min(from[axis + 1], to[axis + 1]) - 1e-9);
            expect(world[axis]).toBeLessThanOrEqual(Math.max(from[axis + 1], to[axis + 1]) + 1e-9);
          }
        }
      }),
      { numRuns: 40 },
    );
  });

  test('is steady through uneven samples', () => {
    const { at } = markers([line([0, 0.1, 0.15, 2, 2.01, 5, 9])]);
    for (let time = 0; time <= 9; time += 0.125) expect(at(0, time).world[0]).toBeCloseTo(time, 9);
  });

  test('has no jump in velocity at a sample', () => {
    const { at } = markers([
      [
        [0, 0, 0],
        [1, 3, 1],
        [4, 5, 7],
        [5, 9, 8],
      ],
    ]);
    for (const time of [1, 4]) {
      const [before, on, after] = [-1e-5, 0, 1e-5].map((offset) => at(0, time + offset).world);
      for (const axis of [0, 1])
        expect((after[axis] - on[axis]) / (on[axis] - before[axis])).toBeCloseTo(1, 3);
    }
  });

  test.each([1, 20, 90, 150])(
    'a hop of %d degrees keeps just over the globe, at a steady speed',
    (degrees) => {
      const { at } = markers(
        [
          [
            [0, 0, 0],
            [1, degrees, 0],
          ],
        ],
        { projection: 'globe' },
        { isGeographic: true },
      );
      for (let time = 0; time <= 1; time += 1 / 32) {
        const [longitude, , height] = at(0, time).position;
        expect(height).toBeGreaterThan(-1e-6);
        expect(height).toBeLessThan(6.4e6 * 0.006 * (degrees / 90) ** 4);
        expect(Math.abs(longitude / degrees - time)).toBeLessThan(0.01);
      }
    },
  );
});

test('a hop to the opposite side of the globe goes round it', () => {
  const { at } = markers(
    [
      [
        [0, 0, 0],
        [1, 180, 0],
      ],
    ],
    { projection: 'globe' },
    { isGeographic: true },
  );
  for (let time = 0; time <= 1; time += 1 / 32)
    expect(Math.abs(at(0, time).position[2])).toBeLessThan(0.02 * 6.4e6);
});

describe('gaps', () => {
  test.each([
    ['a long silence', [0, 1, 2, 3, 100, 101, 102], 50, false],
    ['a few missed samples', [0, 1, 2, 3, 8, 9, 10], 5, true],
    ['two samples', [0, 1000], 500, true],
    ['a slower schedule for part of the way', [0, 1, 2, 3, 4, 5, 6, 26, 46, 66], 30, true],
  ])('by default, %s', (_, times, time, isFlown) => {
    expect(markers([line(times)]).at(0, time) !== undefined).toBe(isFlown);
  });

  test('a long edge of a line with no times is no gap', () => {
    const { at } = markers([line([0, 1, 2, 3, 100, 101, 102])], {}, { timeUnit: 'distance' });
    expect(at(0, 50).world[0]).toBeCloseTo(50, 9);
  });

  test('each track has a default of its own', () => {
    const { at } = markers([line([0, 1, 2, 3, 4, 5, 100, 101]), line([0, 100, 200])]);
    expect([at(0, 50), at(1, 50)?.world[0]]).toEqual([undefined, 50]);
  });

  test('a step of just maxGap is flown, and a marker is there at the samples on both sides of a longer one', () => {
    const { at } = markers([line([0.1, 0.4, 0.7, 1.1])], { maxGap: 0.3 });
    expect([0.2, 0.5, 0.7, 0.9, 1.1].map((time) => at(0, time) !== undefined)).toEqual([
      true,
      true,
      true,
      false,
      true,
    ]);
  });

  test('activity is the mean number that are flown', () => {
    const { activity } = markers([line([0, 64, 128, 256]), line([64, 96.5])], { maxGap: 100 }).details;
    expect([0, 63, 64, 96, 97, 127, 128, 255].map((step) => activity[step])).toEqual([
      1, 1, 2, 1.5, 1, 1, 0, 0,
    ]);
  });
});

describe('the index by time', () => {
  const selected = ({ index }, since, until) => {
    const { count, begins, skips } = selectRuns(index, since, until);
    const words = index.runs.version.flatMap((row) => [...row]);
    return Array.from({ length: count }, (_, run) => {
      const word =
        words[4 * skips.reduce((sum, skip, level) => sum + (run >= begins[level] ? skip : 0), run)];
      return Array.from({ length: 1 + ((word >> 24) & 3) }, (_, i) => (word & 0xffffff) + i);
    }).flat();
  };

  test('gives each piece that reaches into a stretch of time, once', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(fc.array(anyTrack, { minLength: 1, maxLength: 30 }), share, share, (lists, a, b) => {
        const data = tracksFrom([...lists, line([0, 0.001, 0.002, 0.003, 0.004, 0.5, 300])]);
        const [since, until] = [Math.min(a, b), Math.max(a, b)];
        const found = selected(runWhole(buildModel(paramsFor({ data }))), since * 2 ** 30, until * 2 ** 30);
        const wanted = [...data.times.keys()].filter(
          (i) =>
            data.times[i] <= 300 * until &&
            data.times[data.starts.includes(i + 1) ? i : i + 1] >= 300 * since,
        );
        expect(new Set(found).size).toBe(found.length);
        expect(found).toEqual(expect.arrayContaining(wanted));
      }),
      { numRuns: 30 },
    );
  });

  test('visits as many pieces with ten times the history, and few that do not show', () => {
    const [short, long] = [100, 1000].map((samples) => {
      const duration = 2 * (samples - 1);
      return pictureFor({ data: wanderingTracks(200, samples), duration, trail: 10 }).cloud.curves.count(
        duration / 2,
      );
    });
    expect(4 * short).toBeLessThan(1.5 * 200 * 10);
    expect(4 * long).toBeLessThan(1.5 * 200 * 10);
  });
});

describe('colours and filters', () => {
  const lists = [
    line([0, 1, 2]),
    [
      [0, 0, 0],
      [2, 6, 8],
    ],
  ];
  const columns = { kind: ['tern', 'tern', 'tern', 'gull', ''], speed: [5, 6, Number.NaN, 8, 9] };
  const shown = (changes, time) => {
    const { at } = markers(lists, changes, { columns });
    return [0, 1].filter((track) => at(track, time));
  };

  test('legends have the range, or the labels with the commonest first', () => {
    const legend = (colourBy) =>
      markers(lists, { colourBy }, { columns, unit: 'm', timeUnit: 's' }).details.legend;
    expect(legend('speed')).toMatchObject({ low: 1, high: 5, unit: 'm/s' });
    expect(legend('column:speed')).toMatchObject({ title: 'speed', min: 5, max: 9 });
    expect(legend('kind').labels).toEqual(['tern', 'gull']);
  });

  test('speed in degrees is in metres, the short way round', () => {
    const { at } = markers(
      [
        [
          [0, 179.5, 60],
          [100, -179.5, 60],
        ],
      ],
      {},
      { isGeographic: true },
    );
    expect(at(0, 50).speed).toBeCloseTo(111_319 / 2 / 100, 1);
    expect(Math.abs(at(0, 50).position[0])).toBeCloseTo(180, 9);
  });

  test('a filter goes by the last sample that a marker has passed', () => {
    expect(shown({ filterBy: 'kind', filter: 'gull' }, 1)).toEqual([1]);
    expect(shown({ filterBy: 'kind', filter: '' }, 1)).toEqual([0, 1]);
    expect(shown({ filterBy: 'kind', filter: '|' }, 2)).toEqual([1]);
    expect(shown({ filterBy: 'column:speed', filter: '..5.5' }, 0.9)).toEqual([0]);
    expect(shown({ filterBy: 'column:speed', filter: '..5.5' }, 1)).toEqual([]);
    expect(shown({ filterBy: 'speed', filter: '2..' }, 1)).toEqual([1]);
  });

  test('any labels survive the text of a filter, and a date with no zone is UTC', () => {
    const label = fc.string({ unit: fc.constantFrom('a', '|', '\\', ' '), maxLength: 3 });
    fc.assert(
      fc.property(fc.array(label), (labels) => {
        expect(new Set(parseLabels(formatLabels(labels)))).toEqual(new Set(labels));
      }),
    );
    expect(parseRange('2024-03-02..2024-03-02T00:01:00-01:00')).toEqual({ min: 1709337600, max: 1709341260 });
  });

  test('new data drops a colour, a filter and a selection that were of the old', () => {
    const before = paramsFor({
      data: tracksFrom(lists, { columns }),
      colourBy: 'kind',
      filterBy: 'time',
      filter: '1..',
      selected: 1,
    });
    expect(applyChanges(tracks, before, { data: tracksFrom([lists[0]]) })).toMatchObject({
      colourBy: 'track',
      filterBy: 'time',
      selected: -1,
    });
  });
});

test.each([
  [{ data: {} }, /need starts/],
  [{ data: 'a.csv' }, /data must be an object/],
  [{ data: { starts: [0], times: [], positions: [] } }, /no tracks/],
  [{ data: { starts: [0, 2], times: [0, 1], positions: [0, 0, 1, 1] } }, /positions must have 6/],
  [{ data: { starts: [0, 0, 1], times: [0], positions: [0, 0, 0] } }, /starts\[1\] is 0/],
  [{ data: { starts: [0, 1], times: new Uint8Array(2 ** 24 + 1), positions: [] } }, /16,777,216 samples/],
  [{ data: tracksFrom([line([1, 0])]) }, /times\[1\] is 0/],
  [{ data: tracksFrom([[[0, Number.NaN]]]) }, /sample 0/],
  [{ data: tracksFrom([[[0, 40, 120]]], { isGeographic: true }) }, /latitude of 120/],
  [{ data: tracksFrom([line([0, 1])], { columns: { mass: [1] } }) }, /"mass" must have 2/],
  [{ colourBy: 'constructor' }, /track, or one of speed, time, release/],
  [{ filterBy: 'time', filter: '7..3' }, /rising range/],
  [{ selected: 900 }, /from 0 to 899/],
])('bad input %# is refused with its cause', (changes, message) => {
  expect(() => pictureFor(changes)).toThrow(message);
});

test('only what a change touches is worked out again', async () => {
  const data = wanderingTracks(50, 20);
  const prepared = await tracks.prepare(paramsFor({ data }));
  const { tables } = pictureFor({ data, trail: 1, maxGap: 3, colourBy: 'speed', selected: 2 });
  expect(tables.samples).toBe(prepared.placed.samples);
  expect(tables.runs).toBe(prepared.index.runs);
  expect(tables.paints).not.toBe(prepared.paints.table);
});

test('empty tables do not share what is written to one', () => {
  const [one, other] = [createData(9000), createData(10)];
  one.update(Float32Array.of(1, 2, 3, 4), 1);
  const firsts = [...one.version, ...other.version].map((row) => new Float32Array(row.buffer)[4]);
  expect(firsts).toEqual([1, 0, 0, 0]);
});
