import type { Shape } from '../model/shape.ts';
import { loadFont, textShape } from './shapes/flat/text.ts';
import { pointShape } from './shapes/solid/index.ts';
import type { ShapeSource } from './shapes/source.ts';

/** Makes a target for the scene `shapes`. An empty, blank, broken or oversized source rejects, with the reason. */
export async function createShape(source: ShapeSource): Promise<Shape> {
  const shape = await readShape(source);
  await shape.records();
  return shape;
}

async function readShape(source: ShapeSource): Promise<Shape> {
  if (typeof source === 'string') return readShape({ text: source });
  if (typeof source === 'object' && source !== null) {
    // A file from another window is no instance of this one's Blob. A Blob also has a `text`, so it goes first.
    if ('arrayBuffer' in source) {
      if ('size' in source) return (await import('./shapes/read-file.ts')).readShapeFile(source);
      throw new TypeError('createShape takes a Blob, not a Response. Give it await response.blob().');
    }
    if ('points' in source) return pointShape(source);
    if ('text' in source) {
      const { text, font } = source;
      await loadFont({ text, font });
      return textShape({ text, font });
    }
  }
  throw new TypeError(
    'createShape takes a string, { text, font }, a Blob or a File, or { points, colours }. Put the bytes of a file in a Blob.',
  );
}
