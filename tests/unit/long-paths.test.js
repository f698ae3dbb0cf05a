import { afterEach, describe, expect, test, vi } from 'vitest';
import { withoutPoint, withPointAfter, withPointAt } from '../../src/curves/edits.ts';
import { checkPath } from '../../src/index.ts';
import { defaultValues } from '../../src/model/params.ts';
import { nextTask } from '../../src/model/tasks.ts';
import { coaster, swarm } from '../../src/scenes/index.ts';

function hillyRing(count, radius) {
  const points = Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [radius * Math.cos(angle), 10 * Math.sin(40 * angle), radius * Math.sin(angle)];
  });
  return checkPath({ points, closed: true });
}

const LONG = hillyRing(20_000, 800);
const valuesFor = (scene, changes) => ({ ...defaultValues(scene.params), mode: 'stream', ...changes });
const routeOf = (scene, values) => scene.describe(values).details.route;

/** So that every slice is overdue at its first pause, on any machine. */
function raceClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
}
afterEach(() => vi.restoreAllMocks());

/** Calls `meanwhile` in each task that gets a turn before the promise settles, and counts them. */
async function tasksDuring(promise, meanwhile) {
  let isSettled = false;
  void promise.finally(() => (isSettled = true));
  for (let tasks = 0; ; tasks++) {
    await nextTask();
    if (isSettled) return tasks;
    meanwhile?.();
  }
}

const coasterNumbers = ({ track, site, structure }) => [
  ...[track.positions, track.ups, track.times, track.seatForces, structure.tables.frames.records],
  Float64Array.from(site.supports),
];
const bytesOf = (arrays) => Buffer.concat(arrays.map(({ buffer }) => Buffer.from(buffer)));

describe.each([
  ['the coaster', coaster, LONG, coasterNumbers],
  ['the coaster with ups', coaster, { ...LONG, ups: LONG.points }, coasterNumbers],
  ['the stream', swarm, LONG, ({ table }) => table.version],
])('%s', (_, scene, path, numbersIn) => {
  const newValues = () => valuesFor(scene, { path: checkPath({ ...path }) });

  test('a long path is prepared over many tasks, to the same values, and the one on screen is kept', async () => {
    const [shown, next] = [newValues(), newValues()];
    const onScreen = routeOf(scene, shown);
    const expectKept = () => expect(routeOf(scene, shown) === onScreen).toBe(true);
    raceClock();
    const preparing = scene.prepare(next);
    expect(await tasksDuring(preparing, expectKept)).toBeGreaterThan(3);
    const prepared = await preparing;
    expectKept();
    expect(routeOf(scene, next) === prepared).toBe(true);
    expect(prepared === onScreen).toBe(false);
    expect(bytesOf(numbersIn(prepared)).equals(bytesOf(numbersIn(onScreen)))).toBe(true);
    expect(await tasksDuring(scene.prepare({ ...next, seed: 9 }))).toBe(0);
  });
});

test.each([
  ['the showcase', coaster, {}],
  ['a random track', coaster, { track: 'random' }],
  ['the knot', swarm, {}],
  ['a stream of 5,000 points', swarm, { path: hillyRing(5000, 100) }],
  ['a swarm that does not use its path', swarm, { mode: 'cloud', path: LONG }],
])('%s is prepared within the task, however slow the machine', async (_, scene, changes) => {
  raceClock();
  expect(await tasksDuring(scene.prepare(valuesFor(scene, changes)))).toBe(0);
});

test('prepare rejects with what describe throws', async () => {
  const values = valuesFor(coaster, { path: LONG, scale: 100 });
  expect(() => coaster.describe(values)).toThrow('at most 120 km long');
  await expect(coaster.prepare(values)).rejects.toThrow('at most 120 km long');
});

describe('checking a path', () => {
  const ring = hillyRing(9, 10);
  const original = checkPath({ ...ring, ups: ring.points.toReversed() });

  test.each([
    ['a move', withPointAt(original, 3, [1, 2, 3]), [1, 0]],
    ['an insertion', withPointAfter(original, 3), [1, 1]],
    ['a deletion', withoutPoint(original, 3), [0, 0]],
  ])('%s shares every point that it did not change', (_, edit, newPoints) => {
    const path = checkPath(edit);
    const countNew = (list) => path[list].filter((point) => !original[list].includes(point)).length;
    expect(['points', 'ups'].map(countNew)).toEqual(newPoints);
    expect([path, path.points, path.ups, ...path.points, ...path.ups].every(Object.isFrozen)).toBe(true);
  });

  test("the caller's own points are copied and left unfrozen, and a frozen one is still checked", () => {
    const point = [1, 2, 3];
    const path = checkPath(withPointAt(original, 0, point));
    point[0] = 7;
    expect(path.points[0]).toEqual([1, 2, 3]);
    for (const bad of [Number.NaN, '1', 2e12])
      expect(() => checkPath(withPointAt(original, 0, Object.freeze([1, bad, 3])))).toThrow(
        'point 1 must be',
      );
  });
});
