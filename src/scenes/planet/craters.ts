// The craters of wgsl/scenes/planet/craters, in float64. It works in intervals, so the same code tells how far one
// place is moved, and bounds that for all the places in a ball.
import { vec3n } from 'wgpu-matrix';
import {
  DEPTH,
  FLOOR,
  MOST_WEAR,
  PEAK,
  PEAK_RADIUS,
  REACH,
  RIM,
  SIMPLE_RADIUS,
} from '../../../wgsl/scenes/planet/craters/bowl.wgsl?constants';
import { FIRST_LEVEL } from '../../../wgsl/scenes/planet/craters/field.wgsl?constants';
import { GIANT, LANDMARKS, SHRINKING } from '../../../wgsl/scenes/planet/craters/landmarks.wgsl?constants';
import {
  CUBE_BITS,
  FADE_START,
  GRIDS,
  LARGEST,
  OCTAVES,
  SMALLEST,
} from '../../../wgsl/scenes/planet/craters/octave.wgsl?constants';
import { FIXED_ONE } from '../../../wgsl/scenes/planet/fixed.wgsl?constants';
import type { NumberRange, Vector } from '../../index.ts';
import { CUBE_STEPS, childKey, inCube, scramble } from './random.ts';
import { cratersUniform, type Landform } from './shape.ts';

/** Round a place, before the body is stretched. */
interface Ball {
  readonly centre: Vector;
  readonly radius: number;
}

interface Bowl {
  readonly radius: number;
  readonly depth: number;
  readonly wear: number;
}

interface Landmark extends Bowl {
  readonly centre: Vector;
  readonly level: number;
}

interface Grid {
  readonly key: number;
  readonly shift: Vector;
}

/** The least and the most lift so far. */
type Lifts = { min: number; max: number };

const AXES = [0, 1, 2];

const saturate = (value: number): number => Math.min(Math.max(value, 0), 1);
const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

const fields = new WeakMap<Landform, CraterField>();

export function craterFieldOf(landform: Landform): CraterField {
  const field = fields.get(landform) ?? new CraterField(landform);
  fields.set(landform, field);
  return field;
}

class CraterField {
  private readonly stretch: Vector;
  private readonly density: number;
  private readonly slump: number;
  private readonly landmarks: readonly Landmark[];
  private readonly octaves: readonly (readonly Grid[])[];

  constructor(landform: Landform) {
    const { stretch, density, slump, seed } = cratersUniform(landform);
    this.stretch = stretch.map((steps) => steps / 1024);
    this.density = density;
    this.slump = slump;
    const seedKey = scramble(seed);
    this.landmarks = Array.from({ length: LANDMARKS }, (_, number) => this.landmark(seedKey, number)).flat();
    this.octaves = Array.from({ length: OCTAVES }, (_, octave) =>
      Array.from({ length: GRIDS }, (_, grid) => {
        const key = childKey(seedKey, 16 + octave * GRIDS + grid);
        return { key, shift: CUBE_STEPS.map((step) => (Math.imul(key, step) >>> 0) / FIXED_ONE) };
      }),
    );
  }

  /** How far a level's craters move a place away from the centre. */
  liftAt(place: Vector, level: number): number {
    return this.liftRange({ centre: place, radius: 0 }, 0, level, level).min;
  }

  /**
   * The same for any place in a ball, at any level from `coarsest` to `finest`. The directions of those places are
   * within a chord of `spread` from that of its centre.
   */
  liftRange({ centre, radius }: Ball, spread: number, coarsest: number, finest: number): NumberRange {
    const spot = vec3n.multiply(centre, this.stretch);
    const up = vec3n.scale(spot, 1 / vec3n.length(centre));
    const total = { min: 0, max: 0 };
    for (const landmark of this.landmarks) {
      if (landmark.level > finest) break;
      dig(
        total,
        landmark,
        vec3n.distance(up, landmark.centre),
        spread,
        Number(landmark.level <= coarsest),
        1,
      );
    }
    for (let octave = 0; octave + FIRST_LEVEL <= finest; octave++) {
      const { min, max } = this.octaveRange(spot, radius, octave);
      const isCertain = octave + FIRST_LEVEL <= coarsest;
      total.min += isCertain ? min : Math.min(min, 0);
      total.max += isCertain ? max : Math.max(max, 0);
    }
    return total;
  }

  private landmark(seedKey: number, number: number): Landmark[] {
    const key = childKey(seedKey, 8 + number);
    const [chance, size, age] = AXES.map((axis) => 0.5 + 0.5 * inCube(childKey(key, 0), axis));
    if (chance * chance >= this.density) return [];
    const centre = vec3n.multiply(vec3n.normalize(AXES.map((axis) => inCube(key, axis))), this.stretch);
    const share = SHRINKING ** number;
    const bowl = this.bowl(
      GIANT * share * (0.75 + 0.25 * size),
      0.4 * age * share,
      vec3n.length(this.axisAt(centre)),
    );
    return [{ ...bowl, centre, level: 3 + Math.floor((2 * number + 1) / 3) }];
  }

