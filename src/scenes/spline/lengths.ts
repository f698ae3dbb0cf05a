import { vec3n } from 'wgpu-matrix';
import { pointOn, range, type Spline } from './spline.ts';

const CHORDS_PER_SEGMENT = 128;

/** The values of t that cut a spline into `steps` equal lengths, from 0 to 1. */
export function evenLengths(spline: Spline, steps: number): number[] {
  const parameters = [0];
  const lengths = [0];
  for (const segment of spline.segments) {
    let previous = pointOn(spline, segment, 0);
    for (let chord = 1; chord <= CHORDS_PER_SEGMENT; chord++) {
      const u = chord / CHORDS_PER_SEGMENT;
      const point = pointOn(spline, segment, u);
      parameters.push(segment.start + u * (segment.end - segment.start));
      lengths.push(lengths[lengths.length - 1] + vec3n.distance(previous, point));
      previous = point;
    }
  }
  const total = lengths[lengths.length - 1];
  let after = 1;
  return range(0, steps + 1).map((step) => {
    const wanted = (step / steps) * total;
    while (lengths[after] < wanted) after++;
    const share = (wanted - lengths[after - 1]) / (lengths[after] - lengths[after - 1] || 1);
    return parameters[after - 1] + share * (parameters[after] - parameters[after - 1]);
  });
}
