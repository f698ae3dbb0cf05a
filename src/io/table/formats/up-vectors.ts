import { findParts } from '../roles.ts';
import { type Fields, isFields, isList } from './fields.ts';

/** A path's `ups` can be written in any way that its points can. This gives each as [x, y, z] with Y up. */
export function toYUpVectors(ups: readonly unknown[]): readonly unknown[] {
  const [first] = ups;
  const isPair = isList(first) && first.length === 2;
  if (!isPair && !isFields(first)) return ups;
  const keys = Object.keys(first as Fields);
  const parts = findParts(isPair ? ['x', 'y'] : keys);
  const [x, y, z, height] = [parts.x, parts.y, parts.z, parts.height].map(([column]) => keys[column]);
  if (x === undefined) return ups;
  const isZUp = y !== undefined && (z === undefined || /north/i.test(y));
  return ups.map((up) => {
    const read = (key?: string): unknown => (key === undefined ? 0 : Object(up)[key]);
    return isZUp
      ? [read(x), read(z ?? height), 0 - Number(read(y) ?? undefined)]
      : [read(x), read(y ?? height), read(z)];
  });
}
