import { vec4n } from 'wgpu-matrix';
import type { UniformValues } from '../gpu/backend.ts';
import { usesInk } from '../model/look.ts';
import { MOST_COLOURS, type Palette, paletteColours, parseHex } from '../model/palette.ts';
import { toLinear } from '../model/srgb.ts';
import type { Frame } from './frame.ts';

const DEFAULT_PALETTE: Palette = 'aurora';
/** Rose to azure, since three of the spectrum's own colours would blend to mud. */
const SPECTRUM_RAMP = [
  [0.72, 0.01, 0.15, 0],
  [0.36, 0.13, 0.41, 0],
  [0.01, 0.26, 0.67, 0],
];

/** The colours of the palette in force, four numbers each. The spectrum has none. */
export function linearPalette({ colours, picture }: Frame): number[][] {
  return (colours ?? paletteColours(picture.palette ?? DEFAULT_PALETTE, parseHex)).map((colour) =>
    colour.map(toLinear),
  );
}

/** The look's part of `wgsl/lib/frame.wgsl`. */
export function lookUniforms(frame: Frame): UniformValues {
  const { look, colours, picture } = frame;
  return {
    ...paletteUniforms(linearPalette(frame)),
    isPaletteList: Array.isArray(colours ? look.palette : picture.palette),
    isPaletteChosen: colours !== undefined,
    isColourPicked: false,
    isInk: usesInk(frame),
    exposure: 2 ** look.exposure,
    bloom: look.bloom,
  };
}

export function paletteUniforms(colours: readonly number[][]): UniformValues {
  const palette = new Float32Array(4 * MOST_COLOURS);
  palette.set(colours.flat());
  const stops = colours.length > 0 ? colours : SPECTRUM_RAMP;
  const last = stops.length - 1;
  const middle = vec4n.lerp(stops[Math.floor(last / 2)], stops[Math.ceil(last / 2)], 0.5);
  const ends = vec4n.lerp(stops[0], stops[last], 0.5);
  const ramp = [...middle, ...vec4n.subtract(stops[last], ends), ...vec4n.subtract(ends, middle)];
  return { palette, ramp, paletteSize: colours.length };
}
