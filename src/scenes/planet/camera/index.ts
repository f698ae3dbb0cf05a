import { framing, type Rig } from '../../../index.ts';
import type { Body } from '../body.ts';
import { radiusBound } from '../shape.ts';

/** The room round an earth's sea, for its air. */
const AIR_ROOM = 1.11;

export function planetRig(body: Body): Rig {
  const radius = Math.max(radiusBound(body), AIR_ROOM * body.seaLevel);
  return framing([radius, radius, radius]);
}
