import showGlow from '../../../wgsl/render/show_glow.wgsl?pass';
import showSolids from '../../../wgsl/render/show_solids.wgsl?pass';
import type { Backend, Inputs, Stage, Texture } from '../../gpu/backend.ts';
import type { Shader } from '../../gpu/shader.ts';
import type { Draw, Picture } from '../scene.ts';
import { sharesMarkers } from './exposure.ts';
import { Glow } from './glow.ts';
import { Pacer, type Watcher } from './pacer.ts';
import { inputsOf, type Shot, type Size } from './shot.ts';

export interface DrawOptions {
  /** An `rgba8unorm` texture to draw to, in place of the screen. */
  readonly target?: Texture;
  readonly watch?: Watcher;
  /** Receives the number of markers in each pixel. */
  readonly hits?: Uint32Array;
}

/** Firefox on macOS drops a draw without attributes past 10 million vertices. */
const MOST_VERTICES = 2 ** 23;

/** The engine's core: it draws shots on a back end, and touches no DOM. One call runs at a time. */
export class Renderer {
  readonly pacer: Pacer;
  private glow?: Glow;
  private stage?: Stage;
  private width = 0;
  private height = 0;

  static async on(backend: Backend): Promise<Renderer> {
    const renderer = new Renderer(backend);
    await renderer.pacer.calibrate();
    return renderer;
  }

  private constructor(readonly backend: Backend) {
    this.pacer = new Pacer(() => backend.submit());
  }

  /** Compiles and allocates all that the picture needs and frees the rest, or fails and changes nothing. */
  async prepare(picture: Picture, { width, height }: Size, output: 'screen' | 'rgba8unorm'): Promise<void> {
    const { backend } = this;
    const { cloud, draws } = picture;
    await Promise.all([
      backend.compile(finishOf(picture), output),
      cloud && Glow.compile(backend, cloud),
      ...(draws ?? []).map(({ shader, surface }) => backend.compile(shader, surface)),
    ]);

    // What is replaced is freed last, so that it still works if memory runs out.
    const isResized = width !== this.width || height !== this.height;
    const shares = cloud !== undefined && sharesMarkers(cloud);
    const keptGlow = isResized || shares !== this.glow?.sharesMarkers ? undefined : this.glow;
    const glow = cloud && (keptGlow ?? new Glow(backend, this.pacer, width, height, shares));
    const stage = draws && ((isResized ? undefined : this.stage) ?? backend.createStage(width, height));
    const held = new Set([this.glow, this.stage, glow, stage]);
    try {
      await backend.checkAllocations();
      Object.assign(this, { glow, stage, width, height });
    } finally {
      for (const part of held) if (part !== this.glow && part !== this.stage) part?.dispose();
    }
  }

  /** Resolves when the whole frame is queued, with a promise for the GPU finishing it. */
  async draw(
    shot: Shot,
    { target, watch = () => {}, hits }: DrawOptions = {},
  ): Promise<{ finished: Promise<void> }> {
    const { backend, glow, stage, width, height } = this;
    const { cloud, draws } = shot.picture;
    await this.pacer.room();
    let inputs = inputsOf(shot);
    if (draws && stage) inputs = { ...inputs, solids: await this.drawSolids(stage, draws, inputs, watch) };
    if (cloud && glow) inputs = { ...inputs, ...(await glow.draw(cloud, shot, inputs, watch, hits)) };

    inputs = {
      ...inputs,
      screen: { size: [width, height], isBottomUp: !target && backend.screenIsBottomUp },
    };
    const finish = finishOf(shot.picture);
    await this.pacer.run({
      key: finish.label,
      // A canvas is shown as soon as the task ends, so this pass cannot be cut.
      items: 1,
      workPerItem: width * height,
      record: () =>
        target ? backend.pass(finish, target, inputs) : backend.present(finish, width, height, inputs),
    });
    return { finished: this.pacer.submit() };
  }

  /** The markers in each pixel of a shot, if it was the last one drawn and took only one tile. */
  async hitsOf(shot: Shot): Promise<Uint32Array | undefined> {
    return this.glow?.hitsOf(shot);
  }

  private async drawSolids(
    stage: Stage,
    draws: readonly Draw[],
    inputs: Inputs,
    watch: Watcher,
  ): Promise<Texture> {
    const allVertices = draws.reduce((sum, { items, vertices }) => sum + items * vertices, 0);
    let verticesDone = 0;
    stage.clear();
    for (const { shader, surface, items, vertices } of draws) {
      const most = Math.floor(MOST_VERTICES / vertices);
      await this.pacer.run(
        {
          key: shader.label,
          items,
          workPerItem: vertices,
          record(span) {
            for (let first = span.first, end = first + span.count; first < end; first += most) {
              stage.draw(
                shader,
                surface,
                { ...inputs, items: { first, vertices } },
                Math.min(most, end - first) * vertices,
              );
            }
          },
        },
        (done) => watch((verticesDone + done * items * vertices) / allVertices),
      );
      verticesDone += items * vertices;
    }
    return stage.resolve();
  }
}

function finishOf({ cloud }: Picture): Shader {
  return cloud ? showGlow : showSolids;
}
