import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export function hash(parts: readonly (string | Uint8Array)[]): string {
  const digest = createHash('sha256');
  for (const part of parts) digest.update(`${part.length}:`).update(part);
  return digest.digest('hex');
}

/**
 * Keeps results on disk, one for each name, so that edits do not pile up. A file that cannot be read or written costs
 * only the time to make its result again.
 */
export class DiskCache {
  constructor(private readonly folder: string) {}

  /** `inputs` must hold all that the result depends on. */
  async get<Result>(name: string, inputs: readonly string[], make: () => Promise<Result>): Promise<Result> {
    const path = join(this.folder, `${hash([name])}.json`);
    const key = hash([name, ...inputs]);
    const kept = await readFile(path, 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
    if (kept?.key === key) return kept.result;

    const result = await make();
    await this.write(path, JSON.stringify({ key, result })).catch(() => {});
    return result;
  }

  /** Another build may read or write the same file at the same time. */
  private async write(path: string, text: string): Promise<void> {
    const partial = `${path}.${randomUUID()}`;
    await mkdir(this.folder, { recursive: true });
    await writeFile(partial, text);
    await rename(partial, path);
  }
}
