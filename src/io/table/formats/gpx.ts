import type { Collector } from './collector.ts';
import type { Cell } from './column-block.ts';
import { Rows, TIME, X, Y, Z } from './rows.ts';
import type { XmlReader } from './xml.ts';

const POINTS = ['trkpt', 'rtept', 'wpt'];

/** Tracks and routes are lines. Whatever else a point has, in its extensions too, is a column. */
export class GpxReader implements XmlReader {
  private readonly collector: Collector;
  private properties = new Map<string, Cell>();
  private parts: Rows[] = [];
  /** The file's line for each point of the last part. */
  private lines: number[] = [];
  /** Where the open point goes. */
  private rows?: Rows;

  constructor(collector: Collector) {
    this.collector = collector;
    collector.format = 'GPX';
    collector.pointNoun = 'waypoint';
  }

  open(name: string, attributes: Readonly<Record<string, string>>, line: number): void {
    if (this.rows) return;
    if (name === 'trk' || name === 'rte') {
      this.properties = new Map();
      this.parts = [];
    } else if (name === 'trkseg') this.startPart();
    else if (POINTS.includes(name)) {
      if (name === 'wpt') this.rows = this.collector.points.from(() => `line ${line}`);
      else {
        this.rows = this.parts.at(-1) ?? this.startPart();
        this.lines.push(line);
      }
      this.rows.set(X, attributes.lon);
      this.rows.set(Y, attributes.lat);
    }
  }

  close(name: string, text: string, parents: readonly string[]): void {
    const parent = parents.at(-1) ?? '';
    if (this.rows) {
      const isOwn = POINTS.includes(parent);
      if (POINTS.includes(name)) {
        this.rows.endRow();
        this.rows = undefined;
      } else if (!text || parent === 'link') return;
      else if (isOwn && name === 'ele') this.rows.set(Z, text);
      else if (isOwn && name === 'time') this.rows.set(TIME, text);
      else this.rows.set(name, text);
    } else if (name === 'trk' || name === 'rte') {
      const { properties, parts } = this;
      this.collector.addLine({
        name: properties.get('name'),
        properties: without(properties, 'name'),
        parts,
      });
      this.parts = [];
    } else if (text && (parent === 'trk' || parent === 'rte')) this.properties.set(name, text);
  }

  private startPart(): Rows {
    const lines: number[] = [];
    // A whole file can be on one line.
    const part = new Rows().from((row) =>
      lines[row] === lines[row - 1] ? `line ${lines[row]}, point ${row + 1}` : `line ${lines[row]}`,
    );
    this.lines = lines;
    this.parts.push(part);
    return part;
  }
}

function without(properties: ReadonlyMap<string, Cell>, key: string): Map<string, Cell> {
  return new Map([...properties].filter(([own]) => own !== key));
}
