import { vec3n } from 'wgpu-matrix';
import { toFixedPoint } from '../engine/clock.ts';
import type { Inputs } from '../gpu/backend.ts';
import { type Camera, cameraAt } from '../model/camera.ts';
import type { Orbit } from '../model/orbit.ts';
import type { Picture } from '../model/picture.ts';

export interface Size {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Everything that a frame is a function of. */
export interface Frame {
  readonly picture: Picture;
  readonly size: Size;
  readonly camera: Camera;
  readonly time: number;
  /** Premultiplied. Without one there is a night sky. */
  readonly background?: readonly number[];
}

export function createFrame(picture: Picture, size: Size, orbit: Orbit, time: number): Frame {
  const aspect = size.width / size.height;
  return { picture, size, time, camera: cameraAt(picture.rig(orbit, aspect, time), aspect) };
}

export function frameInputs({ picture, size, camera, time }: Frame): Inputs {
  const [position, target] = [camera.position, camera.target].map((point) =>
    vec3n.subtract(point, picture.origin ?? [0, 0, 0]),
  );
  const frame = {
    viewProjection: cameraAt({ ...camera, position, target }, size.width / size.height).viewProjection,
    eye: position,
    pixelRatio: size.pixelRatio,
    size: [size.width, size.height],
    ...toFixedPoint(time),
  };
  return { ...picture.uniforms, ...picture.animate?.(time), frame };
}
