import bandShader from '../../wgsl/render/band.wgsl?pass';
import type { Backend, DrawTarget, Inputs, Texture } from '../gpu/backend.ts';
import type { Draw } from '../model/picture.ts';
import { bandRows } from './bands.ts';
import type { Pacer, Watcher } from './pacer.ts';

/**
 * A triangle can cover many pixels, so a vertex counts as this many markers. That also keeps a draw under
 * the 10 million vertices past which Firefox on macOS drops it.
 */
const WORK_PER_VERTEX = 8;

/** Draws triangles. Multisampling takes much memory, so a big picture is drawn in bands of rows. */
export class Solids {
  private readonly rows: number;
  private readonly stage: DrawTarget;
  private readonly whole?: Texture;

  static async compile(
    backend: Backend,
    draws: readonly Draw[],
    width: number,
    height: number,
  ): Promise<void> {
    await Promise.all(draws.map(({ shader, surface }) => backend.compile(shader, surface)));
    if (bandRows(width, height) < height) await backend.compile(bandShader, 'rgba8unorm');
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    width: number,
    private readonly height: number,
    readonly isFlat: boolean,
  ) {
    this.rows = bandRows(width, height);
    this.stage = backend.createDrawTarget(width, this.rows, isFlat);
    if (this.rows < height) this.whole = backend.createTexture(width, height, 'rgba8unorm');
  }

  async draw(draws: readonly Draw[], inputs: Inputs, watch: Watcher): Promise<Texture> {
    const { stage, rows, height, whole } = this;
    const allVertices =
      Math.ceil(height / rows) * draws.reduce((sum, { items, vertices }) => sum + items * vertices, 0);
    let verticesDone = 0;
    for (let top = 0; top < height; top += rows) {
      const crop = [height / rows, 1 - (height - 2 * top) / rows];
      stage.clear();
      for (const { shader, surface, items, vertices, uniforms } of draws) {
        await this.pacer.run(
          {
            key: shader.label,
            items,
            workPerItem: vertices * WORK_PER_VERTEX,
            record: ({ first, count }) =>
              stage.draw(
                shader,
                surface,
                { ...inputs, ...uniforms, items: { first, vertices, crop } },
                count * vertices,
              ),
          },
          (done) => watch((verticesDone + done * items * vertices) / allVertices),
        );
        verticesDone += items * vertices;
      }
      if (whole) {
        this.backend.pass(
          bandShader,
          whole,
          { band: { top }, source: stage.resolve() },
          { first: top, count: Math.min(rows, height - top) },
        );
      }
    }
    return whole ?? stage.resolve();
  }

  dispose(): void {
    this.stage.dispose();
    this.whole?.dispose();
  }
}
