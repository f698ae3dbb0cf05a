import type { Shape } from '../../../model/shape.ts';
import type { PointSource } from '../source.ts';

export async function readGlb(_file: Blob, _name: string): Promise<Shape> {
  throw new Error('Not written yet.');
}

export async function readPly(_file: Blob, _name: string): Promise<Shape> {
  throw new Error('Not written yet.');
}

export async function pointShape(_source: PointSource): Promise<Shape> {
  throw new Error('Not written yet.');
}
