/**
 * One of `total` items from the `i`th of `parts` equal stretches of them. Where in its stretch it lies varies, or the
 * picks could fall in step with a schedule in the data.
 */
export function stratifiedIndex(i: number, parts: number, total: number): number {
  return Math.floor(((i + ((i * 0.618034) % 1)) * total) / parts);
}