  private octaveRange(spot: Vector, slack: number, octave: number): Lifts {
    const width = 2 ** (CUBE_BITS - octave) / FIXED_ONE;
    if (slack > width / 4) {
      const { depth } = this.bowl(LARGEST * width, 0, 1 / Math.min(...this.stretch));
      return { min: -depth, max: RIM * depth };
    }
    const lifts = { min: 0, max: 0 };
    for (const grid of this.octaves[octave]) {
      const [x, y, z] = [spot[0] + grid.shift[0], spot[1] + grid.shift[1], spot[2] + grid.shift[2]];
      for (let i = Math.floor((x - slack) / width); i * width <= x + slack; i++)
        for (let j = Math.floor((y - slack) / width); j * width <= y + slack; j++)
          for (let k = Math.floor((z - slack) / width); k * width <= z + slack; k++) {
            const key = cubeKey(grid.key, octave, i, j, k);
            if ((key & 1023) / 1024 >= this.density) continue;
            const within = [x - (i + 0.5) * width, y - (j + 0.5) * width, z - (k + 0.5) * width];
            this.digInCube(lifts, key, width, spot, within, slack);
          }
    }
    return lifts;
  }

  /** `within` is counted from the middle of the cube. */
  private digInCube(
    lifts: Lifts,
    key: number,
    width: number,
    spot: Vector,
    within: Vector,
    slack: number,
  ): void {
    const radius = mix(SMALLEST, LARGEST, ((key >>> 10) & 1023) / 1024) * width;
    const reach = REACH * radius;
    const play = width / 2 - reach;
    const away = [
      within[0] - play * inCube(key, 0),
      within[1] - play * inCube(key, 1),
      within[2] - play * inCube(key, 2),
    ];
    const distance = vec3n.length(away);
    if (distance - slack >= reach) return;

    const axis = this.axisAt(vec3n.subtract(spot, away));
    const axisLength = vec3n.length(axis);
    const span = vec3n.length(vec3n.cross(away, axis)) / axisLength;
    const age = ((key >>> 20) & 1023) / 1024;
    const bowl = this.bowl(radius, age * (2 - age), axisLength);
    dig(lifts, bowl, span, slack, fade((distance + slack) / reach), fade((distance - slack) / reach));
  }

  private axisAt(centre: Vector): Vector {
    const unstretched = vec3n.divide(centre, this.stretch);
    return vec3n.scale(vec3n.divide(unstretched, this.stretch), 1 / vec3n.length(unstretched));
  }

  private bowl(radius: number, wear: number, axisLength: number): Bowl {
    const depth = Math.min(DEPTH * radius * axisLength, this.slump * Math.sqrt(radius));
    return { radius, depth: depth * (1 - MOST_WEAR * wear), wear };
  }
}

function cubeKey(gridKey: number, octave: number, i: number, j: number, k: number): number {
  // On the GPU a shifted place wraps at 32 bits.
  const last = 2 ** (32 - CUBE_BITS + octave) - 1;
  return scramble(
    gridKey +
      Math.imul(i & last, 0x9e3779b1) +
      Math.imul(j & last, 0x85ebca77) +
      Math.imul(k & last, 0xc2b2ae3d),
  );
}

/** For places within `slack` of `span` from its middle, where between two shares of it show. */
function dig(
  lifts: Lifts,
  bowl: Bowl,
  span: number,
  slack: number,
  leastShare: number,
  mostShare: number,
): void {
  const [near, far] = [(span - slack) / bowl.radius, (span + slack) / bowl.radius];
  const complexity = saturate((bowl.radius - SIMPLE_RADIUS) / (2 * SIMPLE_RADIUS));
  const height = (onWall: number, onPeak: number): number =>
    bowl.depth *
    ((1 + RIM) * wall(bowl.wear, complexity, onWall) + PEAK * complexity * skirt(onPeak / PEAK_RADIUS) - 1);
  // The wall only rises, and the peak and the cover only fall. No peak is as high as the rim.
  const [lowest, highest] = [height(near, far), Math.min(height(far, near), RIM * bowl.depth)];
  const least = leastShare * skirt((far - 1) / (REACH - 1));
  const most = mostShare * skirt((near - 1) / (REACH - 1));
  lifts.min = Math.min(mix(lifts.min, lowest, least), mix(lifts.min, lowest, most));
  lifts.max = Math.max(mix(lifts.max, highest, least), mix(lifts.max, highest, most));
}

function wall(wear: number, complexity: number, x: number): number {
  const u2 = saturate((x - 1) / (1 - FLOOR * complexity) + 1) ** 2;
  return u2 * mix(1.25 - 0.25 * u2 * u2 * u2 * u2, 2 - u2, wear);
}

function skirt(x: number): number {
  const left = 1 - saturate(x);
  return left * left * left * (4 - 3 * left);
}

function fade(shareOfReach: number): number {
  const left = saturate((1 - shareOfReach) / (1 - FADE_START));
  return left * left * (3 - 2 * left);
}
