import type { Path } from '../../curves/path.ts';

/** `parsePath` reads this back exactly. */
export function pathToCsv({ points, closed, ups }: Path): string {
  const rows = points.map((point, i) => [...point, ...(ups?.[i] ?? [])].join());
  return [`# closed: ${closed}`, ups ? 'x,y,z,upX,upY,upZ' : 'x,y,z', ...rows, ''].join('\n');
}
