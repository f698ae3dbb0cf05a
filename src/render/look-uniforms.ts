import type { UniformValues } from '../gpu/backend.ts';
import { usesInk } from '../model/look.ts';
import { MOST_COLOURS, paletteColours, parseHex } from '../model/palette.ts';
import type { Frame } from './frame.ts';

export interface LookUniforms extends UniformValues {
  readonly palette: Float32Array;
  readonly paletteSize: number;
}

/** The look's part of `wgsl/lib/frame.wgsl`. */
export function lookUniforms(frame: Frame): LookUniforms {
  const { look, colours: chosen, picture } = frame;
  const { palette: own = 'aurora' } = picture;
  const colours = chosen ?? paletteColours(own, parseHex);
  const palette = new Float32Array(4 * MOST_COLOURS);
  palette.set(colours.flat().map(toLinear));
  return {
    palette,
    paletteSize: colours.length,
    isPaletteList: Array.isArray(chosen ? look.palette : own),
    isPaletteChosen: chosen !== undefined,
    isColourPicked: false,
    isInk: usesInk(frame),
    exposure: 2 ** look.exposure,
    bloom: look.bloom,
  };
}

function toLinear(srgb: number): number {
  return srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4;
}
