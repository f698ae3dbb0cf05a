// Numbers the tracks of several files as one set.
import { quote } from '../../model/params.ts';
import type { TrackFileReader } from './file-reader.ts';
import { Labels, makeDistinct } from './labels.ts';
import type { Samples } from './samples.ts';

/**
 * An id that is in several files is one thing, as in a file for each day, unless the times show that it cannot be,
 * as in a file for each experiment. Then every id gets its file's name.
 */
export function joinFiles(
  files: readonly TrackFileReader[],
  samples: Samples,
): { ids: string[]; notes: string[] } {
  const stems = files.map(({ name }, i) => name.replace(/(\.[a-z\d]{1,8})?(\.gz)?$/i, '') || String(i + 1));
  const idLists = files.map(({ grouper }, i) => grouper.name(stems[i]));
  if (files.length === 1) return { ids: idLists[0], notes: [] };

  const labels = new Labels();
  const codeLists = idLists.map((ids) => labels.encode(ids));
  const all = idLists.flat();
  const repeated = all[codeLists.flatMap((codes) => [...codes]).findIndex((code, i) => code !== i)];
  if (repeated === undefined || (files.every(hasLastingIds) && !overlap(files, codeLists, samples))) {
    for (const [i, file] of files.entries()) renumber(samples, file, (track) => codeLists[i][track]);
    const notes =
      repeated === undefined
        ? []
        : [
            `Rows with the same id in different files, such as ${quote(repeated)}, were joined into one track.`,
          ];
    return { ids: labels.texts, notes };
  }

  let first = 0;
  for (const file of files) {
    renumber(samples, file, (track) => first + track);
    first += file.grouper.count;
  }
  const ids = idLists.flatMap((list, i) => list.map((id) => (id === stems[i] ? id : `${stems[i]}: ${id}`)));
  return {
    ids: makeDistinct(ids),
    notes: [`Several files have a track ${quote(repeated)}, so each id starts with the name of its file.`],
  };
}

/** Whether a file's ids can refer to the same things in another file. The name of a file or of a GPX track cannot. */
function hasLastingIds({ table, plan }: TrackFileReader): boolean {
  const { columns, split } = plan.choices;
  return columns.id !== null && columns.id !== table.roles?.id && columns.time !== null && split === 'never';
}

/** Whether some id is in two files at once. */
function overlap(
  files: readonly TrackFileReader[],
  codeLists: readonly Uint32Array[],
  { tracks, times }: Samples,
): boolean {
  const spans = files.flatMap(({ start, end }, file) => {
    const own = Array.from(codeLists[file], (code) => ({ code, first: Infinity, last: -Infinity }));
    for (let i = start; i < end; i++) {
      const span = own[tracks.at(i)];
      span.first = Math.min(span.first, times.at(i));
      span.last = Math.max(span.last, times.at(i));
    }
    return own;
  });
  spans.sort((a, b) => a.code - b.code || a.first - b.first);
  return spans.some(
    ({ code, first }, i) =>
      spans[i - 1]?.code === code && (first < spans[i - 1].last || first === spans[i - 1].first),
  );
}

function renumber(
  { tracks }: Samples,
  { start, end }: TrackFileReader,
  change: (track: number) => number,
): void {
  for (const piece of tracks.pieces(start, end))
    for (let i = 0; i < piece.length; i++) piece[i] = change(piece[i]);
}
