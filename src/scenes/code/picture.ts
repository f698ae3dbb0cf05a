import { framing, type Picture } from '../../index.ts';
import type { Params } from './params.ts';
import { findProgram } from './program.ts';
import { uniformValues } from './uniforms.ts';

/** The camera frames a ball of this many radii. */
export const MARGIN = 1.2;
/** What markers usually cover, in square radii. */
export const AREA = 1.6;
/** Light enough for threads and thin sheets to keep their tone. */
export const INK = 2;
/** For code that imports `lib::palette`. */
export const PALETTE = 'aurora';

export function describeCode({ source, uniforms, count, size, trail, radius, running }: Params): Picture {
  const rig = framing([MARGIN * radius, MARGIN * radius, MARGIN * radius]);
  const program = running ? running.program : findProgram(source);
  if (!program) return { rig, isProvisional: !running, details: { code: undefined } };

  return {
    rig,
    uniforms: uniformValues(program.settings, uniforms),
    cloud: {
      shader: program.shader,
      count: Math.min(count, Math.floor(running?.mostMarkers ?? count)),
      size,
      trail,
      area: AREA * radius ** 2,
      ink: INK,
    },
    palette: PALETTE,
    // This also keeps the program in its cache for as long as the picture lasts.
    details: { code: program },
  };
}
