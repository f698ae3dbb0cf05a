import { vec3n } from 'wgpu-matrix';
import type { Vector } from '../../../curves/curve.ts';
import type { Engine } from '../../../engine/engine.ts';
import type { Frame } from '../../../render/frame.ts';
import type { TrackDetails } from '../../../scenes/tracks/details.ts';
import type { Params } from '../../../scenes/tracks/params.ts';
import { Sight } from '../../../scenes/tracks/sight.ts';
import { EARTH_RADIUS, shortWay } from '../../../scenes/tracks/space.ts';

/** The frame on screen, when it is of tracks. */
export interface Shown {
  readonly frame: Frame;
  readonly tracks: TrackDetails;
  readonly params: Params;
  /** Of the picture, in CSS pixels. */
  readonly width: number;
  readonly height: number;
}

export function findShown(engine: Engine): Shown | undefined {
  const { lastFrame: frame, canvas, details, params } = engine;
  const tracks = frame.picture.details?.tracks as TrackDetails | undefined;
  if (!tracks || !details.tracks) return undefined;
  return { frame, tracks, params: params as Params, width: canvas.clientWidth, height: canvas.clientHeight };
}

/** The flat map repeats. Of the copies of a place, this is the one nearest the camera's target. */
export function nearestCopy({ frame, tracks, params }: Shown, [x, y, z]: Vector): Vector {
  const [middle] = frame.camera.target;
  return tracks.data.isGeographic && params.projection === 'flat'
    ? [middle + shortWay(x - middle), y, z]
    : [x, y, z];
}

/** Where a place is on the picture, unless it is off it or behind the globe. */
export function findPixel(shown: Shown, world: Vector): [number, number] | undefined {
  const { frame, tracks, params, width, height } = shown;
  const isOnGlobe = tracks.data.isGeographic && params.projection === 'globe';
  if (isOnGlobe && isBehindGlobe(frame.camera.position, world)) return undefined;
  const [x, y, depth] = new Sight(frame.camera, width, height).toClip(nearestCopy(shown, world));
  const isInside = x > 0 && y > 0 && x < width * depth && y < height * depth;
  return isInside ? [x / depth, y / depth] : undefined;
}

function isBehindGlobe(eye: Vector, place: Vector): boolean {
  const toEye = vec3n.normalize(vec3n.subtract(eye, place));
  const rise = vec3n.dot(place, toEye);
  return rise < 0 && vec3n.lengthSq(place) - rise * rise < EARTH_RADIUS ** 2;
}
