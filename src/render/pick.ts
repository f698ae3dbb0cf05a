import { FAMILIES } from '../../wgsl/lib/marker.wgsl?constants';
import { PICK_PART, PICK_RUN } from '../../wgsl/verbs/markers.wgsl?constants';
import type { Cloud } from '../model/cloud.ts';
import { allLayers, type Layer } from '../model/picture.ts';
import type { Compositor } from './compositor.ts';
import type { Frame } from './frame.ts';

/** This many markers make a block, which gives one record for each family. */
const BLOCK = PICK_RUN * FAMILIES;
/** Four million markers, which no GPU takes long over. */
const RECORDS_AT_ONCE = 16 * FAMILIES;

/** All in CSS pixels, from the picture's top left. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** How far from a marker's edge still counts. */
  readonly reach: number;
}

interface Candidate {
  readonly index: number;
  readonly gap: number;
  readonly depth: number;
}

/** The nearest marker that shows, counted through all the clouds in the order of their layers. */
export async function pickMarker(
  compositor: Compositor,
  frame: Frame,
  pointer: Pointer,
): Promise<number | undefined> {
  let nearest: Candidate | undefined;
  let cloudStart = 0;
  for (const layer of allLayers(frame.picture)) {
    if (!layer.cloud) continue;
    for await (const found of findCandidates(compositor, frame, layer, layer.cloud, pointer)) {
      if (!nearest || isNearer(found, nearest)) nearest = { ...found, index: cloudStart + found.index };
    }
    cloudStart += layer.cloud.count;
  }
  return nearest?.index;
}

/** Reads the records in batches, and yields each batch's nearest marker if one is within reach. */
async function* findCandidates(
  compositor: Compositor,
  frame: Frame,
  layer: Layer,
  { shader, count, size }: Cloud,
  { x, y, width, height, reach }: Pointer,
): AsyncGenerator<Candidate> {
  const records = Math.floor(count / BLOCK) * FAMILIES + Math.min(count % BLOCK, FAMILIES);
  const reader = { shader: shader.reader, records, firstPart: PICK_PART, components: 3 } as const;
  const picking = { pointer: [(2 * x) / width - 1, 1 - (2 * y) / height, width / 2, height / 2], count };
  for (let first = 0; first < records; first += RECORDS_AT_ONCE) {
    const range = { first, count: Math.min(RECORDS_AT_ONCE, records - first) };
    const values = await compositor.read(frame, reader, range, layer, { picking });
    let nearest: Candidate | undefined;
    for (let i = 0; i < range.count; i++) {
      const gap = values[3 * i];
      if (!(gap <= reach + size / 2)) continue;
      const record = first + i;
      const runStart = Math.floor(record / FAMILIES) * BLOCK + (record % FAMILIES);
      const found = { index: runStart + values[3 * i + 2] * FAMILIES, gap, depth: values[3 * i + 1] };
      if (!nearest || isNearer(found, nearest)) nearest = found;
    }
    if (nearest) yield nearest;
  }
}

/** Compares by distance from the pointer, and then by depth. */
function isNearer(a: Candidate, b: Candidate): boolean {
  return (a.gap - b.gap || a.depth - b.depth) < 0;
}
