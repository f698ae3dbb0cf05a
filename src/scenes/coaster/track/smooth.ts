/** A moving average over `reach` samples each way. It narrows toward the ends, so a steady slope is kept. */
export function smoothed(values: Float64Array, reach: number): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let i = 0; i < values.length; i++) sums[i + 1] = sums[i] + values[i];
  return values.map((_, i) => {
    const half = Math.min(reach, i, values.length - 1 - i);
    return (sums[i + half + 1] - sums[i - half]) / (2 * half + 1);
  });
}

/** Spreads any change steeper than `most` a sample evenly before and after it. */
export function slopeLimited(values: Float64Array, most: number): Float64Array {
  const follow = (targets: Float64Array): Float64Array => {
    let level = targets[0];
    return targets.map((target) => {
      level += Math.min(Math.max(target - level, -most), most);
      return level;
    });
  };
  const [late, early] = [follow(values), follow(values.toReversed()).reverse()];
  return late.map((value, i) => (value + early[i]) / 2);
}
