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
  SMALLEST,
} from '../../../wgsl/scenes/planet/craters/octave.wgsl?constants';
import { FIXED_ONE } from '../../../wgsl/scenes/planet/fixed.wgsl?constants';
import { FINEST_LEVEL } from '../../../wgsl/scenes/planet/lattice.wgsl?constants';
import type { NumberRange, Vector } from '../../index.ts';
import { CUBE_STEPS, childKey, inCube, scramble } from '../hash.ts';
import { cratersUniform, type Landform } from '../landform.ts';
import { mix, saturate, smoothstep } from '../math.ts';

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

/** The crater of one cube. Its centre is counted from the grid's origin. */
interface Crater extends Bowl {
  readonly cube: Vector;
  readonly centre: Vector;
  /** A unit vector. */
  readonly axis: Vector;
  /** 0 where the cube has none. */
  readonly reach: number;
}

interface Grid {
  readonly octave: number;
  readonly width: number;
  readonly key: number;
  readonly shift: Vector;
  /** The last of each parity of cube, since each question is mostly about a place near the one before. */
  readonly recent: (Crater | undefined)[];
}

interface Octave {
  readonly grids: readonly Grid[];
  /** Of any of its craters. */
  readonly depth: number;
}

/** The least and the most lift so far. */
type Lifts = { min: number; max: number };

const AXES = [0, 1, 2];
const OCTAVES = FINEST_LEVEL - FIRST_LEVEL + 1;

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
  private readonly octaves: readonly Octave[];

  constructor(landform: Landform) {
    const { stretch, density, slump, seed } = cratersUniform(landform);
    this.stretch = stretch.map((steps) => steps / 1024);
    this.density = density;
    this.slump = slump;
    const seedKey = scramble(seed);
    this.landmarks = Array.from({ length: LANDMARKS }, (_, number) => this.landmark(seedKey, number)).flat();
    this.octaves = Array.from({ length: OCTAVES }, (_, octave) => this.octave(seedKey, octave));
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
      const { min, max } = this.octaveRange(this.octaves[octave], spot, radius);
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

  private octave(seedKey: number, octave: number): Octave {
    const width = 2 ** (CUBE_BITS - octave) / FIXED_ONE;
    const grids = Array.from({ length: GRIDS }, (_, grid) => {
      const key = childKey(seedKey, 16 + octave * GRIDS + grid);
      const shift = CUBE_STEPS.map((step) => (Math.imul(key, step) >>> 0) / FIXED_ONE);
      return { octave, width, key, shift, recent: new Array(8).fill(undefined) };
    });
    return { grids, depth: this.bowl(LARGEST * width, 0, 1 / Math.min(...this.stretch)).depth };
  }

  private octaveRange({ grids, depth }: Octave, spot: Vector, slack: number): Lifts {
    const { width } = grids[0];
    if (slack > width / 4) return { min: -depth, max: RIM * depth };
    const lifts = { min: 0, max: 0 };
    for (const grid of grids) {
      const x = spot[0] + grid.shift[0];
      const y = spot[1] + grid.shift[1];
      const z = spot[2] + grid.shift[2];
      for (let i = Math.floor((x - slack) / width); i * width <= x + slack; i++)
        for (let j = Math.floor((y - slack) / width); j * width <= y + slack; j++)
          for (let k = Math.floor((z - slack) / width); k * width <= z + slack; k++)
            digNear(lifts, this.craterIn(grid, i, j, k), x, y, z, slack);
    }
    return lifts;
  }

  private craterIn(grid: Grid, i: number, j: number, k: number): Crater {
    const parity = (i & 1) + 2 * (j & 1) + 4 * (k & 1);
    const known = grid.recent[parity];
    if (known && known.cube[0] === i && known.cube[1] === j && known.cube[2] === k) return known;
    grid.recent[parity] = this.crater(grid, [i, j, k]);
    return grid.recent[parity];
  }

  private crater(grid: Grid, cube: Vector): Crater {
    const key = cubeKey(grid, cube);
    const random = (bit: number): number => ((key >>> bit) & 1023) / 1024;
    const size = mix(SMALLEST, LARGEST, random(10));
    const centre = cube.map((at, axis) => (at + 0.5 + (0.5 - REACH * size) * inCube(key, axis)) * grid.width);
    const axis = this.axisAt(vec3n.subtract(centre, grid.shift));
    const age = random(20);
    const { radius, depth, wear } = this.bowl(size * grid.width, age * (2 - age), vec3n.length(axis));
    const reach = random(0) < this.density ? REACH * radius : 0;
    return { radius, depth, wear, cube, centre, axis: vec3n.normalize(axis, axis), reach };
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

function cubeKey({ key, octave }: Grid, [i, j, k]: Vector): number {
  // On the GPU a shifted place wraps at 32 bits.
  const last = (1 << (32 - CUBE_BITS + octave)) - 1;
  return scramble(
    key + Math.imul(i & last, 0x9e3779b1) + Math.imul(j & last, 0x85ebca77) + Math.imul(k & last, 0xc2b2ae3d),
  );
}

/** For places within `slack` of a point. It runs very often, so it makes no vectors. */
function digNear(lifts: Lifts, crater: Crater, x: number, y: number, z: number, slack: number): void {
  const { centre, axis, reach } = crater;
  const awayX = x - centre[0];
  const awayY = y - centre[1];
  const awayZ = z - centre[2];
  const squared = awayX * awayX + awayY * awayY + awayZ * awayZ;
  if (reach === 0 || squared >= (reach + slack) ** 2) return;
  const above = awayX * axis[0] + awayY * axis[1] + awayZ * axis[2];
  const span = Math.sqrt(Math.max(squared - above * above, 0));
  const distance = Math.sqrt(squared);
  dig(lifts, crater, span, slack, fade((distance + slack) / reach), fade((distance - slack) / reach));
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
  const near = (span - slack) / bowl.radius;
  const far = (span + slack) / bowl.radius;
  if (near >= REACH) return;
  // The wall only rises, and the peak and the cover only fall. No peak is as high as the rim.
  const lowest = height(bowl, near, far);
  const highest = Math.min(height(bowl, far, near), RIM * bowl.depth);
  const least = leastShare * skirt((far - 1) / (REACH - 1));
  const most = mostShare * skirt((near - 1) / (REACH - 1));
  lifts.min = Math.min(mix(lifts.min, lowest, least), mix(lifts.min, lowest, most));
  lifts.max = Math.max(mix(lifts.max, highest, least), mix(lifts.max, highest, most));
}

/** With the wall and the peak each taken at some number of radii from the middle. */
function height({ radius, depth, wear }: Bowl, onWall: number, onPeak: number): number {
  const complexity = saturate((radius - SIMPLE_RADIUS) / (2 * SIMPLE_RADIUS));
  const u2 = saturate((onWall - 1) / (1 - FLOOR * complexity) + 1) ** 2;
  const wall = u2 * mix(1.25 - 0.25 * u2 * u2 * u2 * u2, 2 - u2, wear);
  return depth * ((1 + RIM) * wall + PEAK * complexity * skirt(onPeak / PEAK_RADIUS) - 1);
}

function skirt(x: number): number {
  const left = 1 - saturate(x);
  return left * left * left * (4 - 3 * left);
}

function fade(shareOfReach: number): number {
  return smoothstep(1, FADE_START, shareOfReach);
}
