import { type Computation, isPause } from '../../../../curves/computation.ts';
import type { Element } from './header.ts';

const SPLAT_CHANNELS = ['f_dc_0', 'f_dc_1', 'f_dc_2'];
const CHANNELS = [
  ['red', 'green', 'blue'],
  ['r', 'g', 'b'],
  ['diffuse_red', 'diffuse_green', 'diffuse_blue'],
  SPLAT_CHANNELS,
];
/** The value of the first spherical harmonic, which is the same in every direction. */
const FIRST_HARMONIC = 0.5 / Math.sqrt(Math.PI);

/** An element's colours, as the file has them. */
export interface Channels {
  readonly names: readonly string[];
  /** Three for each row. */
  readonly values: Float32Array;
  readonly isFloat: boolean;
}

export function hasScalars({ properties }: Element, names: readonly string[]): boolean {
  return names.every((name) => properties.some((property) => property.name === name && !property.lengthType));
}

export function isSplats(element: Element): boolean {
  return hasScalars(element, [...SPLAT_CHANNELS, 'opacity']);
}

/** Makes room for an element's colours, if it has any. */
export function createChannels(element: Element): Channels | undefined {
  const names = CHANNELS.find((candidates) => hasScalars(element, candidates));
  if (!names) return undefined;
  const isFloat = element.properties.some(({ name, type }) => name === names[0] && type.isFloat);
  return { names, values: new Float32Array(3 * element.count), isFloat };
}

/** Gives colours as in `Cells`. */
export function* toColours(channels: Channels): Computation<Uint8Array> {
  const { names, values } = channels;
  const [offset, scale] =
    names === SPLAT_CHANNELS ? [0.5, FIRST_HARMONIC] : [0, 1 / (yield* findWhite(channels))];
  const colours = new Uint8ClampedArray((4 * values.length) / 3);
  for (let row = 0; row < values.length / 3; row++) {
    for (let channel = 0; channel < 3; channel++)
      colours[4 * row + channel] = 255 * (offset + scale * values[3 * row + channel]);
    colours[4 * row + 3] = 255;
    if (isPause(row)) yield;
  }
  return new Uint8Array(colours.buffer);
}

/** Programs write bytes into floats and shorts too, so the values tell more than the type does. */
function* findWhite({ values, isFloat }: Channels): Computation<number> {
  let largest = 0;
  for (let index = 0; index < values.length; index++) {
    if (values[index] > largest && Number.isFinite(values[index])) largest = values[index];
    if (isPause(index)) yield;
  }
  // Processing leaves highlights a little above 1.
  if (isFloat && largest <= 2) return 1;
  return largest <= 256 ? 255 : 65535;
}
