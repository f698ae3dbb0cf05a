import { quote } from '../../../model/params.ts';
import type { FileSource, TextPieces } from '../../file-source.ts';
import type { Table } from '../table.ts';
import { collectTable } from './collected-table.ts';
import { Collector } from './collector.ts';
import { isFields, isList } from './fields.ts';
import { readCrs } from './geojson.ts';
import { ItemReader } from './items.ts';
import { type JsonListener, JsonSplitter } from './json-splitter.ts';
import { unwrap } from './json-wrappers.ts';

const ITEMS_A_STEP = 4096;

export function openJson(source: FileSource): Promise<Table> {
  const collector = new Collector('JSON');
  return collectTable(collector, new JsonReader(collector, source.startText).read(source.text()));
}

class JsonReader implements JsonListener {
  readonly streams?: 'root' | 'features';
  private readonly collector: Collector;
  private readonly items: ItemReader;
  private count = 0;
  private lastLine = 1;
  private rootCount = 0;
  private isStreaming = false;
  /** Only what follows tells whether it wraps the data, or is the first of JSON Lines. */
  private firstRoot?: { root: unknown; line: number };

  constructor(collector: Collector, start: string) {
    this.collector = collector;
    this.items = new ItemReader(collector);
    if (/^\s*\[\s*([[{\]]|$)/.test(start)) this.streams = 'root';
    else if (/"FeatureCollection"|"type"\s*:\s*"Feature"/.test(start)) this.streams = 'features';
  }

  async *read(pieces: TextPieces): AsyncGenerator<number> {
    const splitter = new JsonSplitter(this);
    for await (const { text, done } of pieces) {
      splitter.write(text);
      yield done;
    }
    splitter.end();
    if (this.firstRoot) {
      const { root } = this.firstRoot;
      this.readSettings(root);
      for (const [value, name] of unwrap(root, this.collector.omissions)) {
        this.items.read({ value, name, number: ++this.count });
        if (this.count % ITEMS_A_STEP === 0) yield 1;
      }
    }
    yield 1;
  }

  open(root: unknown): void {
    this.isStreaming = true;
    this.readSettings(root);
  }

  item(value: unknown, line: number): void {
    // A line's number finds an item only if no other starts there.
    const place = line > this.lastLine ? `line ${line}` : undefined;
    this.lastLine = line;
    this.items.read({ value, number: ++this.count, place });
  }

  root(root: unknown, line: number): void {
    this.rootCount++;
    if (this.isStreaming) {
      if (this.streams === 'root' && this.rootCount > 1)
        throw new SyntaxError(
          `Line ${line} starts a second list. Put the lists in one, with commas between them.`,
        );
      this.readSettings(root);
      this.isStreaming = false;
    } else if (this.rootCount === 1) this.firstRoot = { root, line };
    else {
      if (this.firstRoot) this.readLineOfFile(this.firstRoot.root, this.firstRoot.line);
      this.firstRoot = undefined;
      this.readLineOfFile(root, line);
    }
  }

  private readLineOfFile(value: unknown, line: number): void {
    this.items.read({ value, number: ++this.count, place: `line ${line}` });
  }

  private readSettings(root: unknown): void {
    if (!isFields(root)) return;
    const { closed, crs, features } = root;
    if (closed !== undefined && typeof closed !== 'boolean')
      throw new TypeError(`"closed" must be true or false, not ${quote(closed)}.`);
    this.collector.closed = closed;
    this.collector.hasUpVectorList = isList(root.ups);
    if (isFields(crs) && isFields(crs.properties) && (isList(features) || root.type)) {
      readCrs(this.collector, crs.properties.name);
      this.items.keepDegrees();
    }
  }
}
