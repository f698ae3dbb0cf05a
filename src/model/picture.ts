import { mat4n } from 'wgpu-matrix';
import type { Vector } from '../curves/curve.ts';
import type { Surface, UniformValues } from '../gpu/backend.ts';
import type { Shader } from '../gpu/shader.ts';
import type { Camera, Rig } from './camera.ts';
import type { Cloud } from './cloud.ts';
import type { Details } from './details.ts';
import type { Palette } from './palette.ts';
import type { Mesh, Reader } from './readers.ts';
import type { Tables } from './table.ts';

/** The values of uniform structs, by their names in the WGSL. */
export type Uniforms = Readonly<Record<string, UniformValues>>;

/** Where a pointer is or lately was: x and y from -1 to 1 across the picture, with y up, and a strength from 0 to 1. */
export type Touch = readonly [x: number, y: number, strength: number];

/** How one frame sees a layer. */
export interface Sight {
  readonly camera: Camera;
  /** The picture's origin in this frame. */
  readonly origin: Vector;
  /** CSS pixels for each of the layer's units, at the camera's target. */
  readonly pixelsPerUnit: number;
  /** The picture's height, in device pixels. */
  readonly height: number;
  /** The pointer and its wake, if the picture `feelsPointer`. An export has none. */
  readonly touches?: readonly Touch[];
}

/** How many things one frame draws. */
export type Count = (time: number, sight: Sight) => number;

/** `items` things of `vertices` vertices each, as triangles. */
export interface Draw {
  readonly shader: Shader;
  readonly surface: Surface;
  readonly items: number;
  /** How many of the items a frame draws, counted from the first. */
  readonly itemsAt?: Count;
  readonly vertices: number;
  /** An item's triangles, as three vertex numbers each, so that they can share vertices. The list must not change. */
  readonly indices?: readonly number[];
  /** Uniforms for this draw alone, besides the layer's. */
  readonly uniforms?: Uniforms;
}

/** Things to draw, with the inputs of their shaders. */
export interface Layer {
  readonly cloud?: Cloud;
  readonly draws?: readonly Draw[];
  readonly uniforms?: Uniforms;
  /** More uniforms, which depend on the time, on how fast the clock runs, or on the camera. */
  animate?(time: number, speed: number, sight: Sight): Uniforms;
  readonly tables?: Tables;
  /** From the layer's coordinates to the picture's: 16 numbers, column-major. */
  readonly transform?: ArrayLike<number>;
}

/** All that the renderer needs to draw a scene at any time, from anywhere. It is its own first layer. */
export interface Picture extends Layer {
  readonly layers?: readonly Layer[];
  readonly rig: Rig;
  /** The scene's own colours, for shaders that import `lib::palette`: a name, or a list of colours such as `#0a2540`. */
  readonly palette?: Palette;
  /** Shaders count positions from here, so that a scene far from zero keeps its precision. It may follow the camera. */
  readonly origin?: Vector | ((camera: Camera) => Vector);
  /** Asks an engine for the `touches` of each frame's sight. */
  readonly feelsPointer?: boolean;
  /** The scene is described again once this resolves, if the picture is still in force. */
  readonly outdated?: Promise<unknown>;
  /**
   * Says that the real picture cannot be described until the scene's `prepare` has finished. A renderer waits for that,
   * and never draws this one.
   */
  readonly isProvisional?: boolean;
  /** The names that `read` offers. Readers and the mesh use the picture's own uniforms and tables. */
  readonly readers?: Readonly<Record<string, Reader>>;
  readonly mesh?: Mesh;
  /** Counts for the panel. `markers`, which is the clouds' count unless given, sets the rate in the stats. */
  readonly facts?: Readonly<Record<string, number>>;
  /** More counts, which depend on the frame. */
  factsAt?(time: number, sight: Sight): Readonly<Record<string, number>>;
  readonly details?: Details;
}

/** The picture and then its layers, each with its whole transform. */
export function allLayers(picture: Picture): Layer[] {
  const { transform: outer, layers = [] } = picture;
  if (!outer) return [picture, ...layers];
  const moved = layers.map((layer) => ({
    ...layer,
    transform: mat4n.multiply(Array.from(outer), Array.from(layer.transform ?? mat4n.identity())),
  }));
  return [picture, ...moved];
}

export function originFor({ origin = [0, 0, 0] }: Picture, camera: Camera): Vector {
  return typeof origin === 'function' ? origin(camera) : origin;
}

export function allClouds(picture: Picture): Cloud[] {
  return allLayers(picture).flatMap(({ cloud }) => cloud ?? []);
}

export function allDraws(picture: Picture): Draw[] {
  return allLayers(picture).flatMap(({ draws }) => draws ?? []);
}

export function countMarkers(picture: Picture): number {
  return allClouds(picture).reduce((sum, { count }) => sum + count, 0);
}

export function countFacts(picture: Picture): Readonly<Record<string, number>> {
  return { ...(allClouds(picture).length > 0 && { markers: countMarkers(picture) }), ...picture.facts };
}
