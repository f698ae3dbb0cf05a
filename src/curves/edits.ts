// Lists are spread before they are edited, since `with` and `toSpliced` are several times slower on frozen ones.
import { vec3n } from 'wgpu-matrix';
import { fromZUp, type Path, type Point } from './path.ts';

export function withPointAt(path: Path, index: number, point: Point): Path {
  return { ...path, points: [...path.points].with(index, point) };
}

/** Adds a point half way to the next one. Past the end of an open path, it goes `beyond` times the last step. */
export function withPointAfter(path: Path, index: number, beyond = 1): Path {
  const { length } = path.points;
  const isEnd = !path.closed && index === length - 1;
  const other = isEnd ? index - 1 : (index + 1) % length;
  const inserted = (list: readonly Point[], share: number): Point[] => {
    const [x, y, z] = vec3n.lerp([...list[index]], [...list[other]], share);
    return [...list].toSpliced(index + 1, 0, [x, y, z]);
  };
  return {
    ...path,
    points: inserted(path.points, isEnd ? -beyond : 0.5),
    ups: path.ups && inserted(path.ups, isEnd ? 0 : 0.5),
  };
}

export function withoutPoint(path: Path, index: number): Path {
  return {
    ...path,
    points: [...path.points].toSpliced(index, 1),
    ups: path.ups && [...path.ups].toSpliced(index, 1),
  };
}

/** Turns a path that was meant with Z up to stand on Y, or back again. */
export function withUpAxis(path: Path, axis: 'Y' | 'Z'): Path {
  const turn = axis === 'Z' ? fromZUp : (point: Point): Point => [point[0], 0 - point[2], point[1]];
  return { ...path, points: path.points.map(turn), ups: path.ups?.map(turn) };
}
