import darts from '../../../wgsl/scenes/swarm/darts.wgsl?draw';
import flock from '../../../wgsl/scenes/swarm/flock.wgsl?cloud';
import guides from '../../../wgsl/scenes/swarm/guides.wgsl?draw';
import loner from '../../../wgsl/scenes/swarm/loner.wgsl?cloud';
import pins from '../../../wgsl/scenes/swarm/pins.wgsl?draw';
import read from '../../../wgsl/scenes/swarm/read.wgsl?reader';
import tails from '../../../wgsl/scenes/swarm/tails.wgsl?draw';
import { type Draw, defineScene, type Picture, type Vector } from '../../engine/scene.ts';
import { newSeedShortcut } from '../seed.ts';
import { checkLimits, markerCount, params, type SwarmParams } from './params.ts';

/** `auto` draws solid markers up to here. */
const FEW_MARKERS = 2000;
const TAIL_LINKS_PER_SECOND = 24;

/** A spline overshoots its control points, by at most a quarter, and very rarely on several axes at once. */
const CUBE_BOUNDS: Vector = [1.85, 1.85, 1.85];
const FLOCK_BOUNDS: Vector = [1.9, 1.4, 1.4];

const CONSTRUCTION: Draw[] = [
  { shader: guides, surface: 'translucent', items: 2, vertices: 96 * 6 },
  { shader: pins, surface: 'translucent', items: 4, vertices: 6 },
];

export const swarm = defineScene({
  name: 'swarm',
  params,
  check: checkLimits,
  describe,
  shortcuts: [
    {
      keys: ['p'],
      help: 'Next mode',
      change({ mode }) {
        const { options } = params.mode;
        return { mode: options[(options.indexOf(mode) + 1) % options.length] };
      },
    },
    newSeedShortcut,
  ],
});

function describe(values: SwarmParams): Picture {
  const { mode, seed, style, size, trail } = values;
  const count = markerCount(values);
  const isCrowd = mode === 'cloud';
  const flocks = isCrowd ? values.flocks : 0;
  const tailLinks = Math.ceil(trail * TAIL_LINKS_PER_SECOND);
  // Darts shrink and tails fade as they multiply, so that a crowd does not become a wall.
  const crowding = count ** -0.2;

  const picture: Picture = {
    uniforms: {
      swarm: {
        seed,
        flocks,
        isCrowd,
        dartLength: 0.15 * size * crowding,
        trail,
        tailLinks,
        tailOpacity: Math.min(2 * crowding, 1),
      },
    },
    bounds: flocks > 0 ? FLOCK_BOUNDS : CUBE_BOUNDS,
    markers: count,
    readers: {
      positions: { shader: read, records: count, components: 3, firstPart: 4 },
      controlPoints: { shader: read, records: count, components: 3, parts: 4 },
      phases: { shader: read, records: count, components: 1, firstPart: 5 },
    },
  };

  const glows = mode !== 'controls' && (style === 'auto' ? count > FEW_MARKERS : style === 'glow');
  if (glows) {
    const area = flocks > 0 ? 1.15 * Math.sqrt(flocks) : 3.5;
    return { ...picture, cloud: { shader: flocks > 0 ? flock : loner, count, size, trail, area } };
  }
  const draws: Draw[] = [{ shader: darts, surface: 'opaque', items: count, vertices: 24 }];
  if (trail > 0) draws.push({ shader: tails, surface: 'translucent', items: count * tailLinks, vertices: 6 });
  return { ...picture, draws: mode === 'controls' ? [...draws, ...CONSTRUCTION] : draws };
}
