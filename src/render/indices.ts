// A draw's `indices` are for one item. A back end gets them repeated for a run of items.
import type { Draw } from '../model/picture.ts';

/** WebGL2 takes the index 0xffff for a primitive restart, so indices stay below it. */
const MOST_INDEXED_VERTICES = 0xffff;

export interface IndexRun {
  readonly items: number;
  readonly indices: Uint16Array<ArrayBuffer>;
}

const runs = new WeakMap<object, Map<string, IndexRun>>();

/** Returns the same object for the same list, so that its buffer is kept. Under a mirror, each triangle's winding is reversed. */
export function indexRun({ indices: pattern = [], vertices }: Draw, isMirrored: boolean): IndexRun {
  const known = runs.get(pattern) ?? new Map<string, IndexRun>();
  const key = `${vertices} ${isMirrored}`;
  const run = known.get(key) ?? repeat(pattern, vertices, isMirrored);
  runs.set(pattern, known.set(key, run));
  return run;
}

function repeat(pattern: readonly number[], vertices: number, isMirrored: boolean): IndexRun {
  const items = Math.floor(MOST_INDEXED_VERTICES / Math.max(vertices, Math.ceil(pattern.length / 6)));
  // WebGPU writes buffers in whole words.
  const indices = new Uint16Array(2 * Math.ceil((items * pattern.length) / 2));
  for (let i = 0; i < items * pattern.length; i++) {
    const within = i % pattern.length;
    const corner = isMirrored ? within + 2 - 2 * (within % 3) : within;
    indices[i] = Math.floor(i / pattern.length) * vertices + pattern[corner];
  }
  return { items, indices };
}
