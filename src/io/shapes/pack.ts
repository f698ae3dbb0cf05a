import { FAMILIES } from '../../../wgsl/lib/marker.wgsl?constants';
import { EDGE_STEPS, ON_DARK, ON_LIGHT, PLACE_STEPS } from '../../../wgsl/lib/shape.wgsl?constants';
import { type Computation, isPause } from '../../curves/computation.ts';
import type { Outline } from '../../model/shape.ts';
import type { Cells } from './cells.ts';

/** The most that the channels of a grey differ by, in a JPEG too. */
const GREY_TOLERANCE = 24;
/** A shape counts as grey with this share of coloured cells. */
const STRAY_COLOURS = 0.005;

/**
 * The records of `wgsl/lib/shape.wgsl`. Marker `i` takes record `i` modulo their number, and they are so ordered that
 * any count of markers covers the shape evenly, and that a family keeps to one stretch of the curve.
 */
export function* packCells(cells: Cells, { length, cellReach }: Outline): Computation<Float32Array> {
  const { centres, halfEdges, colours } = cells;
  const cellCount = centres.length / 3;
  const records = new ArrayBuffer(16 * length);
  const [places, edges, bytes] = [new Int16Array(records), new Int8Array(records), new Uint8Array(records)];
  const showsOn = colours ? yield* backgroundsFor(colours) : 0;
  const edgeScale = cellReach > 0 ? EDGE_STEPS / cellReach : 0;
  const familySize = length / FAMILIES;
  for (let turn = 0; turn < length; turn++) {
    // A family at a time, since its cells lie together in memory.
    const record = (turn % familySize) * FAMILIES + Math.floor(turn / familySize);
    // Rounding to a record first gives every point a share, and keeps the shares within one of each other.
    const cell = Math.floor((Math.floor(placeOnCurve(record) * length) * cellCount) / length);
    for (let axis = 0; axis < 3; axis++)
      places[8 * record + axis] = Math.round(centres[3 * cell + axis] * PLACE_STEPS);
    if (halfEdges) {
      for (let part = 0; part < 6; part++)
        edges[16 * record + 6 + part] = Math.round(halfEdges[6 * cell + part] * edgeScale);
    }
    if (colours?.[4 * cell + 3]) {
      for (let channel = 0; channel < 3; channel++)
        bytes[16 * record + 12 + channel] = colours[4 * cell + channel];
      bytes[16 * record + 15] = showsOn;
    }
    if (isPause(turn)) yield;
  }
  return new Float32Array(records);
}

/**
 * From 0 to 1. The first 2^k records fall one in each 2^-k of the curve, for every k. This is van der Corput's
 * sequence with Owen's scrambling, without which a few markers would sit on a lattice.
 */
function placeOnCurve(record: number): number {
  // Each step lets a bit change only those above it, which are the finer ones once they are reversed.
  let bits = record ^ Math.imul(record, 0x6b43a9b6);
  bits = Math.imul(bits + 0x3c6ef372, 0x2c1b3c6d);
  bits ^= Math.imul(bits, 0x9e3779ba);
  bits ^= Math.imul(bits, 0x85ebca6c);
  return reverseBits(bits) / 2 ** 32;
}

function reverseBits(value: number): number {
  let bits = ((value >>> 1) & 0x55555555) | ((value & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return ((bits >>> 16) | (bits << 16)) >>> 0;
}

/** A black logo would vanish as light, and a white one as ink, so there they take the palette. */
function* backgroundsFor(colours: Uint8Array): Computation<number> {
  const cellCount = colours.length / 4;
  let [greys, others, lightness] = [0, 0, 0];
  for (let cell = 0; cell < cellCount; cell++) {
    if (isPause(cell)) yield;
    if (colours[4 * cell + 3] === 0) continue;
    const [red, green, blue] = [colours[4 * cell], colours[4 * cell + 1], colours[4 * cell + 2]];
    const most = Math.max(red, green, blue);
    if (most - Math.min(red, green, blue) <= GREY_TOLERANCE) greys++;
    else others++;
    lightness += most / 255;
  }
  if (others > STRAY_COLOURS * greys) return ON_DARK | ON_LIGHT;
  const mean = lightness / (greys + others);
  return (mean > 0.3 ? ON_DARK : 0) | (mean < 0.8 ? ON_LIGHT : 0);
}
