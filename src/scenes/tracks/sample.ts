// What is shown until there is a file: floats that drift among eddies. Nothing in it was measured.
import type { Computation, Tracks } from '../../index.ts';

const FLOATS = 900;
const STEPS = 120;
const STEP_SECONDS = 10;
const SUBSTEPS = 2;

/** In metres: a centre, a radius, and a speed round it, which is positive anticlockwise. */
const EDDIES = [
  [-310, 60, 110, 1.5],
  [-90, -110, 95, -1.7],
  [40, 130, 100, -1.3],
  [170, -60, 90, 1.8],
  [360, 80, 105, -1.4],
];
const RELEASES = ['west', 'south', 'north', 'centre', 'east'];

/** As flat as the sample, so it is seen from the same side. */
export const SAMPLE_OUTLINE: Tracks = { starts: [0, 2], times: [0, 1], positions: [0, 0, 0, 2, 1, 0] };

export function* generateSample(): Computation<Tracks> {
  const samples = FLOATS * STEPS;
  const times = new Float64Array(samples);
  const positions = new Float64Array(3 * samples);
  const release: string[] = [];
  for (let float = 0; float < FLOATS; float++) {
    const eddy = float % EDDIES.length;
    const [centreX, centreY, radius] = EDDIES[eddy];
    // A sunflower's spiral round each eddy.
    const turn = Math.floor(float / EDDIES.length);
    const away = 1.7 * radius * Math.sqrt(((turn + 0.5) * EDDIES.length) / FLOATS);
    let place = [centreX + away * Math.cos(2.39996 * turn), centreY + away * Math.sin(2.39996 * turn)];
    for (let step = 0; step < STEPS; step++) {
      const sample = float * STEPS + step;
      times[sample] = step * STEP_SECONDS;
      positions.set(place, 3 * sample);
      release.push(RELEASES[eddy]);
      for (let part = 0; part < SUBSTEPS; part++)
        place = drift(place, (step + part / SUBSTEPS) * STEP_SECONDS, STEP_SECONDS / SUBSTEPS);
    }
    if (float % 16 === 0) yield;
  }
  return {
    ids: Array.from({ length: FLOATS }, (_, float) => `float ${float + 1}`),
    starts: Uint32Array.from({ length: FLOATS + 1 }, (_, float) => float * STEPS),
    times,
    positions,
    columns: { release },
    timeUnit: 's',
    unit: 'm',
  };
}

/** One step of the midpoint method. */
function drift([x, y]: number[], time: number, seconds: number): number[] {
  const [u, v] = current(x, y, time);
  const [midU, midV] = current(x + (u * seconds) / 2, y + (v * seconds) / 2, time + seconds / 2);
  return [x + midU * seconds, y + midV * seconds];
}

/** The eddies sway, so floats pass from one to another. */
function current(x: number, y: number, time: number): number[] {
  let [u, v] = [0, 0];
  for (let i = 0; i < EDDIES.length; i++) {
    const eddy = EDDIES[i];
    const sway = Math.abs(((time / 300 + 0.8 * i) % 4) - 2) - 1;
    const dx = (x - eddy[0]) / eddy[2];
    const dy = (y - eddy[1] - 30 * sway * (3 - sway * sway)) / eddy[2];
    const spread = 1 + (dx * dx + dy * dy) / 3;
    u -= (1.8 * eddy[3] * dy) / (spread * spread * spread);
    v += (1.8 * eddy[3] * dx) / (spread * spread * spread);
  }
  return [u, v];
}
