import type { Choices, SourceFiles } from '../../io/saved-file/tracks.ts';
import { countOf } from '../../model/count-of.ts';
import { quote } from '../../model/params.ts';
import type { Selection } from './dropped.ts';

export type Reading = 'tracks' | 'path';

/** Files, and how they are to be read. */
export interface Request extends Selection, SourceFiles {
  /** Without it, the files decide. */
  readonly reading?: Reading;
  /** For My work. Without it, the files give one. */
  readonly name?: string;
  /** Whether it takes the place of what is on screen, as another reading of the same files. */
  readonly replaces?: Reading;
}

/** What the user says in the preview. */
export interface Answer {
  readonly reading: Reading;
  readonly choices: Choices;
}

/** For a message. */
export function titleOf({ files, folder }: Selection): string {
  if (folder !== undefined) return `the folder ${quote(folder)}`;
  if (files.length > 1) return countOf(files.length, 'file');
  return files[0].name ? quote(files[0].name) : 'the pasted text';
}

export function nameOf({ name, files, folder }: Request, reading: Reading): string {
  const stem = files[0].name.replace(/(?<=.)\.\w{1,7}(\.gz)?$/, '') || `Pasted ${reading}`;
  return name ?? folder ?? (files.length > 1 ? `${stem} and ${files.length - 1} more` : stem);
}
