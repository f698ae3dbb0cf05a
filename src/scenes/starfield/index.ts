import draw from '../../../wgsl/scenes/starfield/draw.wgsl?draw';
import dustShader from '../../../wgsl/scenes/starfield/dust.wgsl?cloud';
import read from '../../../wgsl/scenes/starfield/read.wgsl?reader';
import { FLIGHT_SECONDS } from '../../../wgsl/scenes/starfield/star.wgsl?constants';
import { CLOUD, defineScene, orbiting, partReaders, type Rig } from '../../index.ts';
import { fieldOfViewFor } from '../math.ts';
import { newSeedShortcut, seed } from '../seed.ts';

/** Up to so many stars are drawn one by one. More would make a solid sheet, so the rest are a fine dust. */
const MOST_BRIGHT_STARS = 12_000;
const FEWEST_BRIGHT_STARS = 2000;
/** How much of its past a star's streak shows, at a speed of 1. */
const STREAK_SECONDS = 0.07;

/** From just past where the stars arrive, through a wide lens, so that they stream out past every edge. */
const rig: Rig = (orbit, aspect) => ({
  ...orbiting(orbit, 1.6),
  fieldOfView: fieldOfViewFor(1.1 / Math.max(aspect, 1)),
});

export const starfield = defineScene({
  name: 'starfield',
  params: {
    count: { ...CLOUD.count, default: 5000, max: 1e7, label: 'Stars' },
    seed,
  },
  shortcuts: [newSeedShortcut],
  views: { free: { yaw: 0, pitch: 0 } },
  describe({ count, seed }) {
    const bright = Math.min(count, Math.max(Math.round(MOST_BRIGHT_STARS ** 2 / count), FEWEST_BRIGHT_STARS));
    const dust = {
      shader: dustShader,
      count,
      size: 2,
      trail: 0,
      area: 3.5,
      keepsToPalette: true,
    };
    return {
      rig,
      palette: 'starlight',
      animate: (_, speed) => ({
        starfield: { seed, bright, streak: (speed * STREAK_SECONDS) / FLIGHT_SECONDS },
      }),
      draws: [{ shader: draw, surface: 'sprite', items: bright, vertices: 6 }],
      cloud: count > bright ? dust : undefined,
      facts: { markers: count },
      readers: partReaders(read, count, { positions: 3, targets: 2, offsets: 1, sizes: 1, colors: 3 }),
    };
  },
});
