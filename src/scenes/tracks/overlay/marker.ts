// Where a track's marker is on the picture, and what points it out.
import { vec3n } from 'wgpu-matrix';
import type { OverlayView, Vector } from '../../../index.ts';
import type { Box, Pen } from '../../pen.ts';
import type { TrackDetails } from '../details.ts';
import { chooseLayout, EARTH_RADIUS, shortWay } from '../space.ts';
import { Viewport } from '../viewport.ts';
import { trackId } from './format.ts';

const RING_GAP = 6;
const NAME = { isBold: true };
const WIDEST_NAME = 160;

/** One frame of the scene. */
export interface TrackView extends Pick<OverlayView, 'width' | 'height' | 'time' | 'camera'> {
  readonly tracks: TrackDetails;
}

/** The flat map repeats. Of the copies of a place, this is the one nearest the camera's target. */
export function nearestCopy(view: TrackView, [x, y, z]: Vector): Vector {
  const [middle] = view.camera.target;
  return [findLayout(view) === 'flat' ? middle + shortWay(x - middle) : x, y, z];
}

/** Where a place is on the picture, unless it is off it or behind the globe. */
export function findPixel(view: TrackView, world: Vector): [number, number] | undefined {
  const { camera, width, height } = view;
  if (findLayout(view) === 'globe' && isBehindGlobe(camera.position, world)) return undefined;
  const [x, y, depth] = new Viewport(camera, width, height).toClip(nearestCopy(view, world));
  const isInside = x > 0 && y > 0 && x < width * depth && y < height * depth;
  return isInside ? [x / depth, y / depth] : undefined;
}

export function ringMarker(pen: Pen, view: TrackView, track: number): void {
  const pixel = findMarker(view, track);
  if (!pixel) return;
  const ring = new Path2D();
  ring.arc(...pixel, view.tracks.params.size / 2 + RING_GAP, 0, 2 * Math.PI);
  pen.stroke(ring, 1.5);
}

/** Beside the ring that the scene draws round a selected marker. Returns the box that the id takes. */
export function nameMarker(pen: Pen, view: TrackView, track: number): Box | undefined {
  const pixel = findMarker(view, track);
  if (!pixel) return undefined;
  const [x, y] = pixel;
  const { data, params } = view.tracks;
  const text = pen.fit(trackId(data, track), WIDEST_NAME, NAME);
  const offset = params.size / 2 + 2 * RING_GAP;
  if (x + offset + pen.measure(text, NAME) < view.width) return pen.write(text, x + offset, y, NAME);
  return pen.write(text, x - offset, y, { ...NAME, align: 'right' });
}

function findMarker(view: TrackView, track: number): [number, number] | undefined {
  const marker = view.tracks.markerAt(track, view.time);
  return marker && findPixel(view, marker.world);
}

function findLayout({ tracks: { data, params } }: TrackView): string {
  return chooseLayout(data, params.up, params.projection);
}

function isBehindGlobe(eye: Vector, place: Vector): boolean {
  const toEye = vec3n.normalize(vec3n.subtract(eye, place));
  const rise = vec3n.dot(place, toEye);
  return rise < 0 && vec3n.lengthSq(place) - rise * rise < EARTH_RADIUS ** 2;
}
