import { describe, expect, test } from 'vitest';
import { BACKENDS, borrow, sum } from './harness.js';

const COUNT = 100_000;

/** How many standard deviations the chi-square of these columns, each in [-1, 1], is from a uniform one. */
function unevenness(columns, bins) {
  const cells = new Float64Array(bins ** columns.length);
  const samples = columns[0].length;
  for (let i = 0; i < samples; i++) {
    cells[
      columns.reduce(
        (cell, column) => cell * bins + Math.min(Math.floor(((column[i] + 1) / 2) * bins), bins - 1),
        0,
      )
    ]++;
  }
  const expected = samples / cells.length;
  const chiSquare = sum(cells.map((count) => (count - expected) ** 2 / expected));
  return Math.abs(chiSquare - (cells.length - 1)) / Math.sqrt(2 * (cells.length - 1));
}

/** The twelve coordinates of p0 to p3, each over all markers. */
async function columnsOf(engine) {
  const points = await engine.read('controlPoints');
  return Array.from({ length: 12 }, (_, column) =>
    new Float32Array(COUNT).map((_, i) => points[12 * i + column]),
  );
}

test('the measure notices a weak hash', () => {
  const golden = (offset) => new Float32Array(COUNT).map((_, i) => (((i + offset) * 0.618034) % 1) * 2 - 1);
  expect(unevenness([golden(0), golden(1)], 32)).toBeGreaterThan(100);
});

describe.each(BACKENDS)('%s', (backend) => {
  const open = () => borrow(backend, { count: COUNT, flocks: 0 }, { width: 16, height: 16 });

  test('control points fill the cube evenly, and are independent of each other and of the phase', async () => {
    const { engine } = await open();
    const columns = [
      ...(await columnsOf(engine)),
      (await engine.read('phases')).map((phase) => 2 * phase - 1),
    ];
    for (let point = 0; point < 12; point += 3)
      expect(unevenness(columns.slice(point, point + 3), 16)).toBeLessThan(4.5);
    columns.forEach((a, i) => {
      expect(unevenness([a], 4096)).toBeLessThan(4.5);
      for (const b of columns.slice(0, i)) expect(unevenness([a, b], 32)).toBeLessThan(4.5);
    });
    expect(
      unevenness(
        [0, 3, 6, 9].map((x) => columns[x]),
        8,
      ),
    ).toBeLessThan(4.5);
  });

  test('markers are independent of their neighbours and of their family', async () => {
    const columns = await columnsOf((await open()).engine);
    for (const gap of [1, 2, 64, 4096, 65_536]) {
      for (const column of columns) expect(unevenness([column.subarray(gap), column], 24)).toBeLessThan(4.5);
    }
  });

  test.each([
    ['the next seed', { seed: 2 }, 0],
    ['a seed one high bit away', { seed: 2 ** 31 + 1 }, 0],
    ['four seconds later', {}, 4],
    ['65,536 seconds later', {}, 2 ** 16],
    ['2^24 seconds later', {}, 2 ** 24],
  ])('control points are unrelated to those of %s', async (_, changes, time) => {
    const { engine } = await open();
    const before = await columnsOf(engine);
    await engine.set(changes);
    engine.time = time;
    const after = await columnsOf(engine);
    for (const [i, column] of before.entries()) expect(unevenness([column, after[i]], 32)).toBeLessThan(4.5);
    // Nor are they the same points dealt to other markers. Chance alone gives two or three.
    const pointsOf = ([x, y, z]) => Array.from(x, (value, i) => `${value} ${y[i]} ${z[i]}`);
    const known = new Set(pointsOf(before));
    expect(pointsOf(after).filter((point) => known.has(point)).length).toBeLessThan(15);
  });
});
