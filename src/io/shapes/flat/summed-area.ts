import type { Computation } from '../../../curves/computation.ts';
import { type Box, FAINTEST, forEachRow, type Pixels } from './mask.ts';

export type Axis = 0 | 1;
/** The least x and y, then the greatest, in pixels. They need not be whole. */
export type Bounds = Float64Array;

/** Less ink than this is rounding. */
const NO_MASS = 1e-4;

/** Weighs the ink in any rectangle in constant time. A pixel's ink is spread evenly over it. */
export class SummedArea {
  /** The ink above and to the left of each corner. A spare row and column let the last corners be interpolated too. */
  private readonly sums: Uint32Array;
  private readonly stride: number;

  private constructor({ width, height }: Box) {
    this.stride = width + 2;
    this.sums = new Uint32Array(this.stride * (height + 2));
  }

  /** Its coordinates count from the box's corner. */
  static *of(pixels: Pixels, box: Box): Computation<SummedArea> {
    const table = new SummedArea(box);
    yield* forEachRow(box.height, (y) => table.addRow(pixels, box, y));
    return table;
  }

  massIn(bounds: Bounds): number {
    return this.massBefore(bounds, 0, bounds[2]) - this.massBefore(bounds, 0, bounds[0]);
  }

  isEmpty(x: number, y: number): boolean {
    const { sums, stride } = this;
    const corner = y * stride + x;
    return sums[corner + stride + 1] - sums[corner + stride] === sums[corner + 1] - sums[corner];
  }

  /** Takes empty margins off. */
  tighten(bounds: Bounds): void {
    this.tightenAlong(bounds, 0);
    this.tightenAlong(bounds, 1);
  }

  /** Where to cut across an axis so that both parts have the same ink. */
  median(bounds: Bounds, axis: Axis): number {
    const half =
      (this.massBefore(bounds, axis, bounds[axis]) + this.massBefore(bounds, axis, bounds[axis + 2])) / 2;
    const line = this.lineReaching(bounds, axis, half);
    const before = this.massBeforeLine(bounds, axis, line);
    const within = this.massBeforeLine(bounds, axis, line + 1) - before;
    const cut = within > 0 ? line + (half - before) / within : line;
    return Math.min(Math.max(cut, bounds[axis]), bounds[axis + 2]);
  }

  private addRow({ width, data }: Pixels, box: Box, y: number): void {
    const { sums, stride } = this;
    const firstAlpha = 4 * ((box.top + y) * width + box.left) + 3;
    for (let x = 0, above = y * stride + 1, sum = 0; x < box.width; x++, above++) {
      const alpha = data[firstAlpha + 4 * x];
      if (alpha >= FAINTEST) sum += alpha;
      sums[above + stride] = sums[above] + sum;
    }
  }

  private tightenAlong(bounds: Bounds, axis: Axis): void {
    const start = this.massBefore(bounds, axis, bounds[axis]);
    const end = this.massBefore(bounds, axis, bounds[axis + 2]);
    const first = this.lineReaching(bounds, axis, start + NO_MASS);
    const last = this.lineReaching(bounds, axis, end - NO_MASS);
    bounds[axis] = Math.max(bounds[axis], first);
    bounds[axis + 2] = Math.min(bounds[axis + 2], last + 1);
  }

  /** The column or row, within the bounds, in which `massBefore` reaches this mass. */
  private lineReaching(bounds: Bounds, axis: Axis, mass: number): number {
    let low = Math.floor(bounds[axis]);
    let high = Math.ceil(bounds[axis + 2]) - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.massBeforeLine(bounds, axis, middle) < mass) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The ink from 0 to `place` along an axis, in the band that the bounds cover across it. */
  private massBefore(bounds: Bounds, axis: Axis, place: number): number {
    const line = Math.floor(place);
    const before = this.massBeforeLine(bounds, axis, line);
    if (line === place) return before;
    return before + (place - line) * (this.massBeforeLine(bounds, axis, line + 1) - before);
  }

  private massBeforeLine(bounds: Bounds, axis: Axis, line: number): number {
    const first = axis === 0 ? line : line * this.stride;
    const step = axis === 0 ? this.stride : 1;
    return this.sumAt(first, step, bounds[3 - axis]) - this.sumAt(first, step, bounds[1 - axis]);
  }

  private sumAt(first: number, step: number, place: number): number {
    const whole = place | 0;
    const index = first + whole * step;
    const sum = this.sums[index];
    return sum + (place - whole) * (this.sums[index + step] - sum);
  }
}
