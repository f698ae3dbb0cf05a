// The functions of `wgsl/lib/palette.wgsl` again, for legends. A test holds the two together.
import { vec3n } from 'wgpu-matrix';
import { usesInk } from '../model/look.ts';
import type { OverlayColours } from '../model/overlay.ts';
import { clamp } from '../model/params.ts';
import { toSrgb } from '../model/srgb.ts';
import type { Frame } from './frame.ts';
import { linearPalette, lookUniforms } from './look-uniforms.ts';

const NIGHT = [0.01, 0.01, 0.03];
const UNIT = { min: 0, max: 1 };

export function overlayColours(frame: Frame): OverlayColours {
  const { look, background } = frame;
  // What lies behind a transparent picture is not known, but ink is meant for a light page.
  const isSeeThrough = background !== undefined && background.rgba[3] < 0.5;
  const isLight = usesInk(isSeeThrough ? frame : { look: { ...look, blend: 'auto' }, background });
  const paper = isSeeThrough && isLight ? [1, 1, 1] : isSeeThrough ? NIGHT : (background?.rgba ?? NIGHT);
  return { text: isLight ? '#161b29' : '#e6ebf8', paper: toCss(paper), ...paletteFunctions(frame) };
}

function paletteFunctions(frame: Frame): Omit<OverlayColours, 'text' | 'paper'> {
  const list = linearPalette(frame);
  const { ramp, isPaletteList } = lookUniforms(frame);
  const [middle, slope, bend] = [0, 4, 8].map((at) => (ramp as number[]).slice(at, at + 3));
  const onRamp = (at: number): number[] =>
    vec3n.addScaled(vec3n.addScaled(middle, slope, at), bend, Math.abs(at));
  const listed = (index: number): number[] => list[Math.min(Math.floor(index), list.length - 1)];
  const choose = (fromList: () => number[], onNamed: number, hue: number): string => {
    if (list.length === 0) return toCss(spectrum(hue).map(toSrgb));
    return toCss((isPaletteList ? fromList() : onRamp(clamp(onNamed, { min: -1, max: 1 }))).map(toSrgb));
  };
  return {
    palette(t) {
      const place = clamp(t, UNIT) * (list.length - 1);
      const blend = clamp(4 * fract(place) - 1.5, UNIT);
      const fromList = (): number[] => vec3n.lerp(listed(place), listed(place + 1), blend);
      return choose(fromList, 2 * t - 1, 0.66 - 0.62 * clamp(t, UNIT));
    },
    around: (turn) =>
      choose(() => listed(fract(turn) * list.length), Math.abs(4 * fract(turn) - 2) - 1, 0.56 + turn),
    swatch: (item, items) =>
      choose(() => listed(item % list.length), (2 * item + 1) / items - 1, 0.56 + item / items),
  };
}

/** As in `wgsl/lib/colour.wgsl`. */
function spectrum(hue: number): number[] {
  const channels = [
    { peak: 0.04, reach: 0.42, most: 1 },
    { peak: 0.36, reach: 0.36, most: 0.8 },
    { peak: 0.66, reach: 0.44, most: 1 },
  ];
  return channels.map(({ peak, reach, most }) => {
    const away = Math.min(Math.abs(fract(hue - peak + 0.5) - 0.5) / reach, 1);
    return (1 - away * away * (3 - 2 * away)) ** 2 * most + 0.012;
  });
}

function fract(value: number): number {
  return value - Math.floor(value);
}

function toCss([red, green, blue]: readonly number[]): string {
  return `rgb(${[red, green, blue].map((value) => Math.round(255 * clamp(value, UNIT))).join(' ')})`;
}
