import { formatNumber } from '../../../model/params.ts';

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

export function checkBytes({ size }: Blob): void {
  if (size > MOST_BYTES)
    throw new RangeError(
      `A model can be at most ${MOST_BYTES / 1e6} MB, and this one is ${Math.ceil(size / 1e6)} MB.`,
    );
}

export function checkCount(count: number, things: keyof typeof LIMITS): void {
  if (count > LIMITS[things])
    throw new RangeError(
      `A shape's source can have at most ${formatNumber(LIMITS[things])} ${things}, and this one has more. Simplify it.`,
    );
}
