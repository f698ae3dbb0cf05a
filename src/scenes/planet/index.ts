import { mat4n } from 'wgpu-matrix';
import { THICKNESS } from '../../../wgsl/scenes/planet/air.wgsl?constants';
import air from '../../../wgsl/scenes/planet/air.wgsl?draw';
import read from '../../../wgsl/scenes/planet/read.wgsl?reader';
import stars from '../../../wgsl/scenes/planet/stars.wgsl?draw';
import { choice, type Draw, defineScene, framing, meshReaders, number, toggle } from '../../index.ts';
import { newSeedShortcut, seed } from '../seed.ts';
import { stepper, switcher } from '../shortcuts.ts';
import { paintSea } from './coast.ts';
import { BARE_ROCK, COLOURINGS, describeGlobe } from './globe.ts';
import { displacement, level, radiusBound, shapeShortcuts, triangleCount } from './shape.ts';

const onEarth = { kind: ['earth'] };

const STARS: Draw = { shader: stars, surface: 'translucent', items: 9000, vertices: 6 };
const AIR: Draw = { shader: air, surface: 'translucent', items: 1, vertices: 6 };
/** The top of the air, as a multiple of the sea level. */
const SKY = 1 + THICKNESS;

export const planet = defineScene({
  name: 'planet',
  params: {
    kind: choice(['asteroid', 'earth'], { default: 'earth' }),
    level,
    displacement,
    seaLevel: number({ default: 1.01, min: 0.5, max: 1.5, when: onEarth, hint: 'The radius of the sea' }),
    seed,
    colour: choice(COLOURINGS, {
      default: 'vertex',
      hint: 'By vertex, one colour, at random by triangle, or the normals',
    }),
    shading: choice(['smooth', 'faceted'], { default: 'smooth' }),
    wireframe: toggle({ default: false }),
    lighting: toggle({ default: true }),
    sunAzimuth: number({ default: BARE_ROCK.sunAzimuth, min: -180, max: 180, hint: 'In degrees' }),
    sunElevation: number({ default: BARE_ROCK.sunElevation, min: -90, max: 90, hint: 'In degrees' }),
  },
  shortcuts: [
    ...shapeShortcuts,
    { ...stepper('s', 'seaLevel', 0.005, 'Sea level up, down'), when: onEarth },
    newSeedShortcut,
    switcher('n', 'shading', ['smooth', 'faceted'], 'Smooth or faceted'),
    switcher('c', 'colour', ['vertex', 'solid'], 'Vertex colours or solid'),
  ],
  describe(params) {
    const seaLevel = params.kind === 'earth' ? params.seaLevel : 0;
    const { uniforms, tables, draw } = describeGlobe(params, { ...params, seaLevel, spins: true });
    const triangles = triangleCount(params);
    const radius = Math.max(radiusBound(params), SKY * seaLevel);
    const readers = meshReaders(read, triangles / 2 + 2, triangles);
    const colours = { ...readers.positions, components: 4, firstPart: 3 } as const;
    const refine = params.colour === 'solid' ? undefined : paintSea;
    return {
      uniforms,
      tables,
      rig: framing([radius, radius, radius]),
      // A round glow would not fit the first, angular levels.
      draws: seaLevel > 0 && params.level >= 3 ? [draw, STARS, AIR] : [draw, STARS],
      facts: { triangles },
      readers,
      mesh: { ...readers, colours, refine, copies: [{ toWorld: mat4n.identity() }] },
    };
  },
});
