// Reading by name. It is loaded on first use.

import { vec3n } from 'wgpu-matrix';
import { POSITION_PART, WEIGHT_PART } from '../../wgsl/verbs/markers.wgsl?constants';
import { checkValue, choice } from '../model/params.ts';
import { allClouds, allLayers, countMarkers } from '../model/picture.ts';
import type { Compositor } from './compositor.ts';
import type { Frame } from './frame.ts';
import { checkReadSize } from './read-records.ts';
import { checkRange, type RecordRange, type Records } from './readback.ts';

/** What any cloud offers. */
const MARKER_PARTS = {
  positions: { firstPart: POSITION_PART, components: 3 },
  weights: { firstPart: WEIGHT_PART, components: 1 },
} as const;

/** Only picking reads this, but every part is in one shader. */
const NO_PICKING = { picking: { pointer: [0, 0, 0, 0], count: 0 } };

/** Reads anything but `hits`. A scene's own reader comes before that of its clouds. */
export async function readByName(
  compositor: Compositor,
  frame: Frame,
  name: string,
  range: RecordRange,
): Promise<Records> {
  const { readers = {} } = frame.picture;
  const ofClouds = allClouds(frame.picture).length > 0 ? [...Object.keys(MARKER_PARTS), 'hits'] : [];
  const names = [...new Set([...Object.keys(readers), ...ofClouds])];
  if (names.length === 0) throw new Error('This picture has nothing to read. It needs a cloud, or readers.');
  checkValue('The name to read', choice(names, { default: '' }), name);
  if (Object.hasOwn(readers, name)) return compositor.read(frame, readers[name], range);
  return readMarkers(compositor, frame, name as keyof typeof MARKER_PARTS, range);
}

/** The markers of all the clouds make one list, in the order of their layers. */
async function readMarkers(
  compositor: Compositor,
  frame: Frame,
  name: keyof typeof MARKER_PARTS,
  range: RecordRange,
): Promise<Float32Array> {
  const { picture } = frame;
  const part = MARKER_PARTS[name];
  const { first, count } = checkRange(range, countMarkers(picture));
  checkReadSize(count, part.components);
  const values = new Float32Array(count * part.components);
  let cloudStart = 0;
  for (const layer of allLayers(picture)) {
    if (!layer.cloud) continue;
    const records = layer.cloud.count;
    const from = Math.max(first, cloudStart);
    const to = Math.min(first + count, cloudStart + records);
    if (from < to) {
      const reader = { ...part, shader: layer.cloud.shader.reader, records };
      const ownRange = { first: from - cloudStart, count: to - from };
      const own = await compositor.read(frame, reader, ownRange, layer, NO_PICKING);
      if (name === 'positions') moveIntoWorld(own, layer.transform, picture.origin && frame.origin);
      values.set(own, (from - first) * part.components);
    }
    cloudStart += records;
  }
  return values;
}

function moveIntoWorld(positions: Records, transform?: ArrayLike<number>, origin?: number[]): void {
  if (!transform && !origin) return;
  const matrix = transform && Array.from(transform);
  const point = [0, 0, 0];
  for (let i = 0; i < positions.length; i += 3) {
    vec3n.set(positions[i], positions[i + 1], positions[i + 2], point);
    if (matrix) vec3n.transformMat4(point, matrix, point);
    if (origin) vec3n.add(point, origin, point);
    positions.set(point, i);
  }
}
