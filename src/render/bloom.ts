import bloomShader from '../../wgsl/render/bloom.wgsl?pass';
import type { Backend, Texture } from '../gpu/backend.ts';
import type { Size } from './frame.ts';

export { bloomShader };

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

  constructor(
    private readonly backend: Backend,
    width: number,
    height: number,
  ) {
    const shortSide = Math.min(width, height);
    const sides = [...HALO_SIDES];
    // Four bilinear taps can shrink a picture four times.
    while (4 * sides[0] < shortSide) sides.unshift(2 * sides[0]);
    const createLevel = (side: number): Texture => {
      const scale = Math.min(side / shortSide, 1);
      return backend.createTexture(Math.ceil(width * scale), Math.ceil(height * scale), 'rgba16float');
    };
    this.down = sides.map(createLevel);
    this.up = HALO_SIDES.slice(0, -1).map(createLevel);
  }

  draw(light: Texture): Texture {
    let source = light;
    const step = (target: Texture, detail: Texture, detailShare: number): void => {
      const pixel = [1 / target.width, 1 / target.height];
      const bloom = { pixel, spread: [1 / source.width, 1 / source.height], detailShare };
      this.backend.pass(bloomShader, target, { bloom, source, detail });
      source = target;
    };
    for (const level of this.down) step(level, source, 0);
    for (let level = this.up.length - 1; level >= 0; level--)
      step(this.up[level], this.down[this.down.length - HALO_SIDES.length + level], DETAIL_SHARE);
    return source;
  }

  dispose(): void {
    for (const texture of [...this.down, ...this.up]) texture.dispose();
  }
}
