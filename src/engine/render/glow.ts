import exposeShader from '../../../wgsl/render/expose.wgsl?pass';
import type { Backend, Counters, Inputs, Texture } from '../../gpu/backend.ts';
import type { Cloud } from '../scene.ts';
import { Bloom, bloomShader } from './bloom.ts';
import { exposureFor } from './exposure.ts';
import type { Pacer, Watcher } from './pacer.ts';
import type { Shot } from './shot.ts';

/** Enough for a 4K screen in one tile, and within a 128 MiB binding. */
const MOST_TILE_PIXELS = 2 ** 23;

/**
 * Turns a cloud into light. Tiles are bands of whole rows: the blur along a row happens inside one, and
 * the blur down a column after all are done, so they need no margins.
 */
export class Glow {
  private readonly tileRows: number;
  private readonly counters: Counters;
  private readonly light: Texture;
  private readonly bloom: Bloom;
  /** The shot that the counters hold the whole of, if any. */
  private counted?: { shot: Shot; unit: number };

  static async compile(backend: Backend, cloud: Cloud): Promise<void> {
    await Promise.all([
      backend.compile(cloud.shader, 'counters'),
      backend.compile(exposeShader, 'rgba16float'),
      backend.compile(bloomShader, 'rgba16float'),
    ]);
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    width: number,
    height: number,
  ) {
    this.tileRows = Math.ceil(height / Math.ceil((width * height) / MOST_TILE_PIXELS));
    this.counters = backend.createCounters(width, this.tileRows);
    this.light = backend.createTexture(width, height, 'rgba16float');
    this.bloom = new Bloom(backend, width, height);
  }

  /** Returns the inputs of `wgsl/render/tone.wgsl`. Given `hits`, it fills them in, tile by tile. */
  async draw(cloud: Cloud, shot: Shot, inputs: Inputs, watch: Watcher, hits?: Uint32Array): Promise<Inputs> {
    const { backend, counters, light, tileRows } = this;
    const { width, height } = light;
    const { echoes, echoWeight, unit, gain, spot } = exposureFor(cloud, shot);
    this.counted = undefined;
    for (let top = 0; top < height; top += tileRows) {
      const rows = Math.min(tileRows, height - top);
      const tile = {
        ...inputs,
        cloud: { top, bottom: top + rows, rows: tileRows, trail: cloud.trail, echoWeight },
      };
      counters.clear();
      await this.pacer.run(
        {
          // Trails and shared colours cost more a marker, so they are measured apart.
          key: `${cloud.shader.label} ${echoes > 1} ${unit > 1}`,
          items: cloud.count,
          workPerItem: echoes,
          record: (markers) => counters.add(cloud.shader, tile, { ...markers, echoes, unit }),
        },
        (done) => watch((top + done * rows) / height),
      );
      const exposing = { counters: counters.resolve(), exposure: { gain, top, width }, spot };
      backend.pass(exposeShader, light, exposing, { first: top, count: rows });
      hits?.set((await this.readCounters(unit)).subarray(0, rows * width), top * width);
    }
    if (tileRows === height) this.counted = { shot, unit };
    return { light, halo: this.bloom.draw(light), spot };
  }

  /** The markers in each pixel, if the counters still hold all of this shot. */
  async hitsOf(shot: Shot): Promise<Uint32Array | undefined> {
    return this.counted?.shot === shot ? this.readCounters(this.counted.unit) : undefined;
  }

  dispose(): void {
    this.counters.dispose();
    this.light.dispose();
    this.bloom.dispose();
  }

  private async readCounters(unit: number): Promise<Uint32Array> {
    return (await this.counters.read()).map((sum) => sum / unit);
  }
}
