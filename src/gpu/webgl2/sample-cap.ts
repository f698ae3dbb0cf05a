// A half float stops growing after about 2,048 additions, so where only those blend, a dense pixel would clip.
// Instead it is sampled. Points are drawn in a shuffled order, and the stencil lets only the first 255 into a pixel.
// The depth keeps the turn of the last one let in: if that came a tenth of the way through, the whole is ten times
// the sum. So a pixel with up to 255 has them all, and any denser one is right to about 6%.

import blankShader from '../../../wgsl/render/blank.wgsl?pass';
import { TURN_BITS } from '../../../wgsl/render/order.wgsl?constants';
import type { PipelineSpec } from '../backend.ts';
import type { Commands } from './commands.ts';
import type { Destination } from './memory.ts';

export const BLANK: PipelineSpec = [blankShader, 'additive'];

/** `steps` in `wgsl/render/order.wgsl`. */
export const IN_ORDER = [1, 2 ** TURN_BITS];

/** Steps of about the golden ratio, which spread any run of items evenly over all the turns. */
export function shuffle(count: number): number[] {
  let step = Math.ceil(0.618034 * count);
  while (greatestCommonDivisor(step, count) > 1) step++;
  return [step, (2 ** TURN_BITS * step) % count];
}

/** Gives a depth of 0 to the pixels that are not full, since a shader cannot read the stencil. */
export function markFullPixels(commands: Commands, capped: Destination): void {
  commands.draw(...BLANK, capped, {}, 3);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
