import type { OverlayColours } from '../../index.ts';

export const BASIS_NAMES = ['uniform', 'centripetal', 'chordal', 'bezier', 'bspline'] as const;

export type BasisName = (typeof BASIS_NAMES)[number];

export interface Basis {
  readonly kind: 'catmullRom' | 'bezier' | 'bSpline';
  /** A step between knots is the chord's length to this power. */
  readonly alpha: number;
  readonly title: string;
  /** The parameter that lays it over another basis. */
  readonly toggle: `with${Capitalize<BasisName>}`;
  /** It shows on both dark and light backgrounds. */
  readonly colour: string;
}

export const BASES: Readonly<Record<BasisName, Basis>> = {
  uniform: { kind: 'catmullRom', alpha: 0, title: 'Uniform', toggle: 'withUniform', colour: '#f4506e' },
  centripetal: {
    kind: 'catmullRom',
    alpha: 0.5,
    title: 'Centripetal',
    toggle: 'withCentripetal',
    colour: '#2499f5',
  },
  chordal: { kind: 'catmullRom', alpha: 1, title: 'Chordal', toggle: 'withChordal', colour: '#14ad78' },
  bezier: { kind: 'bezier', alpha: 0, title: 'Bézier', toggle: 'withBezier', colour: '#dd9408' },
  bspline: { kind: 'bSpline', alpha: 0, title: 'B-spline', toggle: 'withBspline', colour: '#ab6ef5' },
};

/** The toggles that lay just these bases over the main one. */
export function comparing(names: readonly BasisName[]): Record<Basis['toggle'], boolean> {
  const entries = BASIS_NAMES.map((name) => [BASES[name].toggle, names.includes(name)]);
  return Object.fromEntries(entries);
}

/** As CSS. It is the basis's own colour, unless the look has a palette. */
export function basisColour(colours: OverlayColours, basis: BasisName): string {
  return colours.swatch(BASIS_NAMES.indexOf(basis), BASIS_NAMES.length);
}
