// Small GLB and PLY files for tests, and a shape's records as plain numbers.
import { Document, WebIO } from '@gltf-transform/core';

/** Two triangles in the plane z = 0, from 0 to 1. */
export const SQUARE = { positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], indices: [0, 1, 2, 0, 2, 3] };

/** Builds a glTF document with glTF Transform, which the reader does not use. */
export class Model {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(type, values) {
    const array = Array.isArray(values) ? new Float32Array(values) : values;
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  primitive({ positions, indices, mode = 4, colour, ...attributes } = SQUARE) {
    const primitive = this.document.createPrimitive().setMode(mode);
    primitive.setAttribute('POSITION', this.accessor('VEC3', positions));
    if (indices) primitive.setIndices(this.accessor('SCALAR', new Uint32Array(indices)));
    if (colour) primitive.setMaterial(this.document.createMaterial().setBaseColorFactor(colour));
    for (const [name, accessor] of Object.entries(attributes)) primitive.setAttribute(name, accessor);
    return primitive;
  }

  /** Gives the new node. */
  add(primitive = this.primitive(), parent = this.scene) {
    const node = this.document.createNode().setMesh(this.document.createMesh().addPrimitive(primitive));
    parent.addChild(node);
    return node;
  }

  /** `edit` changes the JSON as it is written, and may return another binary chunk. */
  async toBlob(edit = () => {}) {
    const bytes = await new WebIO().writeBinary(this.document);
    const jsonEnd = 20 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true);
    const json = JSON.parse(new TextDecoder().decode(bytes.subarray(20, jsonEnd)));
    const binary = bytes.slice(jsonEnd + 8);
    const replacement = edit(json, binary);
    return packGlb(json, replacement instanceof Uint8Array ? replacement : binary);
  }
}

function packGlb(json, binary) {
  const text = JSON.stringify(json);
  const padded = text.padEnd(4 * Math.ceil(text.length / 4));
  const length = 28 + padded.length + binary.length;
  const header = new Uint32Array([0x46546c67, 2, length, padded.length, 0x4e4f534a]);
  return new Blob([header, padded, new Uint32Array([binary.length, 0x004e4942]), binary]);
}

const SETTERS = {
  char: ['setInt8', 1],
  uchar: ['setUint8', 1],
  short: ['setInt16', 2],
  ushort: ['setUint16', 2],
  int: ['setInt32', 4],
  uint: ['setUint32', 4],
  float: ['setFloat32', 4],
  double: ['setFloat64', 8],
};

/** Each element is `[name, properties, rows]`, with properties such as `float x` and `list uchar int vertex_indices`. */
export function writePly(elements, format = 'ascii', lineBreak = '\n') {
  const lines = ['ply', `format ${format} 1.0`, 'comment by a test, before end_header'];
  const body = [];
  const write = (type, value) => {
    if (format === 'ascii') return `${value} `;
    const [setter, size] = SETTERS[type];
    const view = new DataView(new ArrayBuffer(size));
    view[setter](0, value, format === 'binary_little_endian');
    return String.fromCharCode(...new Uint8Array(view.buffer));
  };
  for (const [name, properties, rows] of elements) {
    lines.push(`element ${name} ${rows.length}`, ...properties.map((property) => `property ${property}`));
    for (const row of rows) {
      for (const [index, property] of properties.entries()) {
        const [type, lengthType, itemType] = property.split(' ');
        if (type !== 'list') body.push(write(type, row[index]));
        else
          body.push(write(lengthType, row[index].length), ...row[index].map((item) => write(itemType, item)));
      }
      if (format === 'ascii') body.push(lineBreak);
    }
  }
  const text = [...lines, 'end_header', body.join('')].join(lineBreak);
  return new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
}

/** The first `count` records, which are an even sample of the shape. A cell that takes the palette has no colour. */
export async function readCells(shape, count = 4096) {
  const { buffer } = await shape.records();
  const [places, edges, bytes] = [new Int16Array(buffer), new Int8Array(buffer), new Uint8Array(buffer)];
  const three = (list, at, scale) => [list[at] * scale, list[at + 1] * scale, list[at + 2] * scale];
  return Array.from({ length: count }, (_, record) => ({
    centre: three(places, 8 * record, 1 / 32767),
    halfEdges: [6, 9].map((offset) => three(edges, 16 * record + offset, shape.cellReach / 127)),
    colour: bytes[16 * record + 15] ? three(bytes, 16 * record + 12, 1) : undefined,
  }));
}

export const shareOf = (cells, test) => cells.filter(test).length / cells.length;
