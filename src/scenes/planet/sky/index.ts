// The stars, and an earth's air and clouds.
import air from '../../../../wgsl/scenes/planet/sky/air.wgsl?draw';
import stars from '../../../../wgsl/scenes/planet/sky/stars.wgsl?draw';
import type { Draw } from '../../../index.ts';
import type { Body } from '../body.ts';
import type { Part } from '../part.ts';

const STARS: Draw = { shader: stars, surface: 'translucent', items: 9000, vertices: 6 };
const AIR: Draw = { shader: air, surface: 'translucent', items: 1, vertices: 6 };

export function describeSky({ seaLevel, level }: Body): Part {
  // A round glow would not fit the first, angular levels.
  return { draws: seaLevel > 0 && level >= 3 ? [STARS, AIR] : [STARS] };
}
