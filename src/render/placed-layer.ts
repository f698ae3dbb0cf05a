import { mat4n, vec3n, vec4, vec4n } from 'wgpu-matrix';
import type { Inputs, Texture, UniformValues } from '../gpu/backend.ts';
import { sceneInputs } from '../gpu/inputs.ts';
import type { Shader } from '../gpu/shader.ts';
import { checkUniforms } from '../model/check-inputs.ts';
import { checkValue, integer } from '../model/params.ts';
import type { Count, Layer, Sight, Uniforms } from '../model/picture.ts';
import { toFixedPoint } from '../model/time.ts';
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
  /** The device pixels that one of the layer's own units covers. */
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
    const transform = Array.from(layer.transform ?? mat4n.identity());
    const toClip = mat4n.multiply(frame.toClip, transform);
    this.transform = transform;
    const wRow = row(toClip, 3);
    const depthRow = vec4n.subtract(wRow, row(toClip, 2));
    const slope = vec3n.dot(depthRow, wRow) / vec3n.dot(wRow, wRow) || 0;
    this.depthFromW = [slope, depthRow[3] - slope * wRow[3], ROUNDING * Math.abs(wRow[3])];
    // Clip space is left-handed, so it is the cameras with a negative determinant that do not mirror.
    const cameraMirrors = mat4n.determinant(frame.toClip) > 0;
    this.isMirrored = cameraMirrors !== mirrors(transform);
    this.pixelsPerUnit = pixelsPerUnit(frame) * meanScale(transform);

    const eye = vec3n.transformMat4(frame.eye, mat4n.inverse(transform));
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
  const toClip = mat4n.multiply(camera, transform);
  // From the float32 matrix that `camera` reports, so that a marker lands where that puts it.
  const [x, y, w] = [0, 1, 3].map((index) => Float32Array.from(row(toClip, index)));
  const z = vec4n.subtract(row(toClip, 3), row(toClip, 2));
  return [
    ...vec4.scale(vec4.add(w, x), width / 2),
    ...vec4.scale(vec4.subtract(w, y), height / 2),
    ...z,
    ...w,
  ];
}

function row(matrix: number[], index: number): number[] {
  return [0, 4, 8, 12].map((column) => matrix[column + index]);
}

function mirrors(transform: number[]): boolean {
  // For a transform that flattens, the sign is only rounding.
  const [x, y, z] = vec3n.getScaling(transform);
  return mat4n.determinant(transform) < -FLAT * x * y * z;
}

/** The root mean square of how much it stretches the three axes. */
function meanScale(transform: number[]): number {
  return vec3n.length(vec3n.getScaling(transform)) / Math.sqrt(3);
}
