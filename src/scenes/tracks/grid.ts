// The grid of whole numbers that samples are stored on, and the point of it that shaders count from.
import { type Camera, type Computation, clamp, type Data, type Tracks, type Vector } from '../../index.ts';
import { tabulate } from './chunks.ts';
import { MAP_WIDTH, type Space, toWorld } from './space.ts';
import type { Timing } from './timing.ts';

export interface Grid extends Space {
  /** From one point to the next, along each axis. The first is at `low`. */
  readonly step: Vector;
}

/** Any difference fits an i32. The flat map's X takes all 32 bits, so that it wraps as the Earth does. */
export function gridOver(space: Space): Grid {
  const { layout, low, high } = space;
  const step = low.map((least, axis) => {
    if (layout === 'flat' && axis === 0) return MAP_WIDTH / 2 ** 32;
    // A power of two keeps round numbers exact.
    return 2 ** Math.max(Math.ceil(Math.log2(high[axis] - least)) - 30, -120);
  });
  return { ...space, step };
}

/** The point of the grid that is nearest to what a camera sees best. */
export function originNear({ layout, low, high, step }: Grid, { position, target }: Camera): Vector {
  const near = [...position];
  // The map repeats round the origin, so there it must be in the middle of the view.
  if (layout === 'flat') {
    const reach = position[1] / (position[1] - target[1]);
    near[0] += (target[0] - position[0]) * (reach > 0 ? Math.min(reach, 4) : 1);
  }
  return near.map((value, axis) => {
    const within =
      layout === 'flat' && axis === 0 ? value : clamp(value, { min: low[axis], max: high[axis] });
    return low[axis] + step[axis] * Math.round((within - low[axis]) / step[axis]);
  });
}

export function onGrid({ low, step }: Grid, world: Vector): number[] {
  return world.map((value, axis) => Math.round((value - low[axis]) / step[axis]) >>> 0);
}

/** `samples` in `wgsl/scenes/tracks/piece.wgsl`. */
export function tabulateSamples(
  { starts, times, positions }: Tracks,
  timing: Timing,
  grid: Grid,
): Computation<Data> {
  const { layout, low, step } = grid;
  const { span, tickRate, startTicks, shifts } = timing;
  const world = [0.5, 0.5, 0.5];
  let track = 0;
  return tabulate(times.length, (words, first, end) => {
    for (let sample = first, at = 0; sample < end; sample++, at += 4) {
      if (sample === starts[track + 1]) track++;
      toWorld(layout, positions, 3 * sample, world);
      for (let axis = 0; axis < 3; axis++)
        words[at + axis] = Math.floor((world[axis] - low[axis]) / step[axis] + 0.5);
      words[at + 3] = ((times[sample] - span[0]) * tickRate - startTicks[track]) * (1 << shifts[track]);
    }
  });
}
