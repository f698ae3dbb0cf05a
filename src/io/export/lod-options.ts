import { checkValue, formatNumber, integer, type NumberParam, quote } from '../../model/params.ts';
import type { Lods } from '../../model/readers.ts';
import type { ExportOptions } from './options.ts';

export const TEXTURE_SIZES = [64, 128, 256, 512, 1024, 2048, 4096];
export const DEFAULT_TEXTURE_SIZE = 1024;
export const DEFAULT_LEVEL_COUNT = 3;
const DEFAULT_TRIANGLES = 2048;

export function levelParam({ triangles }: Lods): NumberParam {
  const usual = triangles.findLastIndex((count) => count <= DEFAULT_TRIANGLES);
  return integer({ default: Math.max(usual, 0), min: 0, max: triangles.length - 1 });
}

/** Up to `count` levels, from `finest` down. */
export function levelsDownFrom(finest: number, count: number): number[] {
  return Array.from({ length: Math.min(count, finest + 1) }, (_, index) => finest - index);
}

/** Checks the options, and fills in the defaults. The levels come finest first. */
export function chooseLods(
  lods: Lods,
  options: Pick<ExportOptions, 'levels' | 'textureSize'>,
): Required<typeof options> {
  const level = levelParam(lods);
  const { levels = levelsDownFrom(level.default, DEFAULT_LEVEL_COUNT), textureSize = DEFAULT_TEXTURE_SIZE } =
    options;
  if (!Array.isArray(levels) || levels.length === 0)
    throw new TypeError('levels must be a list of one level or more, such as [4, 3, 2].');
  const checked = Array.from(levels, (each) => checkValue('Each of the levels', level, each));
  if (!TEXTURE_SIZES.includes(textureSize)) {
    const [least, most] = [Math.min(...TEXTURE_SIZES), Math.max(...TEXTURE_SIZES)].map(formatNumber);
    throw new RangeError(
      `The texture size must be a power of two from ${least} to ${most}, not ${quote(textureSize)}.`,
    );
  }
  return { levels: [...new Set(checked)].sort((a, b) => b - a), textureSize };
}
