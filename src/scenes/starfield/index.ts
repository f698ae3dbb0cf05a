import draw from '../../../wgsl/scenes/starfield/draw.wgsl?draw';
import read from '../../../wgsl/scenes/starfield/read.wgsl?reader';
import { FLIGHT_SECONDS } from '../../../wgsl/scenes/starfield/star.wgsl?constants';
import { defineScene, integer, orbiting, partReaders, RADIANS, type Rig } from '../../index.ts';
import { newSeedShortcut, seed } from '../seed.ts';

/** From just past where the stars arrive, through a wide lens, so that they stream out past every edge. */
const rig: Rig = (orbit, aspect) => ({
  ...orbiting(orbit, 1.6),
  fieldOfView: (2 * Math.atan(1.1 / Math.max(aspect, 1))) / RADIANS,
});

export const starfield = defineScene({
  name: 'starfield',
  params: {
    count: integer({
      default: 5000,
      min: 1,
      max: 1e7,
      slider: 'log',
      label: 'Stars',
      hint: 'Type any count, such as 250k',
    }),
    seed,
  },
  shortcuts: [newSeedShortcut],
  views: { free: { yaw: 0, pitch: 0 } },
  describe: ({ count, seed }) => ({
    animate: (time) => ({ starfield: { seed, globalTime: time % FLIGHT_SECONDS } }),
    rig,
    draws: [{ shader: draw, surface: 'sprite', items: count, vertices: 3 }],
    facts: { markers: count },
    readers: partReaders(read, count, { positions: 3, targets: 2, offsets: 1, sizes: 1, colors: 3 }),
  }),
});
