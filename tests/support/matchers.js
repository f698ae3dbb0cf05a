import { expect } from 'vitest';

/** Matches numbers within a hundred-thousandth of the largest, which allows for another processor's rounding. */
export function closeToAll(values) {
  const digits = Math.log10(0.5 / (1e-5 * Math.max(1, ...values.map(Math.abs))));
  return values.map((value) => expect.closeTo(value, digits));
}
