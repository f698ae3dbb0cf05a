// The last pass, which puts together what a picture has.
import bloom from '../../wgsl/render/show.wgsl?GLOW&BLOOM&pass';
import bloomOnSolids from '../../wgsl/render/show.wgsl?GLOW&BLOOM&SOLIDS&pass';
import litTilesOnSolids from '../../wgsl/render/show.wgsl?GLOW&BLOOM&SOLIDS&TILED&pass';
import litTiles from '../../wgsl/render/show.wgsl?GLOW&BLOOM&TILED&pass';
import ink from '../../wgsl/render/show.wgsl?GLOW&INK&pass';
import inkOnSolids from '../../wgsl/render/show.wgsl?GLOW&INK&SOLIDS&pass';
import light from '../../wgsl/render/show.wgsl?GLOW&pass';
import lightOnSolids from '../../wgsl/render/show.wgsl?GLOW&SOLIDS&pass';
import backdrop from '../../wgsl/render/show.wgsl?pass';
import solids from '../../wgsl/render/show.wgsl?SOLIDS&pass';
import darkTilesOnSolids from '../../wgsl/render/show.wgsl?SOLIDS&TILED&pass';
import darkTiles from '../../wgsl/render/show.wgsl?TILED&pass';
import countedBloom from '../../wgsl/render/show_counters.wgsl?BLOOM&compute';
import countedBloomOnSolids from '../../wgsl/render/show_counters.wgsl?BLOOM&SOLIDS&compute';
import countedLight from '../../wgsl/render/show_counters.wgsl?compute';
import { LONGEST_REACH, RUN, WORKGROUP_SIZE } from '../../wgsl/render/show_counters.wgsl?constants';
import countedInk from '../../wgsl/render/show_counters.wgsl?INK&compute';
import countedInkOnSolids from '../../wgsl/render/show_counters.wgsl?INK&SOLIDS&compute';
import countedLightOnSolids from '../../wgsl/render/show_counters.wgsl?SOLIDS&compute';
import type { Backend, Inputs, Span, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Spot } from './exposure.ts';
import type { Workload } from './pacer.ts';
import type { Plan, Route } from './plan.ts';
import type { Style } from './sampling.ts';

/** Each without solids, and with them. */
const FROM_LIGHT = { light: [light, lightOnSolids], bloom: [bloom, bloomOnSolids], ink: [ink, inkOnSolids] };
const FROM_COUNTERS = {
  light: [countedLight, countedLightOnSolids],
  bloom: [countedBloom, countedBloomOnSolids],
  ink: [countedInk, countedInkOnSolids],
};

interface Traits {
  readonly hasClouds: boolean;
  readonly hasSolids: boolean;
  readonly route: Route;
}

export function chooseFinish(traits: Traits, { isInk, hasBloom }: Style): Shader[] {
  const { hasClouds, hasSolids, route } = traits;
  if (!hasClouds) return [hasSolids ? solids : backdrop];
  if (route === 'tiles') return hasSolids ? [darkTilesOnSolids, litTilesOnSolids] : [darkTiles, litTiles];
  const shaders = route === 'counters' ? FROM_COUNTERS : FROM_LIGHT;
  const shining = hasBloom ? shaders.bloom : shaders.light;
  return [(isInk ? shaders.ink : shining)[Number(hasSolids)]];
}

/** The work of drawing a plan's last pass to `target`, or without one to the screen. */
export function finishing(backend: Backend, plan: Plan, inputs: Inputs, target?: Texture): Workload {
  const { route, width, height } = plan;
  const [finish] = plan.finish;
  const spot = inputs.spot as Spot | undefined;
  const draw = (rows: Span): void => {
    if (route === 'counters') {
      const workgroups = [Math.ceil(width / WORKGROUP_SIZE), Math.ceil(rows.count / RUN)] as const;
      const allInputs = { ...inputs, ...columnInputs(spot as Spot, rows) };
      backend.compute?.(finish, target ?? { width, height }, allInputs, workgroups);
    } else if (route === 'tiles') {
      backend.tiles?.(plan.finish, target ?? { width, height }, inputs, rows);
    } else if (target) {
      backend.pass(finish, target, inputs, rows);
    } else {
      backend.present(finish, width, height, inputs);
    }
  };
  const workPerRow = width * (spot?.reach ?? 1);
  if (target) return { key: finish.id, items: height, workPerItem: workPerRow, record: draw };
  // A canvas is shown as soon as the task ends, so a pass to it cannot be cut.
  return {
    key: finish.id,
    items: 1,
    workPerItem: height * workPerRow,
    record: () => draw({ first: 0, count: height }),
  };
}

/** As in `wgsl/render/show_counters.wgsl`. The plan has made sure that nothing shows beyond `LONGEST_REACH`. */
function columnInputs({ peak, falloff, reach: fullReach }: Spot, { first, count }: Span): Inputs {
  const reach = Math.min(fullReach, LONGEST_REACH);
  const weights = Array.from({ length: 4 * Math.ceil((2 * LONGEST_REACH + 1) / 4) }, (_, tap) =>
    tap > 2 * reach ? 0 : peak * falloff ** ((tap - reach) ** 2),
  );
  return { spot: { peak, falloff, reach }, column: { weights, first, end: first + count } };
}
