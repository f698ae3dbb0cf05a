import { createEngine, defineScene, framing, integer, number } from 'midge';
import ground from './ground.wgsl?draw';
import heights from './heights.wgsl?kernel';

const SIDE = 256;

const terrain = defineScene({
  name: 'terrain',
  params: {
    seed: integer({ default: 1, min: 0, max: 1000 }),
    height: number({ default: 0.4, min: 0, max: 1 }),
  },
  views: { free: { pitch: 30 } },
  describe: ({ seed, height }) => ({
    tables: {
      heights: {
        width: SIDE,
        height: SIDE,
        shader: heights,
        uniforms: { island: { seed, height, side: SIDE } },
      },
    },
    draws: [{ shader: ground, surface: 'opaque', items: (SIDE - 1) ** 2, vertices: 6 }],
    rig: framing([1.5, 0.9, 1.5]),
  }),
});

const engine = await createEngine(document.body, { scene: terrain });

// A double click makes another island.
addEventListener('dblclick', () => engine.set({ seed: (engine.params.seed + 1) % 1000 }));
