import { BY_NORMAL, BY_TRIANGLE, BY_VERTEX, SOLID } from '../../../wgsl/scenes/planet/look.wgsl?constants';
import surface from '../../../wgsl/scenes/planet/surface.wgsl?draw';
import { type Draw, type Picture, RADIANS, type Table } from '../../index.ts';
import { normalTable, type Shape, triangleCount, vertexTable } from './shape.ts';

export const COLOURINGS = ['vertex', 'solid', 'triangle', 'normal'] as const;
const COLOURING_CODES = { vertex: BY_VERTEX, solid: SOLID, triangle: BY_TRIANGLE, normal: BY_NORMAL };

/** Linear. */
export const SEA = [0.004, 0.05, 0.22];

interface GlobeStyle {
  /** 0 for an asteroid. */
  readonly seaLevel: number;
  readonly colour: (typeof COLOURINGS)[number];
  readonly shading: 'smooth' | 'faceted';
  readonly wireframe: boolean;
  readonly lighting: boolean;
  /** In degrees. */
  readonly sunAzimuth: number;
  readonly sunElevation: number;
}

export interface Globe {
  readonly uniforms: Picture['uniforms'];
  readonly tables: { readonly vertices: Table; readonly normals: Table };
  readonly draw: Draw;
}

/** The planet's surface. */
export function describeGlobe(shape: Shape, style: GlobeStyle): Globe {
  const { seaLevel } = style;
  const [azimuth, elevation] = [style.sunAzimuth, style.sunElevation].map((angle) => angle * RADIANS);
  const terrain = { level: shape.level, seaLevel };
  const look = {
    toSun: [
      Math.sin(azimuth) * Math.cos(elevation),
      Math.sin(elevation),
      Math.cos(azimuth) * Math.cos(elevation),
    ],
    // When the sea drains away the land keeps its range of colours.
    relief: Math.max(shape.displacement, 0.001) + (seaLevel > 0 ? 2.5 * Math.max(1 - seaLevel, 0) : 0),
    air: seaLevel > 0 ? Math.max(seaLevel, 1 - shape.displacement / 2) : 0,
    sea: SEA,
    colouring: COLOURING_CODES[style.colour],
    isFaceted: style.shading === 'faceted',
    isLit: style.lighting,
    isWireframe: style.wireframe,
  };
  const vertices = vertexTable(shape);
  return {
    uniforms: { terrain, look },
    tables: { vertices, normals: normalTable(vertices, terrain) },
    draw: { shader: surface, surface: 'opaque', items: triangleCount(shape), vertices: 3 },
  };
}
