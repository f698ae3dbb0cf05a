import type { GLTF } from '@gltf-transform/core';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import { type Buffers, isCount } from './buffers.ts';
import { damaged, lookUp } from './container.ts';

interface Component {
  readonly size: number;
  /** What stands for 1, if it is normalised. */
  readonly full: number;
  readonly read: (view: DataView, at: number) => number;
}

const COMPONENTS = new Map<number, Component>([
  [5120, { size: 1, full: 127, read: (view, at) => view.getInt8(at) }],
  [5121, { size: 1, full: 255, read: (view, at) => view.getUint8(at) }],
  [5122, { size: 2, full: 32767, read: (view, at) => view.getInt16(at, true) }],
  [5123, { size: 2, full: 65535, read: (view, at) => view.getUint16(at, true) }],
  [5125, { size: 4, full: 2 ** 32 - 1, read: (view, at) => view.getUint32(at, true) }],
  [5126, { size: 4, full: 1, read: (view, at) => view.getFloat32(at, true) }],
]);
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

type Type = keyof typeof WIDTHS;
type NumberList = Float32Array | Uint32Array;

/** Where in a buffer view some elements are, and how they are stored. */
interface Layout {
  readonly bufferView: number;
  readonly byteOffset?: number;
  readonly componentType: number;
  readonly normalized?: boolean;
}

/** Unpacks each accessor once, when it is first needed. */
export class Accessors {
  readonly buffers: Buffers;
  private readonly json: GLTF.IGLTF;
  private readonly floatLists = new Map<number, Float32Array>();
  private readonly indexLists = new Map<number, Uint32Array>();

  constructor(json: GLTF.IGLTF, buffers: Buffers) {
    [this.json, this.buffers] = [json, buffers];
  }

  count(index: number): number {
    const { count } = this.get(index);
    if (!isCount(count)) throw damaged('an accessor has no count');
    return count;
  }

  get(index: number): GLTF.IAccessor {
    return lookUp(this.json.accessors, index, 'an accessor');
  }

  /** Refuses an accessor of another type, or with fewer elements. */
  *floats(index: number, type: Type, least = 0): Computation<Float32Array> {
    this.check(index, type, least);
    const values =
      this.floatLists.get(index) ?? (yield* this.unpack(index, (size) => new Float32Array(size)));
    this.floatLists.set(index, values);
    return values;
  }

  *indices(index: number): Computation<Uint32Array> {
    this.check(index, 'SCALAR', 0);
    const values = this.indexLists.get(index) ?? (yield* this.unpack(index, (size) => new Uint32Array(size)));
    this.indexLists.set(index, values);
    return values;
  }

  private check(index: number, type: Type, least: number): void {
    if (this.get(index).type !== type) throw damaged(`accessor ${index} should be of type ${type}`);
    if (this.count(index) < least) throw damaged(`accessor ${index} is too short`);
  }

  private *unpack<List extends NumberList>(index: number, create: (size: number) => List): Computation<List> {
    const accessor = this.get(index);
    const { bufferView, count, sparse } = accessor;
    const width = WIDTHS[accessor.type as Type];
    this.buffers.reserve(count * width);
    const values = create(count * width);
    if (bufferView !== undefined) yield* this.read({ ...accessor, bufferView }, width, values);
    if (!sparse) return values;

    if (!isCount(sparse.count) || sparse.count > count)
      throw damaged(`accessor ${index} has a wrong sparse count`);
    this.buffers.reserve(sparse.count * (width + 1));
    const [places, changes] = [new Uint32Array(sparse.count), create(sparse.count * width)];
    yield* this.read({ ...sparse.indices }, 1, places);
    yield* this.read({ ...accessor, byteOffset: 0, ...sparse.values } as Layout, width, changes);
    for (let change = 0; change < places.length; change++) {
      for (let part = 0; part < width; part++)
        values[width * places[change] + part] = changes[width * change + part];
      if (isPause(change)) yield;
    }
    return values;
  }

  private *read(layout: Layout, width: number, values: NumberList): Computation {
    const { bufferView, byteOffset = 0, componentType, normalized } = layout;
    const component = COMPONENTS.get(componentType);
    if (!component) throw damaged('an accessor has an unknown type of number');
    const { size, full, read } = component;
    const bytes = this.buffers.view(bufferView);
    const stride = this.json.bufferViews?.[bufferView].byteStride || width * size;
    const count = values.length / width;
    if (
      !isCount(byteOffset) ||
      !isCount(stride) ||
      byteOffset + (count - 1) * stride + width * size > bytes.length
    )
      throw damaged('an accessor lies outside its buffer view');

    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let element = 0; element < count; element++) {
      for (let part = 0; part < width; part++) {
        const value = read(view, byteOffset + element * stride + part * size);
        values[width * element + part] = normalized ? Math.max(value / full, -1) : value;
      }
      if (isPause(element)) yield;
    }
  }
}
