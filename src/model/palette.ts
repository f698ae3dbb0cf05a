import { quote } from './params.ts';

/** Ramps of related hues, which are blended smoothly. `spectrum` is a formula, in `wgsl/lib/palette.wgsl`. */
export const PALETTES = {
  aurora: ['#2fe6c0', '#1fa8ff', '#3d5bff', '#9a4dff'],
  ember: ['#ffc247', '#ff7a1f', '#f0322e', '#b81c62'],
  lagoon: ['#9be86a', '#1fd1a5', '#0b9fd6', '#1457d9'],
  orchid: ['#ffa27a', '#ff4f9a', '#b43df0', '#5a45f5'],
  gold: ['#ffe3a1', '#f5b83d', '#d9821a', '#a34f14'],
  ice: ['#e3f4ff', '#8fd0ff', '#4a90f0', '#2b4fc2'],
  indigo: ['#1b7f8c', '#124d8a', '#0a2540', '#4a2a85'],
  spectrum: [],
} satisfies Record<string, string[]>;

export type PaletteName = keyof typeof PALETTES;

export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[];

/** A name, or a list of colours. */
export type Palette = PaletteName | readonly string[];

export const MOST_COLOURS = 16;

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
