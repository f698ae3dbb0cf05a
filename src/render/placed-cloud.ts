import { vec3n } from 'wgpu-matrix';
import type { UniformValues } from '../gpu/backend.ts';
import type { Cloud } from '../model/cloud.ts';
import { type Exposure, exposureFor, MEAN_CLEARNESS } from './exposure.ts';
import { type Frame, pixelsPerUnit } from './frame.ts';
import { linearPalette, paletteUniforms } from './look-uniforms.ts';
import { type PlacedCurves, placeCurves } from './placed-curves.ts';
import { type PlacedLayer, pixelRows } from './placed-layer.ts';
import type { Style } from './sampling.ts';

/** The radius of a wide open lens, as a share of the distance to the camera's target. */
const WIDEST_APERTURE = 0.16;
/** How far from the focus a marker counts as a little out of it, as a share of that distance. */
const TYPICAL_DEFOCUS = 0.15;

const RGB = [
  [1, 0, 0, 0],
  [0, 1, 0, 0],
  [0, 0, 1, 0],
];

/** One cloud in one frame. */
export interface PlacedCloud {
  readonly cloud: Cloud;
  readonly placed: PlacedLayer;
  readonly exposure: Exposure;
  readonly curves?: PlacedCurves;
  /** All of `Cloud` in `wgsl/render/splat.wgsl` but the band. */
  readonly optics: UniformValues;
  /** The colours that the three counters stand for. */
  readonly primaries: readonly (readonly number[])[];
  /** The uniform `frame`, with its palette expressed in those primaries. */
  readonly frameInput: UniformValues;
}

export function placeCloud(cloud: Cloud, placed: PlacedLayer, frame: Frame, style: Style): PlacedCloud {
  const { look, size, camera, toClip } = frame;
  const distance = vec3n.distance(camera.position, camera.target);
  // An orthographic camera has the same w everywhere, and nothing is out of its focus.
  const targetW = distance * Math.hypot(toClip[3], toClip[7], toClip[11]);
  const blur = targetW > 0 ? look.aperture * WIDEST_APERTURE * distance * pixelsPerUnit(frame) : 0;
  const curves = placeCurves(cloud, placed, size, style);
  const exposure = exposureFor(cloud, look, style, {
    curves: curves ? curves.count * curves.longest : 0,
    pixelRatio: size.pixelRatio,
    pixelsPerUnit: placed.pixelsPerUnit,
    area: cloud.areaAt?.(frame.time),
    typicalBlur: TYPICAL_DEFOCUS * blur,
  });
  const rows = pixelRows(toClip, placed.transform, size);
  const optics = {
    rows,
    earlierRows: pixelRows(frame.earlierToClip, placed.transform, size),
    haze: hazeFromW(rows.slice(12), cloud.haze),
    blur: [blur * targetW, -blur / look.focus],
    shutter: look.shutter,
    unit: exposure.unit,
    isInk: style.isInk,
    countsHits: false,
  };
  return { cloud, placed, exposure, curves, optics, ...choosePrimaries(cloud, placed, frame, exposure) };
}

/** A marker that adds to a single counter shows in that counter's colour. So use the palette's colours for the counters if possible. */
function choosePrimaries(
  cloud: Cloud,
  { frameInput }: PlacedLayer,
  frame: Frame,
  { variant }: Exposure,
): Pick<PlacedCloud, 'primaries' | 'frameInput'> {
  const palette = linearPalette(frame);
  const isSingle = variant === 'single';
  if (!isSingle || !cloud.keepsToPalette || palette.length === 0 || palette.length > RGB.length)
    return { primaries: RGB, frameInput: { ...frameInput, isColourPicked: isSingle } };
  return {
    primaries: RGB.map((unused, i) => palette[i] ?? unused),
    frameInput: { ...frameInput, ...paletteUniforms(RGB.slice(0, palette.length)) },
  };
}

/** The root of the clearness falls in a straight line, to 0 at `haze` behind the layer's origin. */
function hazeFromW([x, y, z, atOrigin]: number[], haze = 0): number[] {
  if (haze === 0) return [0, 1];
  const root = Math.sqrt(MEAN_CLEARNESS);
  const wPerUnit = Math.hypot(x, y, z);
  const slope = wPerUnit > 0 ? -root / (haze * wPerUnit) : 0;
  return [slope, root - slope * atOrigin];
}
