// All that only a picture with draws needs. It is loaded on first use.
import bandShader from '../../wgsl/render/band.wgsl?pass';
import bloom from '../../wgsl/render/show.wgsl?GLOW&BLOOM&SOLIDS&pass';
import litTiles from '../../wgsl/render/show.wgsl?GLOW&BLOOM&SOLIDS&TILED&pass';
import ink from '../../wgsl/render/show.wgsl?GLOW&INK&SOLIDS&pass';
import light from '../../wgsl/render/show.wgsl?GLOW&SOLIDS&pass';
import bare from '../../wgsl/render/show.wgsl?SOLIDS&pass';
import darkTiles from '../../wgsl/render/show.wgsl?SOLIDS&TILED&pass';
import countedBloom from '../../wgsl/render/show_counters.wgsl?BLOOM&SOLIDS&compute';
import countedInk from '../../wgsl/render/show_counters.wgsl?INK&SOLIDS&compute';
import countedLight from '../../wgsl/render/show_counters.wgsl?SOLIDS&compute';
import type { Backend, DrawTarget, PipelineSpec, Resource, Span, Texture } from '../gpu/backend.ts';
import type { Draw } from '../model/picture.ts';
import type { Finishes } from './finish.ts';
import { indexRun } from './indices.ts';
import type { Pacer } from './pacer.ts';
import type { PlacedLayer } from './placed-layer.ts';
import type { Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import type { Steps } from './steps.ts';

/** A triangle can cover many pixels, so a vertex counts as this many markers. */
const WORK_PER_VERTEX = 8;
/** Firefox on macOS drops a draw of over 10 million. */
const MOST_VERTICES = 2 ** 23;
/** The parts of a plan that the targets depend on. */
const SHAPING = ['width', 'height', 'rows', 'depthUse'] as const;

export const ON_SOLIDS: Finishes = {
  bare,
  tiles: [darkTiles, litTiles],
  light: { light, bloom, ink },
  counters: { light: countedLight, bloom: countedBloom, ink: countedInk },
};

/** Draws triangles. Multisampling takes much memory, so a big picture is drawn in bands of rows. */
export class Solids {
  private readonly target: DrawTarget;
  private readonly whole?: Texture;

  static pipelines({ draws, bands }: Plan): PipelineSpec[] {
    const pipelines = draws.map(({ shader, surface }): PipelineSpec => [shader, surface]);
    return bands.length > 1 ? [...pipelines, [bandShader, 'rgba8unorm']] : pipelines;
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    private readonly plan: Pick<Plan, (typeof SHAPING)[number]>,
  ) {
    const { width, height, rows, depthUse } = plan;
    this.target = backend.createDrawTarget(width, rows, depthUse);
    if (rows < height) this.whole = backend.createTexture(width, height, 'rgba8unorm');
  }

  /** Whether it can serve that plan too. */
  fits(plan: Plan): boolean {
    return SHAPING.every((part) => plan[part] === this.plan[part]);
  }

  /** The work of one band. */
  work(layers: readonly PlacedLayer[]): number {
    return inDrawingOrder(layers).reduce(
      (sum, [draw, placed]) =>
        sum + placed.count(draw.itemsAt, draw.items) * cornersPerItem(draw) * WORK_PER_VERTEX,
      0,
    );
  }

  /** `colour` is the whole picture once every band is drawn. `depth` is of this band alone. */
  *drawBand(
    layers: readonly PlacedLayer[],
    band: Span,
    progress: Progress,
  ): Steps<{ colour: Texture; depth?: Resource }> {
    const { target, whole } = this;
    const { height, rows } = this.plan;
    const crop = [height / rows, 1 - (height - 2 * band.first) / rows];
    target.clear();
    for (const [draw, placed] of inDrawingOrder(layers)) yield* this.draw(draw, placed, crop, progress);
    const { colour, depth } = target.resolve();
    if (whole) this.backend.pass(bandShader, whole, { band: { top: band.first }, source: colour }, band);
    return { colour: whole ?? colour, depth };
  }

  dispose(): void {
    this.target.dispose();
    this.whole?.dispose();
  }

  private *draw(draw: Draw, placed: PlacedLayer, crop: number[], progress: Progress): Steps {
    const { shader, surface, vertices } = draw;
    const items = placed.count(draw.itemsAt, draw.items);
    const { depthFromW, isMirrored } = placed;
    const inputs = placed.inputs(shader, draw.uniforms);
    const corners = cornersPerItem(draw);
    const run = draw.indices && indexRun(draw, isMirrored);
    // A slice must end on a whole triangle, which three items always do.
    const group = corners % 3 === 0 ? 1 : 3;
    const mostItems = run?.items ?? group * Math.max(Math.floor(MOST_VERTICES / (group * corners)), 1);
    const record = (groups: Span): void => {
      const end = Math.min((groups.first + groups.count) * group, items);
      for (let first = groups.first * group; first < end; first += mostItems) {
        const slice = { first, vertices, crop, depthFromW, isMirrored: isMirrored && !run };
        const count = Math.min(mostItems, end - first);
        this.target.draw(shader, surface, { ...inputs, items: slice }, count * corners, run?.indices);
      }
    };
    yield* this.pacer.steps(
      {
        key: shader.id,
        items: Math.ceil(items / group),
        workPerItem: group * corners * WORK_PER_VERTEX,
        record,
      },
      progress.next(items * corners * WORK_PER_VERTEX),
    );
  }
}

function cornersPerItem({ indices, vertices }: Draw): number {
  return indices?.length ?? vertices;
}

/**
 * Each layer keeps its own order. What it draws after its last opaque draw waits for the opaque draws of all
 * layers, which would otherwise paint over it even from behind.
 */
function inDrawingOrder(layers: readonly PlacedLayer[]): [Draw, PlacedLayer][] {
  const early: [Draw, PlacedLayer][] = [];
  const late: [Draw, PlacedLayer][] = [];
  for (const placed of layers) {
    const { draws = [] } = placed.layer;
    const lastOpaque = draws.findLastIndex(({ surface }) => surface === 'opaque');
    for (const [index, draw] of draws.entries()) (index <= lastOpaque ? early : late).push([draw, placed]);
  }
  return [...early, ...late];
}
