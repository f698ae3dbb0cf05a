import type { Cells } from '../cells.ts';
import type { Triangles } from './triangles.ts';

const CELLS_PER_PAUSE = 8192;
/** In sides of a square cell. Half edges are stored in bytes, so longer ones would make all the others coarse. */
const LONGEST_HALF_EDGE = 6;
/** A sliver's cell may be this long even where it then sticks out. */
const SHORT_HALF_EDGE = 0.75;
/** Fewer long cells than this would not follow a sliver's taper. */
const FEWEST_LONG_CELLS = 4;
/** The cosine of 120°. A blunter triangle is cut in two, since its cells would slant too much. */
const BLUNTEST = -0.5;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** x, y and z, and then the weights of the triangle's second and third corners, which colours are looked up by. */
type Place = Float64Array;
const PLACE_SIZE = 5;
const createPlace = (): Place => new Float64Array(PLACE_SIZE);

/**
 * Tiles triangles with parallelograms. Rows run parallel to a triangle's shortest side, and each is as high as gives its
 * cells their area. The cells' sides point at the opposite corner, so they follow all three edges.
 */
export class Tiler {
  /** The number of cells that are not transparent. */
  count = 0;
  /** The largest number in their half edges. */
  reach = 0;
  private readonly triangles: Triangles;
  private readonly centres: Float32Array;
  private readonly halfEdges: Float32Array;
  private readonly colours: Uint8Array;
  /** The side of a square cell. */
  private readonly side: number;
  private readonly coordinates = new Float64Array(9);
  private readonly corners = [createPlace(), createPlace(), createPlace()];
  private readonly foot = createPlace();
  /** A triangle is one wedge, or two if it is blunt. */
  private readonly wedges = [new Wedge(), new Wedge()];
  private readonly centre = createPlace();
  private triangle = 0;
  /** From 0 to 1, and unlike that of the last few triangles. */
  private phase = 0.5;
  private cellsSincePause = 0;

  constructor(triangles: Triangles, capacity: number, cellArea: number) {
    this.triangles = triangles;
    this.centres = new Float32Array(3 * capacity);
    this.halfEdges = new Float32Array(6 * capacity);
    this.colours = new Uint8Array(4 * capacity);
    this.side = Math.sqrt(cellArea);
  }

  cells(): Required<Cells> {
    return {
      centres: this.centres.subarray(0, 3 * this.count),
      halfEdges: this.halfEdges.subarray(0, 6 * this.count),
      colours: this.colours.subarray(0, 4 * this.count),
    };
  }

  start(triangle: number, cells: number, area: number): void {
    this.triangle = triangle;
    this.phase = (this.phase + GOLDEN_RATIO) % 1;
    this.readCorners();
    const { corners, wedges, foot } = this;
    // The longest side is opposite the bluntest corner.
    const blunt = corners[widestCorner(corners[0], corners[1], corners[2])];
    const left = blunt === corners[0] ? corners[1] : corners[0];
    const right = blunt === corners[2] ? corners[1] : corners[2];
    const toLeft = squaredDistance(blunt, left);
    const toRight = squaredDistance(blunt, right);
    const longest = squaredDistance(left, right);
    if (toLeft + toRight - longest >= 2 * BLUNTEST * Math.sqrt(toLeft * toRight)) {
      if (toLeft > toRight) wedges[0].set(left, blunt, right, cells, area);
      else wedges[0].set(right, blunt, left, cells, area);
      return;
    }
    const leftShare = Math.min(Math.max((longest + toLeft - toRight) / (2 * longest), 0), 1);
    for (let part = 0; part < PLACE_SIZE; part++)
      foot[part] = left[part] + leftShare * (right[part] - left[part]);
    const leftCells = Math.floor(leftShare * cells + this.phase);
    wedges[0].set(left, blunt, foot, leftCells, leftShare * area);
    wedges[1].set(right, blunt, foot, cells - leftCells, (1 - leftShare) * area);
  }

  /** Tells whether the triangle is done. If it is not, it is time for a pause. */
  continue(): boolean {
    for (const wedge of this.wedges) {
      while (wedge.done < wedge.cells) {
        if (this.cellsSincePause >= CELLS_PER_PAUSE) {
          this.cellsSincePause = 0;
          return false;
        }
        this.addRow(wedge);
      }
    }
    return true;
  }

  private readCorners(): void {
    const { coordinates, corners } = this;
    this.triangles.readCorners(this.triangle, coordinates);
    for (let corner = 0; corner < 3; corner++) {
      for (let axis = 0; axis < 3; axis++) corners[corner][axis] = coordinates[3 * corner + axis];
    }
    corners[1][3] = 1;
    corners[2][4] = 1;
  }

