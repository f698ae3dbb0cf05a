import type { Path } from '../curves/path.ts';
import type { PathOptions } from './paths/options.ts';

/** Reads a path file, Y up, or rejects with an error that names the line and the cell. Also works in Node. */
export async function parsePath(file: Blob, options?: PathOptions): Promise<Path> {
  const { readPath } = await import('./paths/index.ts');
  return (await readPath(file, options)).path;
}
