import { vec3n } from 'wgpu-matrix';
import type { Pose, Uniforms } from '../../index.ts';
import { visibleHeight } from './camera.ts';
import type { Figure } from './figure.ts';

/** In the picture's height. A floor is foreshortened, so it gets fewer. */
const MOST_ROWS = { paper: 20, floor: 12 };

/** The least of 1, 2 or 5 times a power of ten that is at least `value`. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

/** It follows the camera and not the points, so an edit leaves it alone. */
export function gridSpacing({ space }: Figure, camera: Pose): number {
  return roundUp(visibleHeight(camera) / MOST_ROWS[space === 'space' ? 'floor' : 'paper']);
}

/** For grid.wgsl, which counts from the centre of the points. */
export function gridUniforms(figure: Figure, camera: Pose): Uniforms[string] {
  const { space, bounds } = figure;
  const spacing = gridSpacing(figure, camera);
  const crossing = camera.target.map((value) => spacing * Math.round(value / spacing));
  return {
    isFloor: space === 'space',
    spacing,
    crossing: vec3n.subtract(crossing, bounds.centre),
    zero: vec3n.negate(bounds.centre),
    centre: vec3n.subtract(camera.target, bounds.centre),
    reach: visibleHeight(camera),
  };
}
