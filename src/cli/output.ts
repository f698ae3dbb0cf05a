import { existsSync } from 'node:fs';
import { access, constants, mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { describeFileError } from './failure.ts';

/**
 * Files in one folder. Each is written under another name and then renamed, so none is ever half there. If any of them
 * exists already, all wait for `commit`, so that a failure leaves no mixture of old and new.
 */
export class Output {
  /** From a file's temporary name to its own. */
  private readonly staged = new Map<string, string>();

  /** Rejects if the files could not be written. It leaves nothing behind. */
  static async check(files: readonly string[], { makesFolder = false } = {}): Promise<Output> {
    let replaces = false;
    for (const file of files) if (await writing(file, () => isReplaceable(file))) replaces = true;
    const last = files[files.length - 1];
    await writing(last, async () => {
      const target = await resolveLinks(last);
      const folder = makesFolder ? nearestFolder(target) : dirname(target);
      if (!existsSync(folder)) throw new Error('Its folder does not exist.');
      const probe = temporaryName(join(folder, basename(target)));
      await writeFile(probe, '');
      await rm(probe);
    });
    return new Output(replaces);
  }

  private constructor(private readonly replaces: boolean) {}

  async write(file: string, bytes: Uint8Array): Promise<void> {
    await writing(file, async () => {
      await mkdir(dirname(file), { recursive: true });
      const target = await resolveLinks(file);
      const temporary = temporaryName(target);
      this.staged.set(temporary, target);
      await writeFile(temporary, bytes, { mode: (await stat(target).catch(orMissing))?.mode });
    });
    if (!this.replaces) await this.commit();
  }

  async commit(): Promise<void> {
    for (const [temporary, target] of this.staged) {
      await writing(target, () => rename(temporary, target));
      this.staged.delete(temporary);
    }
  }

  /** Removes what has not been committed. */
  async discard(): Promise<void> {
    for (const temporary of this.staged.keys()) await rm(temporary, { force: true });
    this.staged.clear();
  }
}

async function writing<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(`Cannot write "${file}". ${describeFileError(error)}`);
  }
}

/** Resolves to false if there is nothing to replace, and rejects if there is something that must stay. */
async function isReplaceable(file: string): Promise<boolean> {
  const found = await stat(file).catch(orMissing);
  if (!found) return false;
  if (!found.isFile()) throw new Error(found.isDirectory() ? 'It is a folder.' : 'It is not a plain file.');
  await access(file, constants.W_OK);
  return true;
}

function nearestFolder(path: string): string {
  const parent = dirname(path);
  return parent === path || existsSync(parent) ? parent : nearestFolder(parent);
}

/** Renaming onto a symbolic link would replace the link, and not its file. */
async function resolveLinks(file: string): Promise<string> {
  return (await realpath(file).catch(orMissing)) ?? file;
}

function temporaryName(file: string): string {
  return join(dirname(file), `.${basename(file)}.${process.pid}.part`);
}

function orMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
