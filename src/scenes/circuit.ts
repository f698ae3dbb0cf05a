import { checkPath, type Path, type Point } from '../index.ts';

/** A built-in closed path. It is rounded to hundredths, which keeps the link to an edit of it short. */
export function circuit(points: readonly Point[]): Path {
  const rounded = points.map((point) => point.map((value) => Math.round(100 * value) / 100 + 0));
  return checkPath({ points: rounded, closed: true });
}
