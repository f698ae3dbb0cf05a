// What is needed of a MapLibre map, and its camera in the scene's world. Only its public methods are used.
import { mat4n } from 'wgpu-matrix';
import type { Vector } from '../../curves/curve.ts';
import { halfAngleTangent, orbiting, viewProjectionAt } from '../../model/camera.ts';
import { RADIANS } from '../../model/orbit.ts';
import { quote } from '../../model/params.ts';
import { EARTH_RADIUS, MAP_WIDTH, toWorld } from '../../scenes/tracks/space.ts';

type MapEvent = 'move' | 'render' | 'remove';

/** The methods that Midge calls on a `Map` of MapLibre GL JS 5 or later. */
export interface MapLibreMap {
  getCanvas(): HTMLCanvasElement;
  getCenter(): { lng: number; lat: number };
  getCenterElevation(): number;
  getZoom(): number;
  getBearing(): number;
  getPitch(): number;
  getRoll(): number;
  getVerticalFieldOfView(): number;
  getPadding(): { top?: number; right?: number; bottom?: number; left?: number };
  /** A map may have no style yet. */
  readonly style?: unknown;
  getProjection(): { type?: unknown } | undefined;
  isMoving(): boolean;
  triggerRepaint(): void;
  on(event: MapEvent, listener: () => void): unknown;
  off(event: MapEvent, listener: () => void): unknown;
}

export interface MapCamera {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly centre: Vector;
  readonly viewProjection: number[];
}

/** The world's width at zoom 0, in CSS pixels. */
const TILE = 512;
/** MapLibre measures heights against the Earth's mean radius. */
const HEIGHT_SCALE = EARTH_RADIUS / 6_371_008.8;

export function checkMap(map: MapLibreMap): void {
  if (typeof map?.getVerticalFieldOfView !== 'function')
    throw new TypeError(`addTracks needs a map of MapLibre GL JS 5 or later, not ${quote(map)}.`);
  const problem = findProjectionProblem(map);
  if (problem) throw problem;
}

export function findProjectionProblem(map: MapLibreMap): Error | undefined {
  const { type = 'mercator' } = (map.style ? map.getProjection() : undefined) ?? {};
  if (type === 'mercator') return undefined;
  return new Error(
    `Tracks can lie only on a flat map, and this one's projection is ${quote(type)}. Call map.setProjection({ type: 'mercator' }).`,
  );
}

export function readCamera(map: MapLibreMap): MapCamera {
  const { style } = map.getCanvas();
  const [width, height] = [style.width, style.height].map(Number.parseFloat);
  const { lng, lat } = map.getCenter();
  const centre = toWorld('flat', [lng, lat, map.getCenterElevation()], 0, [0, 0, 0]);
  const fieldOfView = map.getVerticalFieldOfView();
  const metresPerPixel = MAP_WIDTH / (TILE * 2 ** map.getZoom());
  const distance = (height * metresPerPixel) / (2 * halfAngleTangent(fieldOfView));
  const [x, y, z] = centre;
  const orbit = { yaw: -map.getBearing(), pitch: 90 - map.getPitch(), zoom: 1, x, y: y * HEIGHT_SCALE, z };
  const level = viewProjectionAt({ ...orbiting(orbit, distance), fieldOfView }, width / height);

  // On the screen it is then rolled about the centre, which the padding moves.
  const { top = 0, right = 0, bottom = 0, left = 0 } = map.getPadding();
  const shift = [(left - right) / width, (bottom - top) / height].map((share) =>
    Math.min(Math.max(share, -1), 1),
  );
  const onScreen = [
    mat4n.translation([...shift, 0]),
    mat4n.scaling([height / width, 1, 1]),
    mat4n.rotationZ(map.getRoll() * RADIANS),
    mat4n.scaling([width / height, 1, 1]),
  ];
  const steps = [...onScreen, level, mat4n.scaling([1, HEIGHT_SCALE, 1])];
  return { width, height, centre, viewProjection: steps.reduce((all, step) => mat4n.multiply(all, step)) };
}
