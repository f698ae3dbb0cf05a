import { DEFAULT_LOOK } from '../model/look.ts';
import { DEFAULT_ORBIT } from '../model/orbit.ts';
import { defaultValues } from '../model/params.ts';
import { createFrame, type Frame } from '../render/frame.ts';
import { swarm } from '../scenes/swarm/index.ts';
import type { Workload } from './report.ts';

/** Fixed, so that results compare between machines. Its version goes up whenever its picture changes. */
export const WORKLOAD: Workload = { version: 2, width: 1920, height: 1080, seed: 1, flocks: 7, size: 2 };

const FIRST_TIME = 12;

export function workloadFrame(workload: Workload, count: number, time = FIRST_TIME): Frame {
  const { width, height, seed, flocks, size } = workload;
  const picture = swarm.describe({
    ...defaultValues(swarm.params),
    mode: 'cloud',
    style: 'glow',
    trail: 0,
    seed,
    flocks,
    size,
    count,
  });
  const view = { picture, orbit: DEFAULT_ORBIT, look: DEFAULT_LOOK };
  return createFrame(view, { width, height, pixelRatio: 1 }, time);
}
