import addLightShader from '../../wgsl/render/add_light.wgsl?pass';
import inkFromFloats from '../../wgsl/render/expose.wgsl?FLOATS&INK&pass';
import lightFromPlanes from '../../wgsl/render/expose.wgsl?FLOATS&PLANES&pass';
import tilesFromPlanes from '../../wgsl/render/expose.wgsl?FLOATS&PLANES&TILED&pass';
import lightFromFloats from '../../wgsl/render/expose.wgsl?FLOATS&pass';
import tilesFromFloats from '../../wgsl/render/expose.wgsl?FLOATS&TILED&pass';
import inkFromIntegers from '../../wgsl/render/expose.wgsl?INK&pass';
import lightFromIntegers from '../../wgsl/render/expose.wgsl?pass';
import tilesFromIntegers from '../../wgsl/render/expose.wgsl?TILED&pass';
import { BRIGHTEST_HALF_FLOAT } from '../../wgsl/render/exposure.wgsl?constants';
import type { Backend, Counted, CounterForm, Inputs, PipelineSpec, Span, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Spot } from './exposure.ts';
import type { Pacer } from './pacer.ts';
import type { PlacedCloud } from './placed-cloud.ts';
import type { Plan } from './plan.ts';
import type { Steps } from './steps.ts';

const EXPOSE_LIGHT = { integers: lightFromIntegers, floats: lightFromFloats, planes: lightFromPlanes };
const EXPOSE_TILES = { integers: tilesFromIntegers, floats: tilesFromFloats, planes: tilesFromPlanes };

/** For light whose spots are finished already. */
const NO_BLUR: Spot = { reach: 1, falloff: 0, peak: 1 };

/**
 * A picture of the clouds' light or ink, for a last pass that cannot read their counters. The blur along a row
 * happens inside a band, and the blur down a column after all are done, so bands need no margins.
 */
export class Spots {
  /** The light, blurred along rows only. */
  private readonly light: Texture;
  /** Finished spots, if the plan sums them. Otherwise the last pass finishes them, which is cheaper. */
  private readonly sum?: Texture;

  static pipelines(backend: Backend, plan: Plan): PipelineSpec[] {
    const { layouts, sumsSpots, clouds } = plan;
    const forms = layouts.flatMap((layout) => backend.counterForms(layout));
    const pipelines = forms.map((form): PipelineSpec => [chooseShader(form, plan), 'rgba16float']);
    if (sumsSpots) pipelines.push([addLightShader, 'rgba16float']);
    if (clouds.length > 1) pipelines.push([addLightShader, 'additive']);
    return pipelines;
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    private readonly plan: Plan,
  ) {
    const { width, height, sumsSpots } = plan;
    this.light = backend.createTexture(width, height, 'rgba16float');
    if (sumsSpots) this.sum = backend.createTexture(width, height, 'rgba16float');
  }

  /** `inputs` are those of `wgsl/render/exposure.wgsl`. */
  *exposeBand({ exposure }: PlacedCloud, { form }: Counted, inputs: Inputs, band: Span): Steps {
    const { backend, light, plan } = this;
    const shader = chooseShader(form, plan);
    yield* this.pacer.steps({
      key: shader.id,
      items: band.count,
      workPerItem: light.width * exposure.spot.reach,
      record({ first, count }) {
        const rows = { first: band.first + first, count };
        if (plan.route === 'tiles') backend.tiles?.([shader], light, inputs, rows);
        else backend.pass(shader, light, inputs, rows);
      },
    });
  }

  /** Adds the cloud numbered `index` to the sum, once all its bands are exposed. */
  *finishCloud({ exposure: { spot } }: PlacedCloud, index: number, clouds: number): Steps {
    const { backend, light, sum } = this;
    if (!sum) return;
    const inputs = { light, spot, share: { brightest: BRIGHTEST_HALF_FLOAT / clouds } };
    yield* this.pacer.steps({
      key: addLightShader.id,
      items: sum.height,
      workPerItem: sum.width * spot.reach,
      record: (rows) => backend[index === 0 ? 'pass' : 'add'](addLightShader, sum, inputs, rows),
    });
  }

  /** The inputs of `wgsl/render/column_blur.wgsl`, given the first cloud. */
  result({ exposure }: PlacedCloud): { light: Texture; spot: Spot } {
    return this.sum ? { light: this.sum, spot: NO_BLUR } : { light: this.light, spot: exposure.spot };
  }

  dispose(): void {
    this.light.dispose();
    this.sum?.dispose();
  }
}

function chooseShader(form: CounterForm, { style, route }: Plan): Shader {
  if (style.isInk) return form === 'integers' ? inkFromIntegers : inkFromFloats;
  return (route === 'tiles' ? EXPOSE_TILES : EXPOSE_LIGHT)[form];
}