  /** A place in a wedge has a depth, from 0 at its tip to 1 at its base. The area down to there goes by the square. */
  private addRow(wedge: Wedge): void {
    const { side } = this;
    const { cells, done, length, width } = wedge;
    const rowCells = wedge.cellsInNextRow();
    const top = Math.sqrt(done / cells);
    const bottom = Math.sqrt((done + rowCells) / cells);
    let depth = (top + bottom) / 2;
    let along = (bottom - top) / 2;
    let across = depth / rowCells / 2;

    if (along * length > side) {
      // Slivers often lie side by side, and long cells that lined up would show as bands.
      depth = Math.sqrt((done + this.phase * rowCells) / cells);
      const room =
        cells < FEWEST_LONG_CELLS ? 0 : Math.min(depth, 1 - depth, (LONGEST_HALF_EDGE * side) / length);
      along = Math.min(along, Math.max(room, (SHORT_HALF_EDGE * side) / length));
    }
    if (wedge.area < side * side) {
      // This cell also stands for neighbours that got none, so it grows to its full area.
      const growth = (side * side) / wedge.area;
      const widening = Math.min(growth, Math.max(side / 2 / (across * width), 1));
      across *= widening;
      along *= Math.min(growth / widening, Math.max(side / 2 / (along * length), 1));
    }
    for (let cell = 0; cell < rowCells; cell++)
      this.addCell(wedge, depth, (cell + 0.5) / rowCells, along, across);
    wedge.done += rowCells;
    this.cellsSincePause += rowCells;
  }

  /** `onBase` is where the line from the tip through the cell meets the base. The half edges are shares of the two. */
  private addCell(
    { tip, edge, base }: Wedge,
    depth: number,
    onBase: number,
    along: number,
    across: number,
  ): void {
    const { centre, centres, halfEdges, count } = this;
    for (let part = 0; part < PLACE_SIZE; part++)
      centre[part] = tip[part] + depth * (edge[part] + onBase * base[part]);
    if (!this.triangles.paint(this.triangle, centre[3], centre[4], this.colours, 4 * count)) return;

    const { radii } = this.triangles.fit;
    for (let axis = 0; axis < 3; axis++) {
      const first = Math.fround(along * (edge[axis] + onBase * base[axis]));
      const second = Math.fround(across * base[axis]);
      centres[3 * count + axis] = Math.min(Math.max(centre[axis], -radii[axis]), radii[axis]);
      halfEdges[6 * count + axis] = first;
      halfEdges[6 * count + 3 + axis] = second;
      this.reach = Math.max(this.reach, Math.abs(first), Math.abs(second));
    }
    this.count++;
  }
}

/** A triangle, seen from its sharpest corner. */
class Wedge {
  readonly tip = createPlace();
  /** From the tip to one end of the base. */
  readonly edge = createPlace();
  /** From there to the other end. */
  readonly base = createPlace();
  /** Of its longest side. */
  length = 0;
  /** Of its base. */
  width = 0;
  area = 0;
  cells = 0;
  /** The cells that have been made. */
  done = 0;

  set(tip: Place, near: Place, far: Place, cells: number, area: number): void {
    for (let part = 0; part < PLACE_SIZE; part++) {
      this.tip[part] = tip[part];
      this.edge[part] = near[part] - tip[part];
      this.base[part] = far[part] - near[part];
    }
    this.length = Math.sqrt(Math.max(squaredDistance(tip, near), squaredDistance(tip, far)));
    this.width = Math.sqrt(squaredDistance(near, far));
    this.area = area;
    this.cells = cells;
    this.done = 0;
  }

  /** As many as makes them about square. */
  cellsInNextRow(): number {
    const { cells, done } = this;
    const bottom = Math.sqrt(done / cells) + Math.sqrt(this.area / cells) / this.length;
    const wanted = Math.max(Math.round(cells * bottom * bottom - done), 1);
    // Too few for another row join this one.
    return cells - done < 1.5 * wanted ? cells - done : wanted;
  }
}

function squaredDistance(from: Place, to: Place): number {
  return (to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2;
}

function widestCorner(first: Place, second: Place, third: Place): number {
  const oppositeFirst = squaredDistance(second, third);
  const oppositeSecond = squaredDistance(first, third);
  const oppositeThird = squaredDistance(first, second);
  if (oppositeFirst >= Math.max(oppositeSecond, oppositeThird)) return 0;
  return oppositeSecond >= oppositeThird ? 1 : 2;
}
