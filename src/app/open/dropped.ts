import { countOf } from '../../model/count-of.ts';
import { formatNumber, quote } from '../../model/params.ts';
import { hasShapeName } from '../shapes/files.ts';

/** A home folder that was dropped by mistake is refused before all of it is listed. */
const MOST_FILES = 50_000;

/** What the user gave to be opened. */
export interface Selection {
  /** Pasted text is a file with no name. */
  readonly files: readonly File[];
  readonly folder?: string;
  /** What was left out of the folder. */
  readonly notes?: readonly string[];
}

/** It must be called during the drop, after which the browser takes the items away. */
export async function droppedFiles({ files, items }: DataTransfer): Promise<Selection> {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const folder = entries.find(({ isDirectory }) => isDirectory)?.name;
  if (folder === undefined) return { files: [...files] };

  const found: FileSystemFileEntry[] = [];
  for (const entry of entries) await listFiles(entry, found);
  if (found.length === 0) throw new Error(`The folder ${quote(folder)} has no files.`);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const { kept, notes } = ofCommonestKind(found.sort((a, b) => compare(a.fullPath, b.fullPath)));
  const opened = kept.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
  return { files: await Promise.all(opened), folder, notes };
}

async function listFiles(entry: FileSystemEntry, found: FileSystemFileEntry[]): Promise<void> {
  if (entry.name.startsWith('.')) return;
  if (found.length === MOST_FILES)
    throw new RangeError(`A folder can have ${formatNumber(MOST_FILES)} files, and this has more.`);
  if (entry.isFile) return void found.push(entry as FileSystemFileEntry);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) await listFiles(child, found);
  }
}

/** A folder of tracks often has a README or a picture too. */
function ofCommonestKind<Named extends { name: string }>(files: Named[]): { kept: Named[]; notes: string[] } {
  const kindOf = ({ name }: Named): string =>
    hasShapeName({ name }) ? 'shape' : (/\.[^.]*$/.exec(name.toLowerCase().replace(/\.gz$/, ''))?.[0] ?? '');
  const counts = new Map<string, number>();
  for (const kind of files.map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const kept = files.filter((file) => counts.get(kindOf(file)) === most);
  const other = files.find((file) => counts.get(kindOf(file)) !== most);
  if (!other) return { kept, notes: [] };
  const leftOut = countOf(files.length - kept.length, 'file');
  return {
    kept,
    notes: [`Left out ${leftOut} of another kind than the rest, such as ${quote(other.name)}.`],
  };
}
