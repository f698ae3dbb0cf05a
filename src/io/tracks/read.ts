// Reads tracks from files. This runs in the Worker, or on the main thread if there is none.
import { quote } from '../../model/params.ts';
import { columnTitle } from '../table/columns.ts';
import { AmbiguousTracksError } from './ambiguous.ts';
import { collect, previewFirst } from './collect.ts';
import { describePreview, summarise } from './describe.ts';
import { fillHeights } from './heights.ts';
import { joinFiles } from './join-files.ts';
import { checkCounts } from './limits.ts';
import { noteDegrees, noteLostLetters } from './notes.ts';
import type { TrackChoices, TrackPreview } from './options.ts';
import { orderByTime, orderByTrack, timeByDistance } from './order.ts';
import { type PackedTracks, packColumn, packTexts } from './packing.ts';

export interface TracksJob {
  readonly files: readonly Blob[];
  readonly choices: TrackChoices;
  readonly isPreview: boolean;
}

/** Reading takes this share of the progress, and sorting the rest. */
const READING_SHARE = 0.9;
const MOST_NOTES = 20;

/** `report` gets the share that is done, and may throw to stop. */
export function runTracksJob(
  { files, choices, isPreview }: TracksJob,
  report: (done: number) => void,
): Promise<TrackPreview | PackedTracks> {
  return isPreview ? previewFirst(files, choices) : readTracks(files, choices, report);
}

async function readTracks(
  blobs: readonly Blob[],
  choices: TrackChoices,
  report: (done: number) => void,
): Promise<PackedTracks> {
  const { files, samples, dates, notes } = await collect(blobs, choices, (done) =>
    report(READING_SHARE * done),
  );
  if (files.length === 0)
    throw new SyntaxError(
      ['There are no samples.', ...samples.leftOut.sentences(), ...notes.slice(0, MOST_NOTES)].join(' '),
    );
  const [first] = files;
  const { isGeographic, columns } = first.plan.choices;
  const joined = joinFiles(files, samples);
  const { ids } = joined;
  const rows = samples.length;
  checkCounts(rows, ids.length);

  const axes = samples.axes.filter((axis) => axis.length > 0);
  for (const axis of axes) axis.pad(rows, 0);
  const byTrack = orderByTrack(samples, ids.length);
  if (columns.time === null) timeByDistance(samples, byTrack, isGeographic);
  let clashes = 0;
  const { order, starts } = orderByTime(samples, byTrack, (track, isSamePlace) => {
    const isClash = !isSamePlace && columns.time !== null;
    if (isClash) clashes++;
    const same = isClash
      ? 'time as an earlier row of the track, but another position'
      : `${columns.time === null ? '' : 'time and '}position as an earlier row of the track`;
    samples.leftOut.add(`the same ${same}`, () => `track ${quote(ids[track])}`);
  });
  const isIdGuessed =
    columns.id !== null &&
    choices.columns?.id === undefined &&
    !choices.split &&
    columns.id !== first.table.roles?.id;
  if (isIdGuessed && clashes > 2 && clashes >= rows / 2) {
    const message = `Most tracks would be in two places at once, so ${columnTitle(first.table.names, columns.id)} may not be their id.`;
    throw new AmbiguousTracksError(describePreview(first, [{ about: 'id', message }], blobs.length > 1));
  }
  report((1 + READING_SHARE) / 2);

  const positions = new Float64Array(3 * order.length);
  for (const axis of axes) axis.drain(order, positions, samples.axes.indexOf(axis), 3);
  const times = samples.times.drain(order);
  if (!samples.repaired.isEmpty) fillHeights(starts, times, positions);
  const moreNotes =
    notes.length > MOST_NOTES ? [`There are ${notes.length - MOST_NOTES} more notes like these.`] : [];
  return {
    ids: packTexts(ids),
    starts,
    times,
    positions,
    isGeographic,
    columns: samples.others.drain(order, rows).map(([name, values]) => [name, packColumn(values)]),
    timeUnit: first.timeUnit,
    unit: files.at(-1)?.unit,
    up: first.plan.up,
    summary: summarise(files, ids.length, order.length),
    notes: [
      ...samples.leftOut.sentences(),
      ...samples.repaired.sentences(),
      ...samples.others.notes,
      ...joined.notes,
      ...noteLostLetters([...first.table.names, ...ids]),
      ...noteDegrees(first, positions),
      ...notes.slice(0, MOST_NOTES),
      ...moreNotes,
    ],
    choices: dates.order ? { ...first.plan.choices, dateOrder: dates.order } : first.plan.choices,
  };
}
