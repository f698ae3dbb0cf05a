// The squares of the lattice's grid, each with four in it at the next level, and what bounds their ground.
import { vec3n } from 'wgpu-matrix';
import type { NumberRange, Vector } from '../../../index.ts';
import type { Landform } from '../../landform.ts';
import { midpoint, radiusRange, tip, type Vertex } from '../terrain.ts';

/** Row by row. */
type Corners = readonly [Vertex, Vertex, Vertex, Vertex];

export class Square {
  /** The vertex that the next level puts on its diagonal. */
  readonly centre: Vertex;
  /** All its ground is within `spread` of this direction, as a chord. */
  readonly up: Vector;
  readonly spread: number;
  readonly radii: NumberRange;
  private made?: readonly Square[];

  /** The four of level 0, whose diagonals are the equator. */
  static roots(landform: Landform): Square[] {
    const [north, south] = [tip([0, 1, 0]), tip([0, -1, 0])];
    const [west, east, back, front] = [tip([-1, 0, 0]), tip([1, 0, 0]), tip([0, 0, -1]), tip([0, 0, 1])];
    return [
      new Square(landform, 0, 0, 0, [south, back, west, north]),
      new Square(landform, 0, 1, 0, [back, south, north, east]),
      new Square(landform, 0, 0, 1, [west, north, south, front]),
      new Square(landform, 0, 1, 1, [north, east, front, south]),
    ];
  }

  private constructor(
    private readonly landform: Landform,
    readonly level: number,
    readonly x: number,
    readonly y: number,
    private readonly corners: Corners,
  ) {
    const half = 2 ** level;
    const [from, to] = x < half === y < half ? [corners[1], corners[2]] : [corners[0], corners[3]];
    this.centre = midpoint(landform, from, to, level + 1);
    const directionOf = ({ position, radius }: Vertex): Vector => vec3n.scale(position, 1 / radius);
    this.up = directionOf(this.centre);
    this.spread = Math.max(...corners.map((corner) => vec3n.distance(directionOf(corner), this.up)));
    this.radii = radiusRange(landform, corners, level);
  }

  /** They are kept until `prune`. */
  get children(): readonly Square[] {
    this.made ??= this.split();
    return this.made;
  }

  prune(): void {
    this.made = undefined;
  }

  private split(): Square[] {
    const { landform, centre } = this;
    const [level, x, y] = [this.level + 1, 2 * this.x, 2 * this.y];
    const [a, b, c, d] = this.corners;
    const top = midpoint(landform, a, b, level);
    const left = midpoint(landform, a, c, level);
    const right = midpoint(landform, b, d, level);
    const bottom = midpoint(landform, c, d, level);
    return [
      new Square(landform, level, x, y, [a, top, left, centre]),
      new Square(landform, level, x + 1, y, [top, b, centre, right]),
      new Square(landform, level, x, y + 1, [left, centre, c, bottom]),
      new Square(landform, level, x + 1, y + 1, [centre, right, bottom, d]),
    ];
  }
}

/** No ground is nearer to the centre. The squares of `level` tell it, and finer ones tell it more closely. */
export function lowestRadius(squares: readonly Square[], level: number): number {
  const lowest = (square: Square): number =>
    square.level < level ? lowestRadius(square.children, level) : square.radii.min;
  return Math.min(...squares.map(lowest));
}
