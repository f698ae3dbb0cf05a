import type { TrackPreview, TrackQuestion } from './options.ts';

const ANSWERS: Record<TrackQuestion['about'], string> = {
  position: 'Name the axes in options.columns.',
  id: 'Set options.columns.id, or options.split.',
  time: 'Set options.columns.time.',
  timeUnit: 'Set options.timeUnit.',
  dateOrder: 'Set options.dateOrder to "day-first", "month-first" or "year-first".',
  decimal: 'Set options.decimal to "." or ",".',
  isGeographic: 'Set options.isGeographic.',
  split: 'Set options.split to "empty-rows" or "never".',
};

/** A file has more than one reading. `preview.questions` says what must be chosen. */
export class AmbiguousTracksError extends Error {
  override readonly name = 'AmbiguousTracksError';
  readonly preview: TrackPreview;

  constructor(preview: TrackPreview, namesFile = false) {
    const questions = preview.questions.map(({ about, message }) => `${message} ${ANSWERS[about]}`);
    super([...(namesFile && preview.file ? [`${preview.file}:`] : []), ...questions].join(' '));
    this.preview = preview;
  }
}
