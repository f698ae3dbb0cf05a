import { MOST_COLOURS as PALETTE_LENGTH } from '../../wgsl/lib/frame.wgsl?constants';
import { quote } from './params.ts';

/** Ramps of three related hues, which are blended smoothly. `spectrum` is a formula, in `wgsl/lib/palette.wgsl`. */
export const PALETTES = {
  aurora: ['#35f0c8', '#1f74ff', '#b04dff'],
  ember: ['#ffc247', '#ff5a1f', '#c41a66'],
  lagoon: ['#9be86a', '#12c2b4', '#1457d9'],
  orchid: ['#ffa27a', '#f53fae', '#5a45f5'],
  gold: ['#ffe3a1', '#f0a52e', '#b0541a'],
  ice: ['#e3f4ff', '#6db8ff', '#2b4fc2'],
  starlight: ['#4470ff', '#b5d9ff', '#ffa64d'],
  indigo: ['#178a96', '#0f2f66', '#5a2a99'],
  dusk: ['#2f6bff', '#e03cb4', '#ffb020'],
  spectrum: [],
} satisfies Record<string, string[]>;

export type PaletteName = keyof typeof PALETTES;

export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[];

/** A name, or a list of colours. */
export type Palette = PaletteName | readonly string[];

/** With a type of its own, so that the package's declarations name no WGSL file. */
export const MOST_COLOURS: number = PALETTE_LENGTH;

/** A CSS colour as sRGB and alpha, from 0 to 1 and not premultiplied. Undefined if it is not one. */
export type ParseColour = (css: string) => number[] | undefined;

export const parseHex: ParseColour = (css) =>
  /^#[\da-f]{6}$/i.test(css)
    ? [...[1, 3, 5].map((i) => Number(`0x${css.slice(i, i + 2)}`) / 255), 1]
    : undefined;

/** The colours of a palette, or an error that names the bad one. `noun` is what its colours must be. */
export function paletteColours(
  palette: unknown,
  parse: ParseColour,
  noun = 'an opaque CSS colour',
): number[][] {
  if (PALETTE_NAMES.includes(palette as PaletteName))
    return PALETTES[palette as PaletteName].map((hex) => parseHex(hex) as number[]);
  if (!Array.isArray(palette) || palette.length === 0 || palette.length > MOST_COLOURS) {
    const given = Array.isArray(palette) ? `a list of ${palette.length}` : quote(palette);
    throw new RangeError(
      `palette must be one of auto, ${PALETTE_NAMES.join(', ')}, or a list of 1 to ${MOST_COLOURS} colours, not ${given}.`,
    );
  }
  return Array.from(palette, (css) => {
    const colour = typeof css === 'string' ? parse(css) : undefined;
    if (colour?.[3] !== 1) throw new RangeError(`A palette's colour must be ${noun}, not ${quote(css)}.`);
    return colour;
  });
}
