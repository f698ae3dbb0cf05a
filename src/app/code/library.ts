// What the WGSL library offers a cloud, read from its own files.

export interface LibraryItem {
  readonly module: string;
  readonly name: string;
  readonly kind: 'fn' | 'struct';
  /** A function's parameters and result. */
  readonly signature: string;
  readonly comment: string;
}

const FILES = import.meta.glob<string>(
  '../../../wgsl/lib/{colour,curve,hash,marker,noise,palette,sphere,spline,time,transform}.wgsl',
  { query: '?raw', import: 'default', eager: true },
);

const DECLARATION = /^(fn|struct) (\w+)\b([^{]{0,400})\{/gm;

function readModule(module: string, text: string): LibraryItem[] {
  return Array.from(text.matchAll(DECLARATION), ({ 1: kind, 2: name, 3: signature, index }) => {
    const linesAbove = text.slice(0, index).split('\n').slice(0, -1);
    const comment = linesAbove.slice(linesAbove.findLastIndex((line) => !line.startsWith('//')) + 1);
    return {
      module,
      name,
      kind: kind as LibraryItem['kind'],
      signature: signature.replace(/\s+/g, ' ').trim(),
      comment: comment.map((line) => line.slice(2).trim()).join(' '),
    };
  });
}

export const LIBRARY: readonly LibraryItem[] = Object.entries(FILES).flatMap(([path, text]) =>
  readModule(path.slice(path.lastIndexOf('/') + 1, -'.wgsl'.length), text),
);

/** The change to `source` that imports an item. There is none if the source already has something of that name. */
export function importChange(
  source: string,
  { module, name }: LibraryItem,
): { from: number; to?: number; insert: string } | undefined {
  const imports = [...source.matchAll(/^import [^;]*;/gm)];
  const isImported = imports.some(([line]) => new RegExp(`\\b${name}\\s*[,};]`).test(line));
  if (isImported || new RegExp(`\\b(fn|struct) ${name}\\b`).test(source)) return undefined;

  const start = `import midge::lib::${module}::`;
  const sibling = imports.find(([line]) => line.startsWith(start));
  if (sibling) {
    const names = sibling[0]
      .slice(start.length)
      .split(/[{},;]/)
      .map((part) => part.trim())
      .filter(Boolean);
    const { index: from } = sibling;
    return { from, to: from + sibling[0].length, insert: `${start}{${[...names, name].join(', ')}};` };
  }
  const last = imports.at(-1);
  return last
    ? { from: last.index + last[0].length, insert: `\n${start}${name};` }
    : { from: 0, insert: `${start}${name};\n` };
}
