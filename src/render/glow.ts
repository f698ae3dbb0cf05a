import exposeShader from '../../wgsl/render/expose.wgsl?pass';
import type { Backend, Counters, Inputs, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Cloud } from '../model/cloud.ts';
import { Bloom, bloomShader } from './bloom.ts';
import { type Exposure, exposureFor, sharesMarkers } from './exposure.ts';
import type { Frame } from './frame.ts';
import type { Pacer, Watcher } from './pacer.ts';

function shaderOf(cloud: Cloud): Shader {
  return sharesMarkers(cloud) ? cloud.shader.shared : cloud.shader.single;
}

/**
 * Turns a cloud into light. Tiles are bands of whole rows: the blur along a row happens inside one, and
 * the blur down a column after all are done, so they need no margins.
 */
export class Glow {
  private readonly counters: Counters;
  private readonly light: Texture;
  private readonly bloom: Bloom;
  /** The frame that the counters hold the whole of, if any. */
  private counted?: { frame: Frame; unit: number };

  static async compile(backend: Backend, cloud: Cloud): Promise<void> {
    await Promise.all([
      backend.compile(shaderOf(cloud), 'counters'),
      backend.compile(exposeShader, 'rgba16float'),
      backend.compile(bloomShader, 'rgba16float'),
    ]);
  }

  constructor(
    private readonly backend: Backend,
    private readonly pacer: Pacer,
    width: number,
    height: number,
    readonly sharesMarkers: boolean,
  ) {
    this.counters = backend.createCounters(width, height, sharesMarkers);
    this.light = backend.createTexture(width, height, 'rgba16float');
    this.bloom = new Bloom(backend, width, height);
  }

  /** Returns the inputs of `wgsl/render/tone.wgsl`. Given `hits`, it fills them in, tile by tile. */
  async draw(
    cloud: Cloud,
    frame: Frame,
    inputs: Inputs,
    watch: Watcher,
    hits?: Uint32Array,
  ): Promise<Inputs & Pick<Exposure, 'spot'>> {
    const { backend, counters, light } = this;
    const bandRows = counters.rows;
    const { width, height } = light;
    const { echoes, echoWeight, unit, gain, spot } = exposureFor(cloud, frame);
    this.counted = undefined;
    for (let top = 0; top < height; top += bandRows) {
      const rows = Math.min(bandRows, height - top);
      const tile = {
        ...inputs,
        cloud: { top, bottom: top + rows, rows: bandRows, trail: cloud.trail, echoWeight },
      };
      counters.clear();
      await this.pacer.run(
        {
          // Trails and shared colours cost more a marker, so they are measured apart.
          key: `${shaderOf(cloud).label} ${echoes > 1} ${unit > 1}`,
          items: cloud.count,
          workPerItem: echoes,
          record: (markers) => counters.add(shaderOf(cloud), tile, { ...markers, echoes, unit }),
        },
        (done) => watch((top + done * rows) / height),
      );
      await this.pacer.run({
        key: exposeShader.label,
        items: rows,
        workPerItem: width * spot.reach,
        record({ first, count }) {
          const exposing = { counters: counters.resolve(), exposure: { gain, top, width }, spot };
          backend.pass(exposeShader, light, exposing, { first: top + first, count });
        },
      });
      hits?.set((await this.readCounters(unit)).subarray(0, rows * width), top * width);
    }
    if (bandRows === height) this.counted = { frame, unit };
    return { light, halo: this.bloom.draw(light), spot };
  }

  /** The markers in each pixel, if the counters still hold all of this frame. */
  async hitsOf(frame: Frame): Promise<Uint32Array | undefined> {
    return this.counted?.frame === frame ? this.readCounters(this.counted.unit) : undefined;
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
