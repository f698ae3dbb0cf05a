import { TOLERANCE } from '../../wgsl/verbs/curves.wgsl?constants';
import type { CurveShaders } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import { clamp } from '../model/params.ts';
import type { Size } from './frame.ts';
import type { PlacedLayer } from './placed-layer.ts';
import type { Style } from './sampling.ts';

/** While there are fewer lines than this, curves get more steps on WebGL2, and more samples of a lens. */
const LINE_BUDGET = 2 ** 19;
const MOST_REPEATS = 64;
/** What finding a curve costs, in markers. A pixel of it costs about one. */
export const SETUP_WORK = 16;

/** The curves of one frame. */
export interface PlacedCurves {
  readonly shader: CurveShaders;
  /** The number of chains. */
  readonly count: number;
  readonly longest: number;
  /** How often each curve is drawn, through different places on the aperture. */
  readonly samples: number;
  /** The number of lines that WebGL2 cuts each curve into. */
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
  const { shader, longest } = curves;
  const count = placed.count(curves.count);
  const spare = clamp(Math.floor((style.samples * LINE_BUDGET) / (count * longest + 1)), {
    min: 1,
    max: MOST_REPEATS,
  });
  const steps = clamp(Math.ceil(Math.sqrt((curves.bend * pixelsPerUnit) / TOLERANCE)), {
    min: 1,
    max: spare,
  });
  const samples = style.hasLens ? spare : 1;
  // Once the cloud fills the view, curves that grow longer also leave it.
  const pixels = curves.typicalLength * Math.min(pixelsPerUnit, Math.sqrt((width * height) / area));
  const work = count * longest * samples * Math.ceil(SETUP_WORK + Math.min(pixels, width + height));
  return { shader, count, longest, samples, steps, work };
}
