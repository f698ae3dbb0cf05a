import { expect, test } from 'vitest';
import { findFaults } from '../browsers/compare.js';

const SIDE = 64;
const list = (length, value) => Array.from({ length }, (_, i) => value(i));

/** Stripes of grey, and some numbers. */
function result(change = () => {}) {
  const drawn = {
    errors: [],
    reads: {
      positions: { values: list(600, Math.sin) },
      indices: { isInteger: true, values: list(600, (i) => 2 ** 20 + i) },
    },
    hits: list(SIDE ** 2, (i) => i % 3),
    picture: { width: SIDE, pixels: list(4 * SIDE ** 2, (i) => (i % 4 === 3 ? 255 : 20 * ((i >> 2) % 8))) },
  };
  change(drawn);
  return drawn;
}

const edit = (values, change) => values.splice(0, values.length, ...values.map(change));

test('rounding is no fault', () => {
  const rounded = result(({ reads, picture }) => {
    edit(reads.positions.values, Math.fround);
    edit(picture.pixels, (value, i) => value + (i % 12 === 0));
  });
  expect(findFaults(rounded, result())).toEqual([]);
});

test.each([
  ['positions: mean error', ({ reads }) => edit(reads.positions.values, (x) => Math.round(x * 1024) / 1024)],
  ['positions: worst error', ({ reads }) => reads.positions.values.fill(0, 1, 2)],
  ['positions: worst error is NaN', ({ reads }) => reads.positions.values.fill(null, 0, 1)],
  ['positions: worst error is NaN', ({ reads }) => reads.positions.values.pop()],
  ['indices: wrong integers is 1', ({ reads }) => reads.indices.values[5]++],
  ['hits: hits lost', ({ hits }) => hits.fill(0, 0, 9)],
  ['hits: hits moved', ({ hits }) => hits.unshift(hits.pop())],
  ['picture: mean pixel', ({ picture }) => edit(picture.pixels, (value) => Math.round(0.98 * value))],
  ['picture: worst tile', ({ picture }) => picture.pixels.fill(255, 0, 8)],
  ['device lost', ({ errors }) => errors.push('device lost')],
])('a planted fault is reported as "%s"', (words, plant) => {
  expect(findFaults(result(plant), result()).join()).toContain(words);
});

test('two blank pictures do not agree', () => {
  const blank = result(({ picture }) => picture.pixels.fill(9));
  expect(findFaults(blank, blank)).toEqual(["Chromium's picture is blank."]);
});
