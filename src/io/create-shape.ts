import type { Shape } from '../model/shape.ts';
import type { ShapeSource } from './shapes/source.ts';

/** Makes a target for the scene `shapes`. An empty, blank, broken or oversized source rejects, with the reason. */
export async function createShape(source: ShapeSource): Promise<Shape> {
  return (await import('./shapes/index.ts')).readShape(source);
}
