// Decides whether files are a path or tracks, and reads them. It changes nothing on the page.
import { type Computation, isPause } from '../../curves/computation.ts';
import { errorMessage } from '../../gpu/errors.ts';
import { parseTracks } from '../../io/parse-tracks.ts';
import {
  PathChoiceError,
  type PathReading,
  readPath,
  SeveralTracksError,
  TooManyPointsError,
} from '../../io/paths/index.ts';
import type { Progress } from '../../io/progress.ts';
import type { Choices } from '../../io/saved-file/tracks.ts';
import { AmbiguousTracksError } from '../../io/tracks/ambiguous.ts';
import type { ParsedTracks, TrackChoices, TrackPreview, TrackQuestion } from '../../io/tracks/options.ts';
import { runInSlices } from '../../model/tasks.ts';
import type { Reading, Request } from './request.ts';

export interface Question {
  readonly about?: TrackQuestion['about'];
  readonly message: string;
}

interface Questions {
  readonly kind: 'questions';
  readonly reading: Reading;
  readonly questions: readonly Question[];
}

type TracksOutcome =
  | { readonly kind: 'tracks'; readonly tracks: ParsedTracks; readonly notes: readonly string[] }
  // The preview is of the file that raised them.
  | (Questions & { readonly preview: TrackPreview });

export type Outcome = TracksOutcome | Questions | ({ readonly kind: 'path' } & PathReading);

export async function readFiles(
  request: Request,
  showsTracks: boolean,
  progress: Progress,
): Promise<Outcome> {
  const { files, reading } = request;
  if (reading === 'path') return readAsPath(request, progress);
  if (reading === 'tracks' || files.length > 1) return readAsTracks(request, progress);

  // Only the whole file can tell whether anything parts it.
  const asTracks = readAsTracks(request, progress);
  // The path's reader has the last word on a fault, since it takes some files that are no tracks.
  const outcome = await asTracks.catch(() => undefined);
  progress.signal?.throwIfAborted();
  if (outcome && showsTracks) return outcome;
  if (outcome && !(await isOneLine(outcome, request, progress)))
    return (await readSections(outcome, request, progress)) ?? outcome;
  try {
    return await readAsPath(request, progress);
  } catch (error) {
    if (error instanceof SeveralTracksError) return asTracks;
    // Where neither reader takes the file, the fault to show is that of what the user was after.
    if (!(error instanceof TooManyPointsError)) return showsTracks ? asTracks : Promise.reject(error);
    const long = await asTracks;
    const note = 'It is too long for a path, so it is shown as a track.';
    return long.kind === 'tracks' ? { ...long, notes: [note, ...long.notes] } : long;
  }
}

/** Seconds beside x, y and z only put a path in order. With dates, or times beside degrees or an id, it is a recording. */
async function isOneLine(outcome: TracksOutcome, request: Request, progress: Progress): Promise<boolean> {
  const { columns, isGeographic } = (outcome.kind === 'tracks' ? outcome.tracks : outcome.preview).choices;
  const isTimed = columns.time !== null;
  if (isTimed && (isGeographic || columns.id !== null)) return false;
  if (outcome.kind === 'tracks') return outcome.tracks.ids.length === 1 && outcome.tracks.timeUnit !== 'date';

  const { questions, timeKind } = outcome.preview;
  if (isTimed && timeKind !== 'number') return false;
  const asks = (topic: Question['about']): boolean => questions.some(({ about }) => about === topic);
  if (asks('id')) return !isTimed && columns.id === null;
  if (!asks('split')) return true;
  const parted = await readAsTracks({ ...request, choices: { split: 'empty-rows' } }, progress);
  return parted.kind === 'tracks' && (await runInSlices(goesOnAcrossBreaks(parted.tracks)));
}

/** What seemed to part the rows may be only a `tag` or a `step` along one line. The path's reader can tell. */
async function readSections(
  outcome: TracksOutcome,
  request: Request,
  progress: Progress,
): Promise<Outcome | undefined> {
  const { columns, isGeographic } = (outcome.kind === 'tracks' ? outcome.tracks : outcome.preview).choices;
  const couldBe =
    outcome.kind === 'tracks'
      ? columns.time === null
      : outcome.questions.every(({ about }) => about === 'id') && !outcome.preview.hasEmptyRows;
  if (isGeographic || !couldBe) return undefined;
  const line = await readAsPath(request, progress).catch(() => undefined);
  progress.signal?.throwIfAborted();
  return line?.kind === 'path' && (line.layout.tag !== undefined || line.layout.isTimeDoubtful)
    ? line
    : undefined;
}

/** Spreadsheets leave stray empty rows in a path. Across those, the line takes no longer a step than it does elsewhere. */
function* goesOnAcrossBreaks({ starts, positions }: ParsedTracks): Computation<boolean> {
  let [within, across] = [0, 0];
  for (let sample = 1, next = 1; 3 * sample < positions.length; sample++) {
    const along = (axis: number): number => positions[3 * sample + axis] - positions[3 * sample + axis - 3];
    const step = Math.hypot(along(0), along(1), along(2));
    if (sample === starts[next]) [across, next] = [Math.max(across, step), next + 1];
    else within = Math.max(within, step);
    if (isPause(sample)) yield;
  }
  return across <= within;
}

export function trackChoices({ up: _, ...choices }: Choices): TrackChoices {
  return choices;
}

async function readAsTracks({ files, choices }: Request, progress: Progress): Promise<TracksOutcome> {
  try {
    const tracks = await parseTracks(files, { ...trackChoices(choices), ...progress });
    return { kind: 'tracks', tracks, notes: tracks.notes };
  } catch (error) {
    if (!(error instanceof AmbiguousTracksError)) throw error;
    const { preview } = error;
    return { kind: 'questions', reading: 'tracks', questions: preview.questions, preview };
  }
}

async function readAsPath({ files, choices }: Request, { signal }: Progress): Promise<Outcome> {
  const { columns = {}, isGeographic, up, decimal } = choices;
  const { id, time, x, y, z } = columns;
  const roles = isGeographic ? { id, time, longitude: x, latitude: y, z } : { id, time, x, y, z };
  const named = Object.fromEntries(Object.entries(roles).filter(([, column]) => column != null));
  try {
    return { kind: 'path', ...(await readPath(files[0], { columns: named, up, decimal, signal })) };
  } catch (error) {
    if (!(error instanceof PathChoiceError)) throw error;
    return { kind: 'questions', reading: 'path', questions: [{ message: errorMessage(error) }] };
  }
}
