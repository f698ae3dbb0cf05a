import { THICKNESS } from '../../../wgsl/scenes/planet/air.wgsl?constants';
import air from '../../../wgsl/scenes/planet/air.wgsl?draw';
import read from '../../../wgsl/scenes/planet/read.wgsl?reader';
import stars from '../../../wgsl/scenes/planet/stars.wgsl?draw';
import { type Draw, defineScene, framing, meshReaders } from '../../index.ts';
import { newSeedShortcut } from '../seed.ts';
import { steppers, switcher } from '../shortcuts.ts';
import { describeGlobe } from './globe.ts';
import { describeMesh } from './mesh.ts';
import { onEarth, params } from './params.ts';
import { radiusBound, shapeShortcuts, triangleCount } from './shape.ts';

const STARS: Draw = { shader: stars, surface: 'translucent', items: 9000, vertices: 6 };
const AIR: Draw = { shader: air, surface: 'translucent', items: 1, vertices: 6 };
/** The top of the air, as a multiple of the sea level. */
const SKY = 1 + THICKNESS;

export const planet = defineScene({
  name: 'planet',
  params,
  shortcuts: [
    ...shapeShortcuts,
    ...steppers('s', 'seaLevel', 0.005, 'Sea level').map((shortcut) => ({ ...shortcut, when: onEarth })),
    newSeedShortcut,
    switcher('n', 'shading', ['smooth', 'faceted'], 'Smooth or faceted'),
    switcher('c', 'colour', ['vertex', 'solid'], 'Vertex colours or solid'),
  ],
  describe(values) {
    const seaLevel = values.kind === 'earth' ? values.seaLevel : 0;
    const { uniforms, tables, draw } = describeGlobe(values, { ...values, seaLevel });
    const triangles = triangleCount(values);
    const radius = Math.max(radiusBound(values), SKY * seaLevel);
    const readers = meshReaders(read, triangles / 2 + 2, triangles);
    return {
      uniforms,
      tables,
      rig: framing([radius, radius, radius]),
      // A round glow would not fit the first, angular levels.
      draws: seaLevel > 0 && values.level >= 3 ? [draw, STARS, AIR] : [draw, STARS],
      facts: { triangles },
      readers,
      mesh: describeMesh(readers, values),
    };
  },
});
