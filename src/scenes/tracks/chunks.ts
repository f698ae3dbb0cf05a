import { type Computation, createData, type Data } from '../../index.ts';

/** The work on so many samples takes a few milliseconds. */
const CHUNK = 2 ** 14;

/** Calls `work` for one stretch of the numbers below `count` after another. A loop is far quicker outside a generator. */
export function* inChunks(count: number, work: (first: number, end: number) => void): Computation {
  for (let first = 0; first < count; first += CHUNK) {
    work(first, Math.min(first + CHUNK, count));
    yield;
  }
}

/** Like `inChunks`, with each stretch of samples cut where its track changes. */
export function alongTracks(
  starts: ArrayLike<number>,
  work: (track: number, first: number, end: number) => void,
): Computation {
  let track = 0;
  return inChunks(starts[starts.length - 1], (chunkFirst, chunkEnd) => {
    for (let first = chunkFirst; first < chunkEnd; ) {
      const end = Math.min(starts[track + 1], chunkEnd);
      work(track, first, end);
      if (end === starts[track + 1]) track++;
      first = end;
    }
  });
}

/** A table that is written a chunk at a time, so that it is never held twice. `fill` starts at the first of `words`. */
export function* tabulate(
  records: number,
  fill: (words: Uint32Array, first: number, end: number) => void,
): Computation<Data> {
  const table = createData(records);
  const words = new Uint32Array(4 * Math.min(records, CHUNK));
  yield* inChunks(records, (first, end) => {
    fill(words, first, end);
    table.update(new Float32Array(words.buffer, 0, 4 * (end - first)), first);
  });
  return table;
}
