import blocksShader from '../../wgsl/render/blocks.wgsl?compute';
import { WORKGROUP_SIDE } from '../../wgsl/render/blocks.wgsl?constants';
import downShader from '../../wgsl/render/bloom.wgsl?pass';
import upShader from '../../wgsl/render/bloom.wgsl?UP&pass';
import type { Backend, Inputs, PipelineSpec, Texture } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Size } from './frame.ts';
import type { Plan } from './plan.ts';

/** The short sides of the levels that make the halo. They are fixed, so it is the same share of any picture. */
const HALO_SIDES = [90, 45, 22];
const DETAIL_SHARE = 0.45;

/** Whether the shape of a spot this many CSS pixels wide would show in its halo. */
export function showsInHalo(diameter: number, { width, height, pixelRatio }: Size): boolean {
  return diameter * pixelRatio > Math.max(Math.min(width, height) / HALO_SIDES[0], 3);
}

/** A wide, soft halo round bright light, made on a pyramid of ever smaller textures. */
export class Bloom {
  private readonly down: Texture[];
  private readonly up: Texture[];
  /** Where the pyramid starts if it is made from counters, and how many pixels wide each block is. */
  private readonly blocks?: { readonly texture: Texture; readonly side: number };

  static pipelines({ showsCounters }: Plan): PipelineSpec[] {
    const shaders = [downShader, upShader, ...(showsCounters ? [blocksShader] : [])];
    return shaders.map((shader) => [shader, 'rgba16float']);
  }

  constructor(
    private readonly backend: Backend,
    private readonly plan: Pick<Plan, 'width' | 'height' | 'showsCounters'>,
  ) {
    const { width, height, showsCounters } = plan;
    const shortSide = Math.min(width, height);
    const createLevel = (scale: number): Texture =>
      backend.createTexture(Math.ceil(width / scale), Math.ceil(height / scale), 'rgba16float');
    const sides = [...HALO_SIDES];
    if (showsCounters) {
      // Bigger blocks would make a marker's halo move in steps.
      const side = Math.max(Math.round(shortSide / (2 * sides[0])), 1);
      this.blocks = { texture: createLevel(side), side };
    } else {
      // Four bilinear taps can shrink a picture four times.
      while (4 * sides[0] < shortSide) sides.unshift(2 * sides[0]);
    }
    const withSide = (side: number): Texture => createLevel(Math.max(shortSide / side, 1));
    this.down = sides.map(withSide);
    this.up = HALO_SIDES.slice(0, -1).map(withSide);
  }

  fromLight(light: Texture): Texture {
    return this.draw(light, [1, 1]);
  }

  /** `inputs` are those of `wgsl/render/exposure.wgsl`. */
  fromCounters(inputs: Inputs): Texture {
    const { texture, side } = this.blocks as NonNullable<Bloom['blocks']>;
    const { width, height } = texture;
    this.backend.compute?.(blocksShader, texture, { ...inputs, blocks: { side } }, [
      Math.ceil(width / WORKGROUP_SIDE),
      Math.ceil(height / WORKGROUP_SIDE),
    ]);
    return this.draw(texture, [this.plan.width / (width * side), this.plan.height / (height * side)]);
  }

  dispose(): void {
    for (const texture of [...this.down, ...this.up, this.blocks?.texture]) texture?.dispose();
  }

  /** The picture takes up this `extent` of the texture, whose last blocks may reach past it. */
  private draw(start: Texture, extent: readonly number[]): Texture {
    let source = start;
    const step = (shader: Shader, target: Texture, detail = source, detailShare = [0, 0, 0, 0]): void => {
      const [across, down] = source === start ? extent : [1, 1];
      const pixel = [across / target.width, down / target.height];
      const bloom = { pixel, spread: [1 / source.width, 1 / source.height], detailShare };
      this.backend.pass(shader, target, { bloom, source, detail });
      source = target;
    };
    for (const level of this.down) step(downShader, level);
    const [fine, middle] = this.down.slice(-HALO_SIDES.length);
    // The coarsest level's alpha is left out, since no spot reaches that far.
    step(upShader, this.up[1], middle, [DETAIL_SHARE, DETAIL_SHARE, DETAIL_SHARE, 1]);
    step(upShader, this.up[0], fine, [DETAIL_SHARE, DETAIL_SHARE, DETAIL_SHARE, DETAIL_SHARE]);
    return source;
  }
}
