import type { Path } from '../curves/path.ts';

/** Reads a path file, Y up, or rejects with an error that names the line and the cell. Also works in Node. */
export async function parsePath(file: Blob): Promise<Path> {
  const { pathFromFileText, readText } = await import('./paths/index.ts');
  return pathFromFileText(await readText(file), (file as File).name);
}
