export type Point = readonly [x: number, y: number, z: number];

/** Control points, Y up. A closed path does not repeat its first point. */
export interface Path {
  readonly points: readonly Point[];
  readonly closed: boolean;
  /** One for each point. A ride follows them, and works out no banking of its own. */
  readonly ups?: readonly Point[];
}

export const MOST_POINTS = 200_000;
export const FURTHEST = 1e12;

const checked = new WeakSet<object>();
const checkedLists = new WeakSet<object>();

/**
 * Returns a frozen copy, or throws an error that says what is wrong with the path. Points that are frozen
 * already are not copied, so an edited path shares its unchanged points with the original.
 */
export function checkPath(value: unknown): Path {
  const { points, closed = false, ups } = Object(value);
  if (checked.has(value as object)) return value as Path;
  if (!Array.isArray(points) || typeof closed !== 'boolean') {
    throw new TypeError('path must be null, or { points: [[x, y, z], …], closed: true or false }.');
  }
  if (points.length > MOST_POINTS) {
    throw new RangeError(
      `path can have at most ${MOST_POINTS.toLocaleString('en-US')} points, not ${points.length.toLocaleString('en-US')}.`,
    );
  }
  const path: { -readonly [Key in keyof Path]: Path[Key] } = { points: checkPoints(points, 'point'), closed };
  if (path.points.every((point) => isSamePoint(point, path.points[0]))) {
    throw new RangeError('path needs at least two different points.');
  }
  if (ups !== undefined) {
    if (!Array.isArray(ups) || ups.length !== points.length)
      throw new TypeError('path must have one up for each point, or none.');
    path.ups = checkPoints(ups, 'up');
  }
  checked.add(path);
  return Object.freeze(path);
}

/** For a link: `open` or `closed`, then `_x,y,z` for each point, with its up after it if there are ups. */
export function pathToText(path: Path): string {
  return [path.closed ? 'closed' : 'open', ...rowsOfPath(path)].join('_').replaceAll('e+', 'e');
}

export function rowsOfPath({ points, ups }: Path): string[] {
  return points.map((point, i) => [...point, ...(ups?.[i] ?? [])].join());
}

/** Reads what `pathToText` writes. The result still needs `checkPath`. */
export function pathFromText(text: string): unknown {
  const [kind, ...rest] = text.split('_');
  if (kind !== 'open' && kind !== 'closed')
    throw new RangeError('path must be open or closed, then _x,y,z for each point.');
  const rows = rest.map((row) => row.split(',').map((cell) => (cell.trim() ? Number(cell) : Number.NaN)));
  if (rows[0]?.length !== 6) return { points: rows, closed: kind === 'closed' };
  return {
    points: rows.map((row) => row.slice(0, 3)),
    ups: rows.map((row) => row.slice(3)),
    closed: kind === 'closed',
  };
}

/** Turns a point from Z up to Y up. It subtracts from 0, since negating 0 would give -0. */
export function fromZUp(point: Point): Point {
  return [point[0], point[2], 0 - point[1]];
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

function checkPoints(points: unknown[], noun: string): readonly Point[] {
  if (checkedLists.has(points)) return points as Point[];
  const list = new Array<Point>(points.length);
  for (let i = 0; i < list.length; i++) {
    const given = points[i];
    const isTriple = Array.isArray(given) && given.length === 3;
    const point =
      isTriple && (Object.isFrozen(given) ? given : Object.freeze([given[0], given[1], given[2]]));
    if (!point || !isCoordinate(point[0]) || !isCoordinate(point[1]) || !isCoordinate(point[2]))
      throw new RangeError(`path ${noun} ${i + 1} must be three numbers within ±1e12.`);
    list[i] = point as Point;
  }
  checkedLists.add(list);
  return Object.freeze(list);
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= FURTHEST;
}
