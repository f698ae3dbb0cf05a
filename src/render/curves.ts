// Draws a cloud's curves into its counters.
import { TOLERANCE } from '../../wgsl/verbs/curves.wgsl?constants';
import { type Backend, type Counters, type Inputs, MOST_LINES, type UniformValues } from '../gpu/backend.ts';
import type { CurveShaders } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import { clamp } from '../model/params.ts';
import type { Size } from './frame.ts';
import type { Workload } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { PlacedLayer } from './placed-layer.ts';
import type { Style } from './sampling.ts';

/** While there are fewer lines than this, curves get more steps on WebGL2, and more samples of a lens. */
const LINE_BUDGET = 2 ** 19;
const MOST_REPEATS = 64;
const GOLDEN_ANGLE = 2.39996;
/** What finding a curve costs, in markers. A pixel of it costs about one. */
const SETUP_WORK = 16;

/** The curves of one frame. */
export interface PlacedCurves {
  readonly shader: CurveShaders;
  readonly count: number;
  /** How often each is drawn, through different places on the aperture. */
  readonly samples: number;
  /** The lines of each, on WebGL2. */
  readonly steps: number;
  readonly work: number;
}

export function placeCurves(
  { curves, area }: Cloud,
  placed: PlacedLayer,
  { width, height }: Size,
  style: Style,
): PlacedCurves | undefined {
  if (!curves) return undefined;
  const { pixelsPerUnit } = placed;
  const count = placed.count(curves.count);
  const spare = clamp(Math.floor((style.samples * LINE_BUDGET) / (count + 1)), { min: 1, max: MOST_REPEATS });
  const steps = clamp(Math.ceil(Math.sqrt((curves.bend * pixelsPerUnit) / TOLERANCE)), {
    min: 1,
    max: spare,
  });
  const samples = style.hasLens ? spare : 1;
  // Once the cloud fills the view, curves that grow longer also leave it.
  const pixels = curves.typicalLength * Math.min(pixelsPerUnit, Math.sqrt((width * height) / area));
  const work = count * samples * Math.ceil(SETUP_WORK + Math.min(pixels, width + height));
  return { shader: curves.shader, count, samples, steps, work };
}

/** `inputs` are the uniform `cloud`, and the solids' `depth` if there is any. */
export function drawingCurves(
  backend: Backend,
  { placed, exposure }: PlacedCloud,
  { shader: shaders, count, samples, steps, work }: PlacedCurves,
  counters: Counters,
  inputs: Inputs,
): Workload {
  const shader = 'depth' in inputs ? shaders.occluded : shaders.plain;
  const allInputs = { ...placed.inputs(shader), ...inputs };
  const linesEach = backend.compute ? 1 : steps;
  const most = Math.floor(MOST_LINES / linesEach);
  const weight = exposure.curveWeight / samples;
  return {
    key: shader.id,
    items: count,
    workPerItem: work / count + samples * (linesEach - 1) * SETUP_WORK,
    record(span) {
      const end = span.first + span.count;
      for (let sample = 0; sample < samples; sample++) {
        const cloud = throughAperture(inputs.cloud as UniformValues, sample, samples);
        for (let first = span.first; first < end; first += most) {
          const lines = Math.min(most, end - first) * linesEach;
          counters.addLines(
            shader,
            { ...allInputs, cloud, curves: { first, steps, weight } },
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
