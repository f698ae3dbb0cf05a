import { changeLook, checkBackground, DEFAULT_LOOK, type Look } from '../model/look.ts';
import type { ParseColour } from '../model/palette.ts';

/** The look and the background, which all scenes share. An engine has these members too. */
export interface Appearance {
  readonly look: Look;
  /** A CSS colour, or `null` for the night sky. */
  readonly background: string | null;
}

export const DEFAULT_APPEARANCE: Appearance = { look: DEFAULT_LOOK, background: null };

/** Checks an appearance that was stored. A setting that its look lacks gets its default. */
export function checkAppearance(
  { look, background }: Record<keyof Appearance, unknown>,
  parse: ParseColour,
): Appearance {
  return {
    look: changeLook(DEFAULT_LOOK, look, parse).look,
    background: checkBackground(background, parse)?.css ?? null,
  };
}

/** Lists of colours are compared by their contents. */
export function isSameLook(a: Look, b: Look): boolean {
  const names = Object.keys(DEFAULT_LOOK) as (keyof Look)[];
  return a === b || names.every((name) => JSON.stringify(a[name]) === JSON.stringify(b[name]));
}

export function isSameAppearance(a: Appearance, b: Appearance): boolean {
  return a.background === b.background && isSameLook(a.look, b.look);
}
