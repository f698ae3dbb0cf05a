import type { Shape } from '../../../model/shape.ts';
import { defineShape } from '../cells.ts';
import type { Ink, Mask } from './mask.ts';

/** Enough cells for text or a plain logo. */
export const PLAIN_LENGTH = 2 ** 18;
/** The longest half edge, in sides of a square cell. */
const REACH = 1.25;
/** So that a pale drawing with a speck of black still shows. */
const LEAST_EXPOSURE = 0.35;

/** The shape of a mask's ink, in `length` cells. */
export function maskShape(name: string, mask: Mask, ink: Ink, length: number): Shape {
  const { box, mass, faintAlpha, evenness, hasColours } = ink;
  const longest = Math.max(box.width, box.height);
  const pixelSize = 2 / longest;
  const reach = REACH * Math.sqrt(mass / length / faintAlpha);
  return defineShape(
    {
      name,
      radii: [box.width / longest, box.height / longest, 0],
      // The exposure that makes a logo solid would fill in a photograph's paler tones.
      area: (mass / 255) * pixelSize ** 2 * Math.max(evenness ** 2, LEAST_EXPOSURE),
      length,
      cellReach: reach * pixelSize,
      hasColours,
    },
    async () => (await import('./cut-mask.ts')).cutMask(mask, ink, length, reach),
  );
}
