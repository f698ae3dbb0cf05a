import { type Computation, isPause } from '../../../curves/computation.ts';
import type { Tracks } from '../../../model/tracks.ts';
import { trackId } from '../../../scenes/tracks/overlay/format.ts';

export interface Matches {
  /** The best few: the id as typed, then in another case, then ids that begin with it, then those that hold it. */
  readonly best: readonly number[];
  readonly total: number;
}

/** It gives up, with what it has, once `signal` aborts. */
export function* matchTracks(
  data: Tracks,
  query: string,
  most: number,
  signal?: AbortSignal,
): Computation<Matches> {
  const typed = query.trim();
  const wanted = typed.toLowerCase();
  const ranks: number[][] = [[], [], [], []];
  let total = 0;
  for (let track = 0; track < data.starts.length - 1; track++) {
    if (isPause(track)) {
      yield;
      if (signal?.aborted) break;
    }
    const id = trackId(data, track);
    const place = id.toLowerCase().indexOf(wanted);
    if (place < 0) continue;
    total++;
    const rank = place > 0 ? 3 : id.length > typed.length ? 2 : Number(id !== typed);
    if (ranks[rank].length < most) ranks[rank].push(track);
  }
  return { best: ranks.flat().slice(0, most), total };
}
