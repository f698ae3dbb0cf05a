// The few operations on 4×4 matrices that the core needs, in float64. Matrices are column-major.
import type { Vector } from '../curves/curve.ts';
import * as vec3 from './vec3.ts';

export type Matrix = readonly number[];

const AXES = [0, 1, 2, 3];

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function row(matrix: Matrix, index: number): number[] {
  return AXES.map((axis) => matrix[4 * axis + index]);
}

export function column(matrix: Matrix, index: number): number[] {
  return matrix.slice(4 * index, 4 * index + 4);
}

/** The matrix times a vector of four. */
export function transform(matrix: Matrix, [x, y, z, w]: Vector): number[] {
  return AXES.map((i) => matrix[i] * x + matrix[4 + i] * y + matrix[8 + i] * z + matrix[12 + i] * w);
}

export function transformPoint(matrix: Matrix, point: Vector): Vector {
  const [x, y, z, w] = transform(matrix, [point[0], point[1], point[2], 1]);
  return [x, y, z].map((value) => value / (w || 1));
}

export function multiply(a: Matrix, b: Matrix): number[] {
  return AXES.flatMap((index) => transform(a, column(b, index)));
}

/** The matrix times a translation. */
export function translate(matrix: Matrix, offset: Vector): number[] {
  return [...matrix.slice(0, 12), ...transform(matrix, [offset[0], offset[1], offset[2], 1])];
}

export function determinant(matrix: Matrix): number {
  return AXES.reduce((sum, index) => sum + matrix[index] * cofactor(matrix, index, 0), 0);
}

/** The numbers are not finite if the matrix has no inverse. */
export function inverse(matrix: Matrix): number[] {
  const divisor = determinant(matrix);
  return AXES.flatMap((i) => AXES.map((j) => cofactor(matrix, i, j) / divisor));
}

function cofactor(matrix: Matrix, rowIndex: number, columnIndex: number): number {
  const [a, b, c] = AXES.filter((index) => index !== columnIndex).map((index) =>
    column(matrix, index).filter((_, i) => i !== rowIndex),
  );
  return (-1) ** (rowIndex + columnIndex) * vec3.dot(a, vec3.cross(b, c));
}
