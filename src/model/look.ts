// How any scene's markers are coloured, lit and filmed.
import { type Palette, type ParseColour, paletteColours } from './palette.ts';
import { checkNames, checkValue, choice, defaultValues, number, quote, type Values } from './params.ts';

/** All of a look but its palette. */
export const LOOK = {
  blend: choice(['auto', 'light', 'ink'], { default: 'auto' }),
  exposure: number({ default: 0, min: -8, max: 8 }),
  bloom: number({ default: 0.4, min: 0, max: 1 }),
  aperture: number({ default: 0, min: 0, max: 1 }),
  focus: number({ default: 1, min: 0.01, max: 1000 }),
  shutter: number({ default: 0, min: 0, max: 2 }),
  spin: number({ default: 0, min: 0, max: 3600 }),
};

export interface Look extends Values<typeof LOOK> {
  /** `auto` is the scene's own. */
  readonly palette: 'auto' | Palette;
}

export const DEFAULT_LOOK: Look = Object.freeze({ palette: 'auto', ...defaultValues(LOOK) });

/** A look, with the colours that its CSS stands for. */
export interface Styled {
  readonly look: Look;
  /** The colours of the look's palette, unless the palette is `auto`. */
  readonly colours?: readonly number[][];
  /** Undefined for the night sky. */
  readonly background?: { readonly css: string; readonly rgba: readonly number[] };
}

export interface LookOptions {
  readonly look?: Partial<Look>;
  /** A CSS colour, or `transparent`. The default, `null`, is a night sky. */
  readonly background?: string | null;
}

export function checkLookOptions({ look = {}, background }: LookOptions, parse: ParseColour): Styled {
  return { ...changeLook(DEFAULT_LOOK, look, parse), background: checkBackground(background, parse) };
}

/** `look` with `changes` made, or an error that names the first bad change. */
export function changeLook(look: Look, changes: unknown, parse: ParseColour): Omit<Styled, 'background'> {
  if (typeof changes !== 'object' || changes === null)
    throw new TypeError(`A look must be given as an object, not ${quote(changes)}.`);
  checkNames('part of a look', Object.keys(changes), Object.keys(DEFAULT_LOOK));
  const { palette, ...numbers } = { ...look, ...changes };
  for (const [name, param] of Object.entries(LOOK))
    checkValue(name, param, numbers[name as keyof typeof LOOK]);
  const colours = palette === 'auto' ? undefined : paletteColours(palette, parse);
  const kept =
    typeof palette === 'string' || Object.isFrozen(palette) ? palette : Object.freeze([...palette]);
  return { look: Object.freeze({ palette: kept, ...numbers }), colours };
}

/** `null` and `undefined` are the night sky. */
export function checkBackground(css: unknown, parse: ParseColour): Styled['background'] {
  if (css === undefined || css === null) return undefined;
  const rgba = typeof css === 'string' ? parse(css) : undefined;
  if (!rgba) throw new RangeError(`background must be a CSS colour or transparent, not ${quote(css)}.`);
  return { css: css as string, rgba };
}

/** Whether markers cover what is behind them, as ink does, and do not add to it. */
export function usesInk({ look: { blend }, background }: Styled): boolean {
  if (blend !== 'auto') return blend === 'ink';
  const [red, green, blue, alpha] = background?.rgba ?? [0, 0, 0, 1];
  return alpha >= 0.5 && 0.299 * red + 0.587 * green + 0.114 * blue > 0.5;
}
