import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runWhole } from '../../src/index.ts';
import { packCells } from '../../src/io/shapes/pack.ts';
import { tabulate } from '../../src/scenes/shapes/table.ts';

test('the first markers, however many, fall evenly along the curve, and a family keeps to one stretch', () => {
  const length = 2 ** 15;
  const centres = new Float32Array(3 * length).map((_, i) => (i % 3 === 0 ? i / 3 / 32_767 : 0));
  const records = new Int16Array(runWhole(packCells({ centres }, { length, cellReach: 0 })).buffer);
  const cells = Array.from({ length }, (_, marker) => records[8 * marker]);
  for (let count = 1; count <= length; count *= 2)
    expect(new Set(cells.slice(0, count).map((cell) => Math.floor((cell * count) / length))).size).toBe(
      count,
    );
  expect(cells.filter((cell, marker) => cell >> 3 !== cells[marker % 4096] >> 3)).toEqual([]);
  // On a lattice they would all have the same place in their stretches.
  expect(new Set(cells.slice(0, 4096).map((cell) => cell % 8)).size).toBe(8);
});

const numbered = (length, mark) => ({
  length,
  records: async () => new Float32Array(4 * length).map((_, i) => (i % 4 === 0 ? i / 4 : mark)),
});

test('the table has each record where the shader looks for it, for shapes of any length', async () => {
  const [short, long] = [numbered(4096, 1), numbered(2 ** 19, 2)];
  const table = tabulate([short, long, short]);
  expect(table.rows).toEqual([
    [0, 64],
    [64, 128],
    [0, 64],
  ]);
  const records = await table.records();
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 4e9 }), fc.constantFrom(0, 1), (marker, shape) => {
      const [first, rows] = table.rows[shape];
      const [turn, family] = [Math.floor(marker / 4096), marker % 4096];
      const row = first + (turn % rows) - (turn % 64) + Math.floor(family / 64);
      const start = 4 * (4096 * row + 64 * (turn % 64) + (family % 64));
      expect([...records.subarray(start, start + 2)]).toEqual([
        marker % table.shapes[shape].length,
        shape + 1,
      ]);
    }),
  );
});

test('too many cells in all are refused before any is made', () => {
  const large = Array.from({ length: 5 }, () => ({ length: 2 ** 22 }));
  expect(tabulate(large.slice(1)).height).toBe(4096);
  expect(() => tabulate(large)).toThrow('20,971,520 cells in all, and the most is 16,777,216');
});
