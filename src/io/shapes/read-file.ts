import { errorMessage } from '../../gpu/errors.ts';
import type { Shape } from '../../model/shape.ts';
import { openSource } from '../file-source.ts';
import { findFormat } from './formats.ts';
import { readGlb, readPly } from './solid/index.ts';

/** An error names the file, if it has a name. Its `cause` then has the reason alone. */
export async function readShapeFile(file: Blob): Promise<Shape> {
  const { name } = file as Partial<File>;
  try {
    const shape = await readByFormat(file, name || undefined);
    await shape.records();
    return shape;
  } catch (cause) {
    if (!name) throw cause;
    throw new Error(`Could not make a shape from ${JSON.stringify(name)}. ${errorMessage(cause)}`, { cause });
  }
}

async function readByFormat(file: Blob, name?: string): Promise<Shape> {
  const source = await openSource(file);
  switch (findFormat(source, file.size)) {
    case 'picture':
      return (await import('./flat/picture.ts')).readPicture(await source.blob(), name ?? 'Picture');
    case 'svg':
      return (await import('./flat/svg.ts')).readSvg(source, name ?? 'Drawing');
    case 'glb':
      return readGlb(await source.blob(), name ?? 'Model');
    case 'ply':
      return readPly(await source.blob(), name ?? 'Points');
  }
}
