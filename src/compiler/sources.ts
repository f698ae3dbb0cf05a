// How the compiler names WGSL files, and whose they are.

/** The text of every WGSL file that a shader may import, by its path. */
export type Sources = Readonly<Record<string, string>>;

/** The names that `@if` attributes take as true. */
export type Conditions = Readonly<Record<string, boolean>>;

/** The folder in which a user's file, and those beside it, join the library. */
export const USER_FOLDER = 'outside/';

/** The renderer supplies the inputs that its files declare. A scene supplies all others. */
export function isRendererFile(file: string): boolean {
  return /^(lib|render|verbs)\//.test(file);
}

/** The path for a file on disk, made of identifiers as imports need. It is not yet among `taken`. */
export function importablePath(name: string, taken: Sources, folder = USER_FOLDER): string {
  const module = folder + name.replace(/\.wgsl$/, '').replace(/[^\w/]|^(?=\d)/g, '_');
  // a-b.wgsl and a_b.wgsl make the same identifier, and neither may stand in for the other.
  return `${module}.wgsl` in taken ? `${module}_${Object.keys(taken).length}.wgsl` : `${module}.wgsl`;
}

export function fileToModule(file: string): string {
  return `package::${file.replace(/\.wgsl$/, '').replaceAll('/', '::')}`;
}

/** Users call the library's package `midge`. */
export function moduleToFile(modulePath: string): string | undefined {
  const [name, ...path] = modulePath.split('::');
  return name === 'package' || name === 'midge' ? `${path.join('/')}.wgsl` : undefined;
}
