// Turns the files that `src` names into parameters.
import { errorMessage } from '../gpu/errors.ts';
import { createShape } from '../io/create-shape.ts';
import { parsePath } from '../io/parse-path.ts';
import { parseTracks } from '../io/parse-tracks.ts';
import { quote, type Values } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';
import type { Shape } from '../model/shape.ts';

/** In `text`, this stands for the next file. */
const FILE_PLACEHOLDER = '*';

/** Puts each file in the next place that the words keep for one. Those left over come last. */
export function interleave<T>(words: readonly string[], files: readonly T[]): (string | T)[] {
  const waiting = [...files];
  const mixed = words.map((part) => (part.trim() === FILE_PLACEHOLDER ? (waiting.shift() ?? part) : part));
  return [...mixed, ...waiting];
}

export class SrcLoader {
  /** By address, so that new words do not fetch and cut the files between them again. */
  private shapes = new Map<string, Shape>();

  constructor(private readonly host: Element) {}

  /** The parameter that `src` fills. `text`, `font` and `source` are the tag's own, if it has them. */
  async read(
    scene: Scene,
    { src = '', text = '', font, source }: { src?: string; text?: string; font?: string; source?: string },
    signal: AbortSignal,
  ): Promise<Values> {
    const addresses = src
      .split('|')
      .map((address) => address.trim())
      .filter(Boolean);
    const name = ['targets', 'data', 'path', 'source'].find((candidate) => candidate in scene.params);
    if (addresses.length === 0) {
      this.shapes.clear();
      if (name === 'source') return { source: source ?? scene.params.source.default };
      return name ? { [name]: null } : {};
    }
    if (!name) throw new RangeError(`The ${scene.name} scene takes no files, so it has no src.`);
    if (name === 'targets') {
      const { splitWords } = await import('../scenes/shapes/words.ts');
      const parts = interleave(text.split('|'), await this.readShapes(addresses, signal));
      const targets = parts.flatMap((part): (Shape | Promise<Shape>)[] =>
        typeof part === 'string'
          ? splitWords(part).map((words) => createShape({ text: words, font }))
          : [part],
      );
      return { targets: await Promise.all(targets) };
    }
    if (name === 'data') {
      const files = await Promise.all(addresses.map((address) => this.fetch(address, signal)));
      return { data: await parseTracks(files, { signal }) };
    }
    if (addresses.length > 1) throw new RangeError(`src must name one file for a ${name}.`);
    const file = await this.fetch(addresses[0], signal);
    return name === 'path' ? { path: await parsePath(file, { signal }) } : { source: await file.text() };
  }

  private async readShapes(addresses: readonly string[], signal: AbortSignal): Promise<Shape[]> {
    const read = async (address: string): Promise<[string, Shape]> => [
      address,
      this.shapes.get(address) ?? (await createShape(await this.fetch(address, signal))),
    ];
    const shapes = new Map(await Promise.all(Array.from(new Set(addresses), read)));
    this.shapes = shapes;
    return addresses.map((address) => shapes.get(address) as Shape);
  }

  private async fetch(address: string, signal: AbortSignal): Promise<File> {
    try {
      const url = new URL(address, this.host.baseURI);
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const blob = await response.blob();
      const name = url.protocol === 'data:' ? 'data' : url.pathname.split('/').at(-1);
      return new File([blob], name || 'file', { type: blob.type });
    } catch (cause) {
      throw new Error(`${quote(address)} in src could not be loaded: ${errorMessage(cause)}.`, { cause });
    }
  }
}
