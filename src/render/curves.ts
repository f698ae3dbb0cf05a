// Draws a cloud's curves into its counters.
import { type Backend, type Counters, type Inputs, MOST_LINES, type UniformValues } from '../gpu/backend.ts';
import type { Workload } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import { type PlacedCurves, SETUP_WORK } from './placed-curves.ts';

const GOLDEN_ANGLE = 2.39996;

/** `inputs` are the uniform `cloud`, and the solids' `depth` if there is any. */
export function drawingCurves(
  backend: Backend,
  { placed, exposure }: PlacedCloud,
  { shader: shaders, count, longest, samples, steps, work }: PlacedCurves,
  counters: Counters,
  inputs: Inputs,
): Workload {
  const shader = 'depth' in inputs ? shaders.occluded : shaders.plain;
  const allInputs = { ...placed.inputs(shader), ...inputs };
  const linesEach = backend.compute ? 1 : longest * steps;
  const most = Math.floor(MOST_LINES / linesEach);
  const weight = exposure.curveWeight / samples;
  return {
    key: shader.id,
    items: count,
    workPerItem: work / count + samples * Math.max(linesEach - longest, 0) * SETUP_WORK,
    record(span) {
      const end = span.first + span.count;
      for (let sample = 0; sample < samples; sample++) {
        const cloud = throughAperture(inputs.cloud as UniformValues, sample, samples);
        for (let first = span.first; first < end; first += most) {
          const lines = Math.min(most, end - first) * linesEach;
          counters.addLines(
            shader,
            { ...allInputs, cloud, curves: { first, longest, steps, weight } },
            lines,
            exposure.unit,
          );
        }
      }
    },
  };
}

/** The uniform `cloud`, seen from one of some places that cover the lens evenly. See `defocused` in `splat.wgsl`. */
function throughAperture(cloud: UniformValues, sample: number, samples: number): UniformValues {
  const { rows, blur } = cloud as Record<string, number[]>;
  const radius = samples > 1 ? Math.sqrt((sample + 0.5) / samples) : 0;
  const place = [radius * Math.cos(GOLDEN_ANGLE * sample), radius * Math.sin(GOLDEN_ANGLE * sample), 0, 0];
  const spread = (column: number): number => blur[1] * rows[12 + column] + (column === 3 ? blur[0] : 0);
  return { ...cloud, rows: rows.map((value, i) => value + place[i >> 2] * spread(i % 4)) };
}
