import { mat4n } from 'wgpu-matrix';
import { type Computation, isPause } from '../../../../curves/computation.ts';
import type { Shape } from '../../../../model/shape.ts';
import { runInSlices } from '../../../../model/tasks.ts';
import { checkCount } from '../limits.ts';
import { pointCloudShape } from '../point-cloud.ts';
import { surfaceShape } from '../surface.ts';
import type { Paint } from '../triangles.ts';
import { type Column, type Faces, findFaces, readBody } from './body.ts';
import { createChannels, hasScalars, isSplats, toColours } from './colours.ts';
import { checkRoom, type Element, type Header, readHeader } from './header.ts';
import { removeOutliers } from './outliers.ts';

const AXES = ['x', 'y', 'z'];
/** An opacity of a tenth, as the logit that splats are stored with. */
const FAINTEST_SPLAT = Math.log(0.1 / 0.9);

export async function plyShape(file: Blob, name: string): Promise<Shape> {
  const header = await readHeader(file);
  const vertices = findVertices(header);
  checkRoom(header, file.size);
  checkCount(vertices.count, 'points');
  checkCount(findFaces(header)?.count ?? 0, 'triangles');
  return runInSlices(toShape(header, vertices, new Uint8Array(await file.arrayBuffer()), name));
}

function findVertices({ elements }: Header): Element {
  const vertices = elements.find(({ name }) => name === 'vertex');
  if (!vertices?.count) throw new RangeError('This PLY has no vertices.');
  if (hasScalars(vertices, ['packed_position']))
    throw new TypeError('This PLY holds compressed splats. Export it as a plain PLY.');
  if (!hasScalars(vertices, AXES)) throw new TypeError("This PLY's vertices have no x, y and z.");
  return vertices;
}

function* toShape(header: Header, vertices: Element, bytes: Uint8Array, name: string): Computation<Shape> {
  const faceElement = findFaces(header);
  const positions = new Float64Array(3 * vertices.count);
  const opacities = new Float32Array(isSplats(vertices) ? vertices.count : 0);
  const vertexChannels = createChannels(vertices);
  const faceChannels = faceElement && !vertexChannels ? createChannels(faceElement) : undefined;
  const wanted = new Map<Element, Map<string, Column>>();
  const want = (element: Element, names: readonly string[], values: Column['values']): void => {
    const columns = wanted.get(element) ?? new Map();
    for (const [offset, name] of names.entries()) columns.set(name, { values, offset, stride: names.length });
    wanted.set(element, columns);
  };
  want(vertices, AXES, positions);
  if (opacities.length > 0) want(vertices, ['opacity'], opacities);
  if (vertexChannels) want(vertices, vertexChannels.names, vertexChannels.values);
  if (faceElement && faceChannels) want(faceElement, faceChannels.names, faceChannels.values);

  const faces = yield* readBody(header, bytes, wanted, vertices.count);
  const colours = vertexChannels && (yield* toColours(vertexChannels));
  if (faces.count === 0) {
    for (let point = 0; point < opacities.length; point++) {
      if (opacities[point] < FAINTEST_SPLAT) positions[3 * point] = Number.NaN;
      if (isPause(point)) yield;
    }
    yield* removeOutliers(positions);
    return yield* pointCloudShape({ positions, colours }, name);
  }

  const paint = colours
    ? paintByVertex(faces, colours)
    : faceChannels && paintByFace(faces, yield* toColours(faceChannels));
  const part = {
    positions,
    indices: faces.indices.subarray(0, 3 * faces.count),
    matrix: mat4n.identity(),
    paint,
  };
  return yield* surfaceShape({ parts: [part], hasColours: paint !== undefined, hasHoles: false }, name);
}

function paintByVertex({ indices }: Faces, given: Uint8Array): Paint {
  return (triangle, u, v, colours, at) => {
    const first = 4 * indices[3 * triangle];
    const second = 4 * indices[3 * triangle + 1];
    const third = 4 * indices[3 * triangle + 2];
    for (let part = 0; part < 4; part++)
      colours[at + part] = Math.round(
        (1 - u - v) * given[first + part] + u * given[second + part] + v * given[third + part],
      );
    return true;
  };
}

function paintByFace({ rows }: Faces, given: Uint8Array): Paint {
  return (triangle, _u, _v, colours, at) => {
    for (let part = 0; part < 4; part++) colours[at + part] = given[4 * rows[triangle] + part];
    return true;
  };
}
