import type { Tracks } from '../../model/tracks.ts';
import type { Progress } from '../progress.ts';
import type { DateOrder, DecimalMark, Role } from '../table/table.ts';

/** A file, its text, or its bytes. */
export type TrackFile = Blob | string | ArrayBuffer | ArrayBufferView;
export type TrackFiles = TrackFile | Iterable<TrackFile>;

export const SPLITS = ['never', 'empty-rows', 'restarts'] as const;
export const TIME_UNITS = ['s', 'ms', 'µs', 'ns', 'min', 'h', 'd', 'frame', 'hhmmss', 'hhmm'] as const;

export type { DateOrder };
export type Split = (typeof SPLITS)[number];
export type TimeUnit = (typeof TIME_UNITS)[number];

/** `date` is a column of days, whose time of day is in `time`. */
export type TrackRole = Role | 'date';

/** How to read a file. Whatever is left out is worked out from the file. It is plain JSON, so it can be stored. */
export interface TrackChoices {
  /** By header, or by number from 0. `null` says that there is no such column. `z` is also the height of degrees. */
  readonly columns?: Readonly<Partial<Record<TrackRole, string | number | null>>>;
  /** Of dates such as 01/03/2024. */
  readonly dateOrder?: DateOrder;
  /** Whether the first two axes are longitude and latitude. */
  readonly isGeographic?: boolean;
  /** Where a new track starts, besides at a new id: after empty rows, or where the time stops rising. */
  readonly split?: Split;
  /** What a time that is a number counts, or that its digits are a time of day. */
  readonly timeUnit?: TimeUnit;
  /** Of numbers such as 1,234. */
  readonly decimal?: DecimalMark;
  /** The other columns to keep. Without it, all are. */
  readonly otherColumns?: readonly (string | number)[];
}

export interface TrackOptions extends TrackChoices, Progress {}

/** Choices with every column by number. Degrees are under `x` and `y`, with `isGeographic`. */
export interface SettledChoices extends TrackChoices {
  readonly columns: Readonly<Record<'id' | 'time' | 'date' | 'x' | 'y' | 'z', number | null>>;
  readonly isGeographic: boolean;
  readonly split: Split;
}

/** Something that a file leaves open. */
export interface TrackQuestion {
  /** `position` is answered by the axes, `id` by that column or by `split`, and the others by the choice of that name. */
  readonly about:
    | 'position'
    | 'id'
    | 'time'
    | 'timeUnit'
    | 'dateOrder'
    | 'decimal'
    | 'isGeographic'
    | 'split';
  /** For the user. It names no option. */
  readonly message: string;
}

/** The start of a file, and how it would be read. */
export interface TrackPreview {
  /** The name of the file that is shown, which is the first, or the one that raised a question. */
  readonly file: string;
  readonly format: string;
  /** Empty for a column with no header. */
  readonly names: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** With a likely answer, where there is one, to each question. */
  readonly choices: SettledChoices;
  /** While there are any, `parseTracks` rejects. Later rows can raise more, such as the order of dates. */
  readonly questions: readonly TrackQuestion[];
  /** What the time column holds. `dateOrder` matters for `day-and-month`, and `timeUnit` for `number`. */
  readonly timeKind: 'none' | 'number' | 'date' | 'day-and-month';
  readonly hasEmptyRows: boolean;
  /** The axis that most likely points up. */
  readonly up: 'y' | 'z';
  /** One file whose first rows are a single line with no times, so more likely a path than tracks. */
  readonly isPath: boolean;
}

export interface ParsedTracks extends Tracks {
  readonly ids: readonly string[];
  readonly starts: Uint32Array;
  readonly times: Float64Array;
  readonly positions: Float64Array;
  readonly isGeographic: boolean;
  readonly columns: Readonly<Record<string, Float64Array | readonly string[]>>;
  /** What was read, and from which columns, in a sentence. */
  readonly summary: string;
  /** What was left out and why, in sentences. */
  readonly notes: readonly string[];
  /** Those of the first file. */
  readonly choices: SettledChoices;
  readonly up: 'y' | 'z';
}
