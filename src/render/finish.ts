// The last pass, which puts together what a picture has.
import bloom from '../../wgsl/render/show.wgsl?GLOW&BLOOM&pass';
import litTiles from '../../wgsl/render/show.wgsl?GLOW&BLOOM&TILED&pass';
import ink from '../../wgsl/render/show.wgsl?GLOW&INK&pass';
import light from '../../wgsl/render/show.wgsl?GLOW&pass';
import bare from '../../wgsl/render/show.wgsl?pass';
import darkTiles from '../../wgsl/render/show.wgsl?TILED&pass';
import countedBloom from '../../wgsl/render/show_counters.wgsl?BLOOM&compute';
import countedLight from '../../wgsl/render/show_counters.wgsl?compute';
import { LONGEST_REACH, RUN, WORKGROUP_SIZE } from '../../wgsl/render/show_counters.wgsl?constants';
import countedInk from '../../wgsl/render/show_counters.wgsl?INK&compute';
import type { Backend, Inputs, Span, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Spot } from './exposure.ts';
import type { Workload } from './pacer.ts';
import type { Plan, ScreenRoute } from './plan.ts';
import type { Style } from './sampling.ts';

/** The last pass for each route and style, and for a picture that is `bare` of clouds. */
export interface Finishes extends Record<'light' | 'counters', Record<'light' | 'bloom' | 'ink', Shader>> {
  readonly bare: Shader;
  readonly tiles: readonly [dark: Shader, lit: Shader];
}

const ON_BACKDROP: Finishes = {
  bare,
  tiles: [darkTiles, litTiles],
  light: { light, bloom, ink },
  counters: { light: countedLight, bloom: countedBloom, ink: countedInk },
};

export function chooseFinish(
  hasClouds: boolean,
  route: ScreenRoute,
  { isInk, hasBloom }: Style,
  finishes = ON_BACKDROP,
): readonly Shader[] {
  if (!hasClouds) return [finishes.bare];
  if (route === 'tiles') return finishes.tiles;
  const shining = hasBloom ? 'bloom' : 'light';
  return [finishes[route][isInk ? 'ink' : shining]];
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
