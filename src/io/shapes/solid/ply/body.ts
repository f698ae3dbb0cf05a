import type { Computation } from '../../../../curves/computation.ts';
import { checkCount } from '../limits.ts';
import { damaged, type Element, type Header } from './header.ts';
import { openValues } from './rows.ts';

const VALUES_PER_PAUSE = 8192;
const CORNER_LISTS = ['vertex_indices', 'vertex_index'];

/** Where a property's values go: to every `stride`th place of `values`, from `offset`. */
export interface Column {
  readonly values: Float32Array | Float64Array;
  readonly offset: number;
  readonly stride: number;
}

/** The columns to fill, for each element, by the names of its properties. */
export type Wanted = ReadonlyMap<Element, ReadonlyMap<string, Column>>;

/** Polygons and strips, as triangles. */
export class Faces {
  count = 0;
  indices = new Uint32Array(3 * 1024);
  /** For each triangle, the row that it came from. */
  rows = new Uint32Array(1024);

  add(first: number, second: number, third: number, row: number): void {
    checkCount(this.count + 1, 'triangles');
    if (this.count === this.rows.length) {
      this.indices = doubled(this.indices);
      this.rows = doubled(this.rows);
    }
    this.indices[3 * this.count] = first;
    this.indices[3 * this.count + 1] = second;
    this.indices[3 * this.count + 2] = third;
    this.rows[this.count++] = row;
  }
}

function doubled(list: Uint32Array): Uint32Array<ArrayBuffer> {
  const longer = new Uint32Array(2 * list.length);
  longer.set(list);
  return longer;
}

export function findFaces({ elements }: Header): Element | undefined {
  return elements.find(
    ({ name, count, properties }) =>
      (name === 'face' || name === 'tristrips') &&
      count > 0 &&
      properties.some((property) => property.lengthType && CORNER_LISTS.includes(property.name)),
  );
}

/** Reads every element, so that a file that is cut short anywhere is refused. */
export function* readBody(
  header: Header,
  bytes: Uint8Array,
  wanted: Wanted,
  vertexCount: number,
): Computation<Faces> {
  const rows = openValues(header, bytes);
  const faces = new Faces();
  const faceElement = findFaces(header);
  let valuesRead = 0;
  for (const element of header.elements) {
    const { count, properties } = element;
    const columns = properties.map(({ name }) => wanted.get(element)?.get(name));
    const cornerList = properties.findIndex(
      ({ name }) => element === faceElement && CORNER_LISTS.includes(name),
    );
    const polygon = new Polygon(faces, vertexCount, element.name === 'tristrips');
    for (let row = 0; row < count; row++) {
      rows.start(element);
      for (let index = 0; index < properties.length; index++) {
        const { type, lengthType } = properties[index];
        const column = columns[index];
        if (lengthType) {
          const length = checkLength(rows.read(lengthType));
          polygon.restart();
          for (let item = 0; item < length; item++) {
            if (index === cornerList) polygon.addCorner(rows.read(type), row);
            else rows.skip(type);
            if (++valuesRead % VALUES_PER_PAUSE === 0) yield;
          }
        } else if (column) column.values[column.stride * row + column.offset] = rows.read(type);
        else rows.skip(type);
        if (++valuesRead % VALUES_PER_PAUSE === 0) yield;
      }
      // MeshLab writes values after a face's corners that its header does not name.
      if (element !== faceElement) rows.end();
    }
  }
  rows.close();
  return faces;
}

function checkLength(length: number): number {
  if (!Number.isInteger(length) || length < 0) throw damaged(`a list has the length ${length}`);
  return length;
}

/** Cuts a polygon into a fan, or a strip into its triangles, as its corners come. */
class Polygon {
  private readonly faces: Faces;
  private readonly vertexCount: number;
  private readonly isStrip: boolean;
  private corners = 0;
  private anchor = 0;
  private previous = 0;

  constructor(faces: Faces, vertexCount: number, isStrip: boolean) {
    [this.faces, this.vertexCount, this.isStrip] = [faces, vertexCount, isStrip];
  }

  restart(): void {
    this.corners = 0;
  }

  addCorner(vertex: number, row: number): void {
    if (this.isStrip && vertex === -1) {
      this.restart();
      return;
    }
    if (!(Number.isInteger(vertex) && vertex >= 0 && vertex < this.vertexCount))
      throw damaged(`a face has the corner ${vertex}, and the vertices go from 0 to ${this.vertexCount - 1}`);
    if (this.corners >= 2) this.faces.add(this.anchor, this.previous, vertex, row);
    if (this.corners === 0) this.anchor = vertex;
    else if (this.isStrip) this.anchor = this.previous;
    this.previous = vertex;
    this.corners++;
  }
}
