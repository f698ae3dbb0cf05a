import { formatNumber } from '../../../model/params.ts';
import { checkSize } from '../../file-size.ts';

const MOST_BYTES = 500e6;

const LIMITS = {
  triangles: 5e6,
  points: 10e6,
  /** Each copy of each of a mesh's primitives is one. */
  parts: 500_000,
  textures: 1000,
  /** Compression and sparse accessors let a small file stand for any amount. */
  'numbers once it is unpacked': 100e6,
};

export function checkModelSize({ size }: Blob): void {
  checkSize('A model', size, MOST_BYTES);
}

export function checkCount(count: number, things: keyof typeof LIMITS): void {
  if (count > LIMITS[things])
    throw new RangeError(
      `A shape's source can have at most ${formatNumber(LIMITS[things])} ${things}, and this one has more. Simplify it.`,
    );
}
