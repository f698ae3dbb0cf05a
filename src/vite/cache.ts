import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Variants } from '../compiler/compile.ts';
import type { Request } from '../compiler/link.ts';
import { COMPILER_VERSION } from './compiler-version.ts';
import { hash } from './hash.ts';

/**
 * Keeps compiled shaders on disk, one file for each import, so that edits do not pile up. A file that cannot be read
 * or written costs only the time to compile again.
 */
export class ShaderCache {
  constructor(private readonly folder: string) {}

  /** What is kept for an import holds until the compiler changes, or a file that the shader was made from. */
  get(id: string, { sources, file }: Request, compile: () => Variants): Variants {
    const path = join(this.folder, `${hash([id])}.json`);
    const keyFor = (variants: Variants): string => {
      const files = new Set(Object.values(variants).flatMap((shader) => shader.files));
      return hash([COMPILER_VERSION, id, file, ...Array.from(files, (name) => sources[name] ?? '')]);
    };
    try {
      const kept = JSON.parse(readFileSync(path, 'utf8'));
      if (kept.key === keyFor(kept.variants)) return kept.variants;
    } catch {
      // There is none yet, or it is damaged.
    }
    const variants = compile();
    this.write(path, JSON.stringify({ key: keyFor(variants), variants }));
    return variants;
  }

  /** Another build may read or write the same file at the same time. */
  private write(path: string, text: string): void {
    const partial = `${path}.${randomUUID()}`;
    try {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(partial, text);
      renameSync(partial, path);
    } catch {
      // The folder may be read-only.
    }
  }
}
