import { type Path, rowsOfPath } from '../../curves/path.ts';

/** `parsePath` reads this back exactly. */
export function pathToCsv(path: Path): string {
  return [`# closed: ${path.closed}`, path.ups ? 'x,y,z,upX,upY,upZ' : 'x,y,z', ...rowsOfPath(path), ''].join(
    '\n',
  );
}
