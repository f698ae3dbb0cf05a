import type { Shape } from '../../../model/shape.ts';
import type { PointSource } from '../source.ts';
import { copyPoints } from './copy-points.ts';
import { checkModelSize } from './limits.ts';

export async function readGlb(file: Blob, name: string): Promise<Shape> {
  checkModelSize(file);
  return (await import('./glb/index.ts')).glbShape(file, name);
}

export async function readPly(file: Blob, name: string): Promise<Shape> {
  checkModelSize(file);
  return (await import('./ply/index.ts')).plyShape(file, name);
}

/** The caller may change its arrays as soon as this returns. */
export async function pointShape(source: PointSource): Promise<Shape> {
  const copy = copyPoints(source);
  return (await import('./arrays.ts')).arrayShape(copy);
}
