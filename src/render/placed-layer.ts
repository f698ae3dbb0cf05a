import type { Inputs, Texture, UniformValues } from '../gpu/backend.ts';
import { sceneInputs } from '../gpu/inputs.ts';
import type { Shader } from '../gpu/shader.ts';
import { checkUniforms } from '../model/check-inputs.ts';
import * as mat4 from '../model/mat4.ts';
import { checkValue, integer } from '../model/params.ts';
import type { Count, Layer, Sight, Uniforms } from '../model/picture.ts';
import { toFixedPoint } from '../model/time.ts';
import * as vec3 from '../model/vec3.ts';
import { type Frame, frameSight, pixelsPerUnit, type Size } from './frame.ts';
import { lookUniforms } from './look-uniforms.ts';

/** Twice the spacing of float32 values, as a share of their size. */
const ROUNDING = 2 ** -22;
/** A transform that keeps less of a volume than this, apart from its scale, flattens it. */
const FLAT = 1e-6;

/**
 * A layer in one frame. Its transform is folded into the camera, so its shaders work in the layer's own
 * coordinates and pay nothing for it.
 */
export class PlacedLayer {
  readonly transform: number[];
  /** As in `wgsl/verbs/draw.wgsl`. */
  readonly depthFromW: number[];
  readonly isMirrored: boolean;
  /** For each of the layer's own units. */
  readonly pixelsPerUnit: number;
  private readonly uniforms: Uniforms;
  private readonly time: number;
  private readonly sight: Sight;
  /** As in `wgsl/lib/frame.wgsl`. */
  readonly frameInput: UniformValues;

  constructor(
    readonly layer: Layer,
    private readonly frame: Frame,
    private readonly tables: Readonly<Record<string, Texture>>,
  ) {
    const { size, time } = frame;
    const transform = Array.from(layer.transform ?? mat4.IDENTITY);
    const toClip = mat4.multiply(frame.toClip, transform);
    this.transform = transform;
    const wRow = mat4.row(toClip, 3);
    const depthRow = reversedDepthRow(toClip);
    const slope = vec3.dot(depthRow, wRow) / vec3.dot(wRow, wRow) || 0;
    this.depthFromW = [slope, depthRow[3] - slope * wRow[3], ROUNDING * Math.abs(wRow[3])];
    // Clip space is left-handed, so it is the cameras with a negative determinant that do not mirror.
    const cameraMirrors = mat4.determinant(frame.toClip) > 0;
    this.isMirrored = cameraMirrors !== mirrors(transform);
    this.pixelsPerUnit = pixelsPerUnit(frame) * meanScale(transform);

    const eye = layer.transform ? mat4.transformPoint(mat4.inverse(transform), frame.eye) : frame.eye;
    this.time = time;
    this.sight = frameSight(frame, meanScale(transform));
    this.uniforms = { ...layer.uniforms, ...layer.animate?.(time, frame.speed, this.sight) };
    this.frameInput = {
      viewProjection: toClip,
      // A transform that flattens its layer has no inverse.
      eye: eye.every(Number.isFinite) ? eye : frame.eye,
      pixelRatio: size.pixelRatio,
      size: [size.width, size.height],
      handedness: this.isMirrored ? -1 : 1,
      ...toFixedPoint(time),
      ...lookUniforms(frame),
    };
  }

  /** `most`, or what `count` gives for this frame. Throws if that is not a whole number up to `most`. */
  count(count: Count | undefined, most = 2 ** 32 - 1): number {
    const range = integer({ default: 0, min: 0, max: most });
    return count ? checkValue("A frame's count", range, count(this.time, this.sight)) : most;
  }

  /** Throws if `animate` has given this shader a bad value. */
  inputs(shader: Shader, ownUniforms?: Uniforms): Inputs {
    const uniforms = { ...this.uniforms, ...ownUniforms };
    if (this.layer.animate) checkUniforms(shader, uniforms);
    return { ...sceneInputs(uniforms, this.tables), ...this.frame.outsideInputs, frame: this.frameInput };
  }
}

/** `rows` in `wgsl/render/splat.wgsl`. */
export function pixelRows(camera: number[], transform: number[], { width, height }: Size): number[] {
  const toClip = mat4.multiply(camera, transform);
  // From the float32 matrix that `camera` reports, so that a marker lands where that puts it.
  const [x, y, w] = [0, 1, 3].map((index) => Float32Array.from(mat4.row(toClip, index)));
  return [
    ...w.map((value, i) => Math.fround(value + x[i]) * (width / 2)),
    ...w.map((value, i) => Math.fround(value - y[i]) * (height / 2)),
    ...reversedDepthRow(toClip),
    ...w,
  ];
}

/** The row that gives w − z: a depth that is 0 at the far plane. */
function reversedDepthRow(toClip: number[]): number[] {
  const z = mat4.row(toClip, 2);
  return mat4.row(toClip, 3).map((w, i) => w - z[i]);
}

/** How much a transform stretches each of the three axes. */
function axisScales(transform: number[]): number[] {
  return [0, 1, 2].map((axis) => vec3.length(mat4.column(transform, axis)));
}

function mirrors(transform: number[]): boolean {
  // For one that flattens, the sign is only rounding.
  const [x, y, z] = axisScales(transform);
  return mat4.determinant(transform) < -FLAT * x * y * z;
}

/** The root mean square of how much it stretches the three axes. */
function meanScale(transform: number[]): number {
  return vec3.length(axisScales(transform)) / Math.sqrt(3);
}
