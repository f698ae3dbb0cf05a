import { formatNumber } from '../../model/params.ts';
import { MOST_SAMPLES, MOST_TRACKS } from '../../model/tracks.ts';

const PROBES = 64;
const PROBE_BYTES = 2 ** 14;
/** An estimate must pass the limit by this much. */
const MARGIN = 1.03;

export function checkCounts(samples: number, tracks: number): void {
  if (samples > MOST_SAMPLES)
    throw new RangeError(`There can be ${formatNumber(MOST_SAMPLES)} samples, and there are more.`);
  if (tracks > MOST_TRACKS)
    throw new RangeError(`There can be ${formatNumber(MOST_TRACKS)} tracks, and there are more.`);
}

/** Refuses files that will clearly pass the limit, given the samples and rows in the share that has been read. */
export async function checkEstimate(
  files: readonly Blob[],
  samples: number,
  rows: number,
  done: number,
): Promise<void> {
  if (samples / done < MARGIN * MOST_SAMPLES) return;
  // The first lines may be shorter than the rest.
  const estimate = Math.min(samples / done, ((await estimateLines(new Blob([...files]))) * samples) / rows);
  if (estimate >= MARGIN * MOST_SAMPLES)
    throw new RangeError(
      `There can be ${formatNumber(MOST_SAMPLES)} samples, and there are about ${Math.round(estimate / 1e6)} million.`,
    );
}

async function estimateLines(file: Blob): Promise<number> {
  const probes = Array.from({ length: PROBES }, (_, probe) => {
    const at = Math.floor(((probe + 0.5) * file.size) / PROBES);
    return file.slice(at, at + PROBE_BYTES);
  });
  const bytes = new Uint8Array(await new Blob(probes).arrayBuffer());
  return (bytes.filter((byte) => byte === 10).length / bytes.length) * file.size;
}
