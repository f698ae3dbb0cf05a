// The stars and the sun, and an earth's air.

import { vec3n } from 'wgpu-matrix';
import { RINGS, SECTORS } from '../../../../wgsl/scenes/planet/sky/dome.wgsl?constants';
import dome from '../../../../wgsl/scenes/planet/sky/dome.wgsl?draw';
import starsInAir from '../../../../wgsl/scenes/planet/sky/stars.wgsl?AIR&draw';
import stars from '../../../../wgsl/scenes/planet/sky/stars.wgsl?draw';
import sunInAir from '../../../../wgsl/scenes/planet/sky/sun.wgsl?AIR&draw';
import sun from '../../../../wgsl/scenes/planet/sky/sun.wgsl?draw';
import type { Draw, Shader } from '../../../index.ts';
import { oncePerFrame } from '../../memoize.ts';
import { type Body, sunDirection } from '../body.ts';
import type { PlanetParams } from '../params.ts';
import type { Part } from '../part.ts';
import { findViewpoint } from '../viewpoint.ts';
import { type Air, airSeenFrom } from './air.ts';

const STARS = 9000;
/** A round glow would not fit the first, angular levels. */
const FIRST_ROUND_LEVEL = 3;
/** Flat triangles lie within the ball of their corners. */
const FACET_MARGIN = 0.95;

const DOME: Draw = {
  shader: dome,
  surface: 'translucent',
  items: SECTORS,
  vertices: 2 * (RINGS + 1),
  indices: Array.from({ length: 2 * RINGS }, (_, first) => [first, first + 1, first + 2]).flat(),
};

export function hasAir({ kind, level }: PlanetParams): boolean {
  return kind === 'earth' && (level === 'auto' || level >= FIRST_ROUND_LEVEL);
}

/** It goes before the ground, since near the ground no depth is surely behind the furthest hills. */
export function describeSky(body: Body, summit: number, values: PlanetParams): Part {
  const suns = values.lighting ? 1 : 0;
  if (!hasAir(values)) return { draws: [quads(stars, STARS), quads(sun, suns)] };

  const airAt = oncePerFrame<Air>((time, { camera }) => {
    const sunHeight = vec3n.dot(vec3n.normalize(camera.position), sunDirection(values));
    return airSeenFrom(
      body,
      summit,
      findViewpoint(body, time, camera),
      values.lighting ? sunHeight : undefined,
    );
  });
  return {
    draws: [
      DOME,
      {
        ...quads(starsInAir, STARS),
        itemsAt: (time, sight) => (airAt(time, sight).starlight > 0 ? STARS : 0),
      },
      quads(sunInAir, suns),
    ],
    uniforms: { dome: { hiddenRadius: FACET_MARGIN * Math.max(body.seaLevel, 1 - 2 * body.displacement) } },
    animate: (time, _speed, sight) => ({ air: airAt(time, sight) }),
  };
}

function quads(shader: Shader, items: number): Draw {
  return { shader, surface: 'translucent', items, vertices: 6 };
}
