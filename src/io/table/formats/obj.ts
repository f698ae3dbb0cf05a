import { countOf } from '../../../model/count-of.ts';
import { formatNumber, quote } from '../../../model/params.ts';
import { MOST_SAMPLES } from '../../../model/tracks.ts';
import type { FileSource, TextPieces } from '../../file-source.ts';
import { lineError } from '../errors.ts';
import type { Table } from '../table.ts';
import { chainEdges } from './chain-edges.ts';
import { collectTable } from './collected-table.ts';
import { Collector } from './collector.ts';
import { cellNumber } from './column-block.ts';
import { AXES, Rows } from './rows.ts';

const MOST_IN_A_LINE = 50e6;

/** The lines under one `o` or `g`, as numbers of vertices from 0. */
interface Group {
  readonly name?: string;
  readonly polylines: number[][];
  /** Two ends each. */
  readonly edges: number[];
}

export function openObj(source: FileSource): Promise<Table> {
  const collector = new Collector('OBJ');
  collector.up = 'y';
  return collectTable(collector, new ObjReader(collector).read(source.text()));
}

class ObjReader {
  private readonly collector: Collector;
  private readonly coordinates: number[] = [];
  /** The file's line for each vertex. */
  private readonly lines: number[] = [];
  private readonly groups: Group[] = [{ polylines: [], edges: [] }];
  private line = 0;
  private faces = 0;
  private ends = 0;
  /** A line may name vertices that come after it, so this is checked last. */
  private highest = { vertex: -1, line: 0 };

  constructor(collector: Collector) {
    this.collector = collector;
  }

  async *read(pieces: TextPieces): AsyncGenerator<number> {
    let rest = '';
    let continued = '';
    const readLine = (text: string): void => {
      this.line++;
      if (text.endsWith('\\')) continued += `${text.slice(0, -1)} `;
      else {
        this.readStatement(continued + text);
        continued = '';
      }
    };
    for await (const { text } of pieces) {
      rest += text;
      if (rest.length + continued.length > MOST_IN_A_LINE) throw this.fault('it is too long.', this.line + 1);
      if (!/[\r\n]/.test(text)) continue;
      // A carriage return at the very end may have its newline in the next piece.
      const lines = rest.split(/\r?\n|\r(?!$)/);
      rest = lines.pop() ?? '';
      lines.forEach(readLine);
    }
    readLine(rest.trimEnd().replace(/\\$/, ''));
    this.checkWhole();
    for (const group of this.groups) this.addGroup(group);
    yield 1;
  }

  private fault(problem: string, line = this.line): Error {
    return lineError(line, problem);
  }

  private readStatement(text: string): void {
    const [keyword, ...words] = text.split('#')[0].trim().split(/\s+/);
    if (keyword === 'v') this.readVertex(words);
    else if (keyword === 'l') this.readPolyline(words);
    else if (keyword === 'f') this.faces++;
    else if (keyword === 'o' || keyword === 'g') {
      const last = this.groups[this.groups.length - 1];
      const isUnused = last.polylines.length + last.edges.length === 0;
      const name = keyword === 'g' && isUnused && last.name ? last.name : words.join(' ');
      if (isUnused) this.groups.pop();
      this.groups.push({ name, polylines: [], edges: [] });
    } else if (keyword === 'curv' || keyword === 'surf')
      this.collector.omissions.count('free-form shape', 'only lines are read');
    else if (!/^([a-z]\w*)?$/.test(keyword)) throw this.fault(`OBJ has no statement ${quote(keyword)}.`);
    if (Math.max(this.lines.length, this.ends / 2) > MOST_SAMPLES)
      throw new RangeError(`There can be ${formatNumber(MOST_SAMPLES)} points, and this file has more.`);
  }

  private readVertex(words: readonly string[]): void {
    if (words.length < 3) throw this.fault('a vertex needs three numbers.');
    for (const word of words.slice(0, 3)) {
      const value = cellNumber(word);
      if (Number.isNaN(value)) throw this.fault(`${quote(word)} is not a number.`);
      this.coordinates.push(value);
    }
    this.lines.push(this.line);
  }

  private readPolyline(words: readonly string[]): void {
    const vertices = words.map((word) => {
      const index = Number(/^-?\d+(?=\/|$)/.exec(word)?.[0]);
      const vertex = index < 0 ? this.lines.length + index : index - 1;
      if (!(vertex >= 0)) throw this.fault(`${quote(word)} is not the number of a vertex.`);
      if (vertex > this.highest.vertex) this.highest = { vertex, line: this.line };
      return vertex;
    });
    if (vertices.length < 2) throw this.fault('a line needs two vertices.');
    const group = this.groups[this.groups.length - 1];
    if (vertices.length === 2) group.edges.push(...vertices);
    else group.polylines.push(vertices);
    this.ends += vertices.length;
  }

  private checkWhole(): void {
    const { vertex, line } = this.highest;
    const count = this.lines.length;
    if (vertex >= count)
      throw this.fault(`there is no vertex ${vertex + 1}, since the file has ${count}.`, line);
    if (this.ends === 0 && this.faces > 0) {
      throw new TypeError(
        `This OBJ file is a mesh of ${countOf(this.faces, 'face')}, with no lines. Export a curve, or edges that have no faces.`,
      );
    }
    this.collector.omissions.count('face', 'only lines are read', this.faces);
    // Vertices alone are a line, in their order.
    if (this.ends === 0 && count > 0) this.groups[0].polylines.push(this.lines.map((_, index) => index));
  }

  private addGroup({ name, polylines, edges }: Group): void {
    const { chains, hasForks } = chainEdges(edges);
    if (hasForks) this.collector.notes.add('Lines were cut where three or more edges meet.');
    const joined: number[][] = [];
    for (const vertices of [...polylines, ...chains]) {
      const last = joined.at(-1);
      // Some writers cut a line into pieces, and repeat the vertex at each cut.
      if (last && !hasForks && this.goesOn(last, vertices[0]))
        for (const next of vertices.slice(1)) last.push(next);
      else joined.push(vertices);
    }
    for (const vertices of joined) {
      const part = new Rows().from((row) => `line ${this.lines[vertices[row]]}`);
      for (const vertex of vertices) {
        for (let i = 0; i < 3; i++) part.set(AXES[i], this.coordinates[3 * vertex + i]);
        part.endRow();
      }
      this.collector.addLine({ name, properties: new Map(), parts: [part] });
    }
  }

  /** Whether an open line ends where that vertex is. */
  private goesOn(vertices: readonly number[], next: number): boolean {
    const isSamePoint = (a: number, b: number): boolean =>
      AXES.every((_, i) => this.coordinates[3 * a + i] === this.coordinates[3 * b + i]);
    const end = vertices[vertices.length - 1];
    return isSamePoint(end, next) && !isSamePoint(end, vertices[0]);
  }
}
