import surface from '../../../wgsl/scenes/planet/asteroid/surface.wgsl?draw';
import type { Part } from './part.ts';
import type { Patches } from './patches/index.ts';

export function describeAsteroid(patches: Patches): Part {
  return { draws: [patches.draw(surface)] };
}
