import bloomShader from '../../../wgsl/render/bloom.wgsl?pass';
import type { Backend, Texture } from '../../gpu/backend.ts';

export { bloomShader };

/** The ladder ends at about this many pixels, so the halo is the same share of any picture. */
const SMALLEST_SIDE = 24;
const DETAIL_SHARE = 0.45;

/** A wide, soft halo round bright light, made on a ladder of ever smaller textures. */
export class Bloom {
  private readonly down: Texture[] = [];
  private readonly up: Texture[];

  constructor(
    private readonly backend: Backend,
    width: number,
    height: number,
  ) {
    for (let shrink = 4; shrink <= 8 || Math.min(width, height) / shrink > SMALLEST_SIDE / 2; shrink *= 2) {
      this.down.push(
        backend.createTexture(Math.ceil(width / shrink), Math.ceil(height / shrink), 'rgba16float'),
      );
    }
    this.up = this.down
      .slice(1, -1)
      .map((rung) => backend.createTexture(rung.width, rung.height, rung.format));
  }

  draw(light: Texture): Texture {
    let source = light;
    const step = (target: Texture, detail: Texture, detailShare: number): void => {
      const pixel = [1 / target.width, 1 / target.height];
      const bloom = { pixel, spread: [1 / source.width, 1 / source.height], detailShare };
      this.backend.pass(bloomShader, target, { bloom, source, detail });
      source = target;
    };
    for (const rung of this.down) step(rung, source, 0);
    for (let rung = this.up.length - 1; rung >= 0; rung--)
      step(this.up[rung], this.down[rung + 1], DETAIL_SHARE);
    return source;
  }

  dispose(): void {
    for (const texture of [...this.down, ...this.up]) texture.dispose();
  }
}
