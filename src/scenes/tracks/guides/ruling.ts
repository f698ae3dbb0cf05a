// Draws the lines and arcs that a grid or a graticule picks for each frame.

import { vec3n } from 'wgpu-matrix';
import arcShader from '../../../../wgsl/scenes/tracks/guides/ruling.wgsl?ARCS&draw';
import { MOST_LINES, PIECES } from '../../../../wgsl/scenes/tracks/guides/ruling.wgsl?constants';
import lineShader from '../../../../wgsl/scenes/tracks/guides/ruling.wgsl?draw';
import type { Camera, Layer, Sight, Uniforms, Vector } from '../../../index.ts';
import { oncePerFrame } from '../../memoize.ts';

export interface Line {
  /** Its label goes at this end. */
  readonly start: Vector;
  readonly end: Vector;
  /** Its opacity. */
  readonly strength: number;
  readonly label?: string;
}

export interface Arc {
  readonly middle: Vector;
  /** At the middle, as long as the radius. */
  readonly tangent: Vector;
  readonly toCentre: Vector;
  /** To each side of the middle, in radians. */
  readonly angle: number;
  readonly strength: number;
}

export interface Ruling<T> {
  readonly marks: readonly T[];
  /** The marks fade out toward this distance from the centre. */
  readonly reach: number;
  readonly centre: Vector;
  readonly titles?: readonly Title[];
}

/** An axis's name, which goes outside its labels. */
export interface Title {
  readonly text: string;
  readonly place: Vector;
  /** A place on the grid's side of it. */
  readonly inside: Vector;
  /** The axis's far end. Where there is no room outside, the name goes just inside that. */
  readonly end: Vector;
}

export function lineLayer(rule: (camera: Camera) => Ruling<Line>): Layer {
  const rulingAt = oncePerFrame((_time, { camera }: Sight) => rule(camera));
  return {
    draws: [
      {
        shader: lineShader,
        surface: 'sprite',
        items: MOST_LINES,
        itemsAt: (time, sight) => rulingAt(time, sight).marks.length,
        vertices: 6,
      },
    ],
    animate: (time, _speed, sight) =>
      pack(rulingAt(time, sight), sight.origin, ({ start, end, strength }) => [
        ...vec3n.subtract(start, sight.origin),
        strength,
        ...vec3n.subtract(end, sight.origin),
      ]),
  };
}

export function arcLayer(rule: (camera: Camera) => Ruling<Arc>): Layer {
  const rulingAt = oncePerFrame((_time, { camera }: Sight) => rule(camera));
  return {
    draws: [
      {
        shader: arcShader,
        surface: 'translucent',
        items: PIECES * MOST_LINES,
        itemsAt: (time, sight) => PIECES * rulingAt(time, sight).marks.length,
        vertices: 6,
      },
    ],
    animate: (time, _speed, sight) =>
      pack(rulingAt(time, sight), sight.origin, ({ middle, tangent, toCentre, angle, strength }) => [
        ...vec3n.subtract(middle, sight.origin),
        strength,
        ...tangent,
        Math.tan(angle / 4),
        ...toCentre,
      ]),
  };
}

function pack<T>(
  { marks, centre, reach }: Ruling<T>,
  origin: Vector,
  toNumbers: (mark: T) => number[],
): Uniforms {
  const lines = new Float32Array(12 * MOST_LINES);
  for (const [index, mark] of marks.entries()) lines.set(toNumbers(mark), 12 * index);
  return { ruling: { window: [...vec3n.subtract(centre, origin), reach], lines } };
}
