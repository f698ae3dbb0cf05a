/**
 * Gives each sample whose third axis is NaN one from its neighbours in time, so that an aircraft does not dive to the
 * ground for one missed reading. A track that has none lies at 0.
 */
export function fillHeights(starts: Uint32Array, times: Float64Array, positions: Float64Array): void {
  const height = (sample: number): number => positions[3 * sample + 2];
  for (let track = 0; track < starts.length - 1; track++) {
    const [start, end] = [starts[track], starts[track + 1]];
    let before = start - 1;
    for (let after = start; after <= end; after++) {
      if (after < end && Number.isNaN(height(after))) continue;
      const [hasBefore, hasAfter] = [before >= start, after < end];
      for (let i = before + 1; i < after; i++) {
        const share = (times[i] - times[before]) / (times[after] - times[before]);
        const nearest = hasBefore ? height(before) : hasAfter ? height(after) : 0;
        positions[3 * i + 2] = hasBefore && hasAfter ? nearest + share * (height(after) - nearest) : nearest;
      }
      before = after;
    }
  }
}
