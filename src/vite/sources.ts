import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

const WGSL_ROOT = join(import.meta.dirname, '../../wgsl');

/** Where a user's file, and those beside it, join the library. */
const OUTSIDE = 'outside/';

/** The WGSL that one file can import, under the names that the compiler knows. */
export class SourceFiles {
  readonly sources: Record<string, string> = {};
  /** Where each is on disk. */
  readonly paths = new Map<string, string>();
  /** The name of the file itself. */
  readonly file: string;

  constructor(
    path: string,
    private readonly projectRoot: string,
  ) {
    const findName = (): string | undefined =>
      [...this.paths].find(([, known]) => relative(known, path) === '')?.[0];
    this.gather(WGSL_ROOT, '', true);
    if (!findName()) this.gather(dirname(path), OUTSIDE, false);
    const file = findName();
    if (!file) throw new Error(`${path} does not exist.`);
    this.file = file;
  }

  /** What a file is called at run time. A user's is counted from the project, so no path on disk ships. */
  readonly label = (name: string): string =>
    name.startsWith(OUTSIDE)
      ? relative(this.projectRoot, this.paths.get(name) as string).replaceAll(sep, '/')
      : name;

  /** A compiler's message, with the path on disk of each file that it names. */
  withPaths(message: string): string {
    return message.replace(
      /(?:\.\/|^|(?<=[^\w/]))([\w/]+\.wgsl)/g,
      (written, name) => this.paths.get(name) ?? written,
    );
  }

  private gather(folder: string, prefix: string, recursive: boolean): void {
    for (const entry of readdirSync(folder, { recursive, encoding: 'utf8' })) {
      if (!entry.endsWith('.wgsl')) continue;
      // A module's path is made of identifiers.
      const module = entry
        .slice(0, -'.wgsl'.length)
        .replaceAll(sep, '/')
        .replace(/[^\w/]|^(?=\d)/g, '_');
      let name = `${prefix}${module}.wgsl`;
      // a-b.wgsl and a_b.wgsl make the same identifier, and neither may stand in for the other.
      if (this.paths.has(name)) name = `${prefix}${module}_${this.paths.size}.wgsl`;
      this.paths.set(name, join(folder, entry));
      this.sources[name] = readFileSync(join(folder, entry), 'utf8').replace(/\bmidge::/g, 'package::');
    }
  }
}
