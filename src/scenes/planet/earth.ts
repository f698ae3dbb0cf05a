import surface from '../../../wgsl/scenes/planet/earth/surface.wgsl?draw';
import type { Part } from './part.ts';
import type { Patches } from './patches/index.ts';

export function describeEarth(patches: Patches): Part {
  return { draws: [patches.draw(surface)] };
}
