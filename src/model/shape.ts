import type { Vector } from '../curves/curve.ts';

/** The most cells in one shape. */
export const MOST_CELLS = 2 ** 22;

/** What is known of a shape before it is cut into cells. It is centred on the origin, with Y up, and faces +Z. */
export interface Outline {
  /** Its words, or its file's name. */
  readonly name: string;
  /** Half its width, height and depth. The largest is 1, unless the shape is a single point. */
  readonly radii: Vector;
  /** Roughly what it covers, seen from the front, and less for a picture in tones. It sets the exposure. */
  readonly area: number;
  /** The number of cells: a power of two, from 4,096 to `MOST_CELLS`. */
  readonly length: number;
  /** No number in a cell's half edges is larger than this. 0 if the cells are points. */
  readonly cellReach: number;
  readonly hasColours: boolean;
}

/** Something for markers to form. It belongs to no GPU, and never changes. */
export interface Shape extends Outline {
  /** Its cells, as `wgsl/lib/shape.wgsl` reads them. They are worked out once, in short tasks. */
  records(): Promise<Float32Array>;
}
