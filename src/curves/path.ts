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

/** Returns a frozen copy, or throws an error that says what is wrong with the path. */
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
  const path: { -readonly [Key in keyof Path]: Path[Key] } = { points: copyPoints(points, 'point'), closed };
  if (path.points.every((point) => isSame(point, path.points[0]))) {
    throw new RangeError('path needs at least two different points.');
  }
  if (ups !== undefined) {
    if (!Array.isArray(ups) || ups.length !== points.length)
      throw new TypeError('path must have one up for each point, or none.');
    path.ups = copyPoints(ups, 'up');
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

/** The result is still to be checked. */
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

/** Subtracting from 0 gives no -0. */
export function fromZUp([x, y, z]: Point): Point {
  return [x, z, 0 - y];
}

export function isSame(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

function copyPoints(points: unknown[], noun: string): readonly Point[] {
  const copies = Array.from(points, (point, i): Point => {
    if (Array.isArray(point) && point.length === 3) {
      const [x, y, z] = point;
      if ([x, y, z].every((value) => Number.isFinite(value) && Math.abs(value) <= FURTHEST))
        return Object.freeze([x, y, z] as const);
    }
    throw new RangeError(`path ${noun} ${i + 1} must be three numbers within ±1e12.`);
  });
  return Object.freeze(copies);
}
