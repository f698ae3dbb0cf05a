import type { DecimalMark, Role } from '../table/table.ts';

/** How to read a file. Whatever is left out is worked out from the file. */
export interface PathOptions {
  /** By header, or by number from 0. If any axis is given, only the given columns are read. */
  readonly columns?: Readonly<Partial<Record<Role, string | number>>>;
  /** The file's axis that points up. With only x and y, `y` makes a side profile and `z` a map. */
  readonly up?: 'y' | 'z';
  readonly decimal?: DecimalMark;
  readonly signal?: AbortSignal;
}
