// Tracks by hand, and a float64 reference for how their markers move. It shares no code with the scene.
import fc from 'fast-check';

/** Each track is a list of [time, x, y, z]. */
export function tracksFrom(lists, rest = {}) {
  const samples = lists.flat();
  const starts = [0];
  for (const { length } of lists) starts.push(starts.at(-1) + length);
  return {
    starts: Uint32Array.from(starts),
    times: Float64Array.from(samples, ([time]) => time),
    positions: Float64Array.from(samples.flatMap(([, x, y = 0, z = 0]) => [x, y, z])),
    ...rest,
  };
}

/** Uneven steps, pauses, turns and single samples, at whole times from 0 to about 200. */
export const anyTrack = fc
  .tuple(
    fc.nat(100),
    fc.array(
      fc.tuple(
        fc.integer({ min: 1, max: 12 }),
        ...Array(3).fill(fc.oneof(fc.constant(0), fc.integer({ min: -9, max: 9 }))),
      ),
      { minLength: 1, maxLength: 14, size: 'max' },
    ),
  )
  .map(([birth, steps]) => {
    let sample = [birth, 0, 0, 0];
    return steps.map((step) => {
      sample = sample.map((value, i) => value + step[i]);
      return sample;
    });
  });

/** The place on a monotone cubic Hermite spline, or undefined if the marker does not exist then. */
export function referencePlace(track, time, maxGap = Infinity) {
  const exact = track.find(([at]) => at === time);
  if (exact) return exact.slice(1);
  const i = track.findLastIndex(([at]) => at < time);
  const step = (k) =>
    track[k] && track[k + 1] && track[k + 1][0] - track[k][0] <= maxGap ? track[k + 1][0] - track[k][0] : 0;
  if (!step(i)) return undefined;
  return [1, 2, 3].map((axis) => {
    const slope = (k) => (track[k + 1][axis] - track[k][axis]) / step(k);
    const inner = (k) => {
      if (!step(k - 1) || !step(k)) return undefined;
      const [a, b] = [slope(k - 1), slope(k)];
      const parabola = (a * step(k) + b * step(k - 1)) / (step(k - 1) + step(k));
      return a * b <= 0 ? 0 : Math.sign(a) * Math.min(Math.abs(parabola), 3 * Math.abs(a), 3 * Math.abs(b));
    };
    const leaving = inner(i) ?? (3 * slope(i) - (inner(i + 1) ?? slope(i))) / 2;
    const arriving = inner(i + 1) ?? (3 * slope(i) - leaving) / 2;
    const u = (time - track[i][0]) / step(i);
    return (
      (2 * u ** 3 - 3 * u ** 2 + 1) * track[i][axis] +
      (3 * u ** 2 - 2 * u ** 3) * track[i + 1][axis] +
      step(i) * ((u ** 3 - 2 * u ** 2 + u) * leaving + (u ** 3 - u ** 2) * arriving)
    );
  });
}
