import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { ShaderError } from '../compiler/shader-error.ts';
import { importablePath, USER_FOLDER } from '../compiler/sources.ts';

const WGSL_ROOT = join(import.meta.dirname, '../../wgsl');

/** The WGSL that one file can import, under the names that the compiler knows. */
export class SourceFiles {
  /** Each is read when it is first asked for, since a shader needs few of them. */
  readonly sources: Record<string, string> = {};
  /** Where each is on disk. */
  readonly paths = new Map<string, string>();
  /** The name of the file itself. */
  readonly file: string;

  constructor(
    path: string,
    private readonly projectRoot: string,
  ) {
    const fileName = basename(path);
    const findName = (): string | undefined =>
      [...this.paths].find(([, known]) => known.endsWith(fileName) && relative(known, path) === '')?.[0];
    this.gather(WGSL_ROOT, '', true);
    if (!findName()) this.gather(dirname(path), USER_FOLDER, false);
    const file = findName();
    if (!file) throw new Error(`${path} does not exist.`);
    this.file = file;
  }

  /** What a file is called at run time. A user's is counted from the project, so no path on disk ships. */
  readonly label = (name: string): string =>
    name.startsWith(USER_FOLDER)
      ? relative(this.projectRoot, this.paths.get(name) as string).replaceAll(sep, '/')
      : name;

  /** The same mistake, in the file's path on disk. */
  locate(error: ShaderError): ShaderError {
    return new ShaderError({ ...error, file: this.paths.get(error.file) ?? error.file }, error.problem);
  }

  private gather(folder: string, prefix: string, recursive: boolean): void {
    for (const entry of readdirSync(folder, { recursive, encoding: 'utf8' })) {
      if (!entry.endsWith('.wgsl')) continue;
      const name = importablePath(entry.replaceAll(sep, '/'), this.sources, prefix);
      this.paths.set(name, join(folder, entry));
      let text: string | undefined;
      const get = (): string => (text ??= readFileSync(join(folder, entry), 'utf8'));
      Object.defineProperty(this.sources, name, { get, enumerable: true });
    }
  }
}
