import { mat4n, vec3n } from 'wgpu-matrix';
import type { Vector } from '../curves/curve.ts';
import type { Inputs } from '../gpu/backend.ts';
import { type Camera, cameraAt, viewHeight, viewProjectionAt } from '../model/camera.ts';
import type { Styled } from '../model/look.ts';
import { type Orbit, spun } from '../model/orbit.ts';
import { cameraFromMatrix } from '../model/outside-camera.ts';
import { checkValue, integer, number } from '../model/params.ts';
import { originFor, type Picture, type Sight, type Touch } from '../model/picture.ts';
import { SPEED } from '../model/time.ts';

export const PIXEL_RATIO = number({ default: 1, min: 0.1, max: 16 });

export interface Size {
  /** In device pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** What a frame is a function of, besides its size and its time. */
export interface FrameSettings extends Styled {
  readonly picture: Picture;
  readonly orbit: Orbit;
  /** The matrix of an outside camera, which takes the place of the picture's rig. */
  readonly outsideCamera?: number[];
  /** How fast the clock runs, for a scene that shows it. */
  readonly speed?: number;
  readonly touches?: readonly Touch[];
}

export interface Frame extends Styled {
  readonly picture: Picture;
  readonly size: Size;
  readonly time: number;
  readonly speed: number;
  readonly touches?: readonly Touch[];
  readonly camera: Camera;
  readonly origin: Vector;
  /** The camera's matrix and position again, in float64 and counted from that origin. */
  readonly toClip: number[];
  readonly eye: Vector;
  /** `toClip` when the shutter opened. */
  readonly earlierToClip: number[];
  /** Inputs that another renderer supplies, such as its depth. */
  readonly outsideInputs?: Inputs;
}

export function createFrame(view: FrameSettings, size: Size, time: number): Frame {
  const { picture, look, colours, background, touches, speed = SPEED.default } = view;
  const now = placeCamera(view, size.width / size.height, time);
  const earlier =
    look.shutter > 0 ? placeCamera(view, size.width / size.height, time - look.shutter, now.origin) : now;
  return {
    picture,
    look,
    colours,
    background,
    size,
    time,
    speed,
    touches,
    ...now,
    earlierToClip: earlier.toClip,
  };
}

function placeCamera(
  view: FrameSettings,
  aspect: number,
  time: number,
  givenOrigin?: Vector,
): Pick<Frame, 'camera' | 'origin' | 'toClip' | 'eye'> {
  const { picture, orbit, outsideCamera, look } = view;
  const pose = picture.rig(spun(orbit, look.spin, time), aspect, Math.max(time, 0));
  const camera = outsideCamera ? cameraFromMatrix(outsideCamera, pose.target) : cameraAt(pose, aspect);
  const origin = givenOrigin ?? originFor(picture, camera);
  const eye = vec3n.subtract(camera.position, origin);
  const toClip = outsideCamera
    ? mat4n.translate(outsideCamera, origin)
    : viewProjectionAt({ ...pose, position: eye, target: vec3n.subtract(pose.target, origin) }, aspect);
  return { camera, origin, toClip, eye };
}

/** The device pixels that one world unit covers, at the camera's target. */
export function pixelsPerUnit({ size, camera }: Frame): number {
  return size.height / viewHeight(camera);
}

/** How a frame sees a layer that is enlarged by `scale`. */
export function frameSight(frame: Frame, scale = 1): Sight {
  const { camera, origin, touches, size } = frame;
  const perUnit = (pixelsPerUnit(frame) * scale) / size.pixelRatio;
  return { camera, origin, touches, pixelsPerUnit: perUnit, height: size.height };
}

export function checkSize({ width, height, pixelRatio }: Partial<Size>, longestSide = 2 ** 16): Size {
  const side = integer({ default: 1, min: 1, max: longestSide });
  return {
    width: checkValue('width', side, width),
    height: checkValue('height', side, height),
    pixelRatio: checkValue('pixelRatio', PIXEL_RATIO, pixelRatio),
  };
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height && a.pixelRatio === b.pixelRatio;
}

/** The same picture in fewer pixels, if a side is longer than a device allows. */
export function limitSize(size: Size, longestSide: number): Size {
  return shrinkSize(size, longestSide / Math.max(size.width, size.height));
}

/** A scale of 1 or more leaves the size as it is. */
export function shrinkSize(size: Size, scale: number): Size {
  if (scale >= 1) return size;
  const scaled = (pixels: number): number => Math.max(Math.round(pixels * scale), 1);
  return { width: scaled(size.width), height: scaled(size.height), pixelRatio: size.pixelRatio * scale };
}
