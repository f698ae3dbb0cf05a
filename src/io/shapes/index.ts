import type { Shape } from '../../model/shape.ts';
import type { ShapeSource } from './source.ts';

export async function readShape(_source: ShapeSource): Promise<Shape> {
  throw new Error('Not written yet.');
}
