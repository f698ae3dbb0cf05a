/**
 * Tracks that wander inside a cube of side 2, with a sample at each unit of time. Each lives for half of the span,
 * from a moment of its own. A longer history has the same steps.
 */
export function wanderingTracks(count, samples) {
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const times = new Float64Array(count * samples);
  const positions = new Float64Array(3 * count * samples);
  for (let track = 0; track < count; track++) {
    const birth = (((track * 7919) % count) / Math.max(count - 1, 1)) * (samples - 1);
    for (let i = 0; i < samples; i++) times[track * samples + i] = birth + i;
    for (let axis = 0; axis < 3; axis++) {
      const [slow, quick] = [0.01 + 0.02 * random(), 0.1 + 0.1 * random()];
      const [slowStart, quickStart] = [7 * random(), 7 * random()];
      for (let i = 0; i < samples; i++) {
        positions[3 * (track * samples + i) + axis] =
          0.92 * Math.sin(slow * i + slowStart) * Math.cos(0.4 * slow * i + quickStart) +
          0.08 * Math.sin(quick * i);
      }
    }
  }
  return { starts: Uint32Array.from({ length: count + 1 }, (_, track) => track * samples), times, positions };
}
