// Small pictures that show what a shader was given.
import { mat4n } from 'wgpu-matrix';
import { createData, framing } from '../../src/index.ts';
import pile from '../shaders/pile.wgsl?cloud';
import points from '../shaders/points.wgsl?cloud';
import records from '../shaders/records.wgsl?reader';
import square from '../shaders/square.wgsl?draw';

export const RED = [1, 0, 0];
export const GREEN = [0, 1, 0];
export const BLUE = [0, 0, 1];

/** A scene that shows one picture, from straight ahead. */
export function sceneWith(picture) {
  return {
    name: 'test',
    params: {},
    views: { free: { yaw: 0, pitch: 0 } },
    describe: () => ({ rig: framing([2, 2, 2]), ...picture }),
  };
}

/** A marker for each record of `table`, which is data or a list of [x, y, z, weight]. */
export function pointsLayer(table, { colour = BLUE, size = 2, count = table.length, ...rest } = {}) {
  return {
    cloud: { shader: points, count, size, trail: 0, area: 4 },
    uniforms: { paint: { colour } },
    tables: { points: Array.isArray(table) ? createData(Float32Array.from(table.flat())) : table },
    ...rest,
  };
}

/** Any number of red markers at one place. */
export function pileLayer(count, at = [0, 0, 0], weight = 1) {
  return { cloud: { shader: pile, count, size: 2, trail: 0, area: 4 }, uniforms: { batch: { at, weight } } };
}

export function squareLayer(colour, transform = mat4n.identity(), surface = 'opaque') {
  return {
    draws: [{ shader: square, surface, items: 1, vertices: 6 }],
    uniforms: { square: { colour: colour.length === 4 ? colour : [...colour, 1] } },
    transform,
  };
}

/** Draws nothing. `read('records')` gives the table. */
export function tablePicture(table, length = table.length ?? table.width * table.height) {
  return {
    tables: { points: table },
    readers: { records: { shader: records, records: length, components: 4 } },
  };
}
