import fc from 'fast-check';
import { BoxGeometry, CircleGeometry, PlaneGeometry, SphereGeometry, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { orderAlongCurve } from '../../src/io/shapes/solid/order.ts';
import { surfaceShape } from '../../src/io/shapes/solid/surface.ts';
import { Tiler } from '../../src/io/shapes/solid/tiler.ts';
import { Triangles } from '../../src/io/shapes/solid/triangles.ts';
import { runWhole } from '../../src/model/tasks.ts';
import { readCells } from '../support/solids.js';

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const partOf = ({ attributes, index }) => ({
  positions: attributes.position.array,
  indices: Uint32Array.from(index.array),
  matrix: IDENTITY,
});
const shapeOf = (geometry) => runWhole(surfaceShape({ parts: [partOf(geometry)] }, 'test'));
const vector = (list, at = 0) => new Vector3().fromArray(list, at);

function cornersOf({ centre, halfEdges: [first, second] }) {
  return [-1, 1].flatMap((a) =>
    [-1, 1].map((b) => vector(centre).addScaledVector(vector(first), a).addScaledVector(vector(second), b)),
  );
}

/** Spreads 16 markers over each cell, and gives the counts of the squares of a grid that `isInside` takes. */
async function countMarkers(shape, squareSide, isInside) {
  const { buffer } = await shape.records();
  const [places, edges] = [new Int16Array(buffer), new Int8Array(buffer)];
  const side = Math.ceil(2 / squareSide) + 2;
  const counts = new Float64Array(side * side);
  const squareAt = (record, axis, a, b) => {
    const offset = a * edges[16 * record + 6 + axis] + b * edges[16 * record + 9 + axis];
    const place = places[8 * record + axis] / 32767 + (offset * shape.cellReach) / 127;
    return Math.floor((place + 1) / squareSide) + 1;
  };
  for (let record = 0; record < shape.length; record++) {
    for (let marker = 0; marker < 16; marker++) {
      const [a, b] = [(marker + 0.5) / 8 - 1, (((7 * marker) % 16) + 0.5) / 8 - 1];
      counts[side * squareAt(record, 1, a, b) + squareAt(record, 0, a, b)]++;
    }
  }
  const middle = (square) => (square - 0.5) * squareSide - 1;
  return counts.filter((_, at) => isInside(middle(at % side), middle(Math.floor(at / side))));
}

describe('a surface', () => {
  const inStrip = (x, y) => Math.abs(x) < 0.98 && Math.abs(y) < 0.23;
  const inDisc = (x, y) => Math.hypot(x, y) < 0.97;

  // A square holds 13 to 27 cells. Were they scattered at random, its count would vary by 19% or more.
  test.each([
    ['two triangles', new PlaneGeometry(2, 0.5), 1, inStrip, 0.01],
    ['slivers narrower than a cell', new PlaneGeometry(2, 0.5, 3000, 1), 1, inStrip, 0.012],
    ['short slivers', new PlaneGeometry(2, 0.5, 2000, 31), 1, inStrip, 0.05],
    ['a fan', new CircleGeometry(1, 500), Math.PI, inDisc, 0.025],
    ['triangles of a few cells', new PlaneGeometry(2, 0.5, 400, 100), 1, inStrip, 0.04],
    ['triangles far smaller than a cell', new PlaneGeometry(2, 0.5, 1500, 370), 1, inStrip, 0.055],
  ])('of %s is covered evenly', async (_name, geometry, area, isInside, mostVariation) => {
    const shape = shapeOf(geometry);
    const squareSide = 0.01 * (area > 1 ? 1.3 : 1);
    const counts = await countMarkers(shape, squareSide, isInside);
    const expected = (16 * shape.length * squareSide ** 2) / area;
    const variance = counts.reduce((sum, count) => sum + (count / expected - 1) ** 2, 0) / counts.length;
    expect(Math.sqrt(variance)).toBeLessThan(mostVariation);
  });

  test('keeps its sharp edges', async () => {
    const shape = shapeOf(new BoxGeometry(2, 0.4, 0.2));
    const corners = (await readCells(shape, 2 ** 15)).flatMap(cornersOf);
    const outside = corners.map(({ x, y, z }) =>
      Math.max(Math.abs(x) - 1, Math.abs(y) - 0.2, Math.abs(z) - 0.1),
    );
    expect(outside.reduce((most, distance) => Math.max(most, Math.abs(distance)))).toBeLessThan(0.001);
  });

  test('has the area that it covers from the front, and some when it is edge-on', () => {
    expect(shapeOf(new SphereGeometry(5, 64, 32).scale(1, 0.3, 0.1)).area / (0.3 * Math.PI)).toBeCloseTo(
      1.05,
      1,
    );
    expect(shapeOf(new PlaneGeometry(2, 0.5).rotateX(Math.PI / 2)).area).toBeGreaterThan(0.2);
  });

  test('is cut in short steps, even if it is one triangle', () => {
    const work = surfaceShape({ parts: [partOf(new CircleGeometry(1, 3))] }, 'test');
    expect([...work].length).toBeGreaterThan((2 * 2 ** 18) / 10_000);
  });
});

test('the cells of any triangle lie in its plane, have equal areas, and stay within a cell of it', () => {
  const coordinate = fc.integer({ min: -50, max: 50 });
  const anyCorners = fc.array(coordinate, { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(anyCorners, fc.integer({ min: 1, max: 400 }), (coordinates, count) => {
      const part = {
        positions: new Float64Array(coordinates),
        indices: new Uint32Array([0, 1, 2]),
        matrix: IDENTITY,
      };
      const triangles = runWhole(Triangles.of([part]));
      const corners = new Float64Array(9);
      triangles.readCorners(0, corners);
      const triangle = new Triangle(vector(corners), vector(corners, 3), vector(corners, 6));
      const cellArea = triangle.getArea() / count;
      fc.pre(cellArea > 1e-6);
      const tiler = new Tiler(triangles, count, cellArea);
      tiler.start(0, count, triangle.getArea());
      while (!tiler.continue());

      const { centres, halfEdges } = tiler.cells();
      expect(centres).toHaveLength(3 * count);
      const distance = (point) => triangle.closestPointToPoint(point, new Vector3()).distanceTo(point);
      const normal = triangle.getNormal(new Vector3());
      let covered = 0;
      for (let cell = 0; cell < count; cell++) {
        const edges = [0, 3].map((at) => halfEdges.slice(6 * cell + at, 6 * cell + at + 3));
        const centre = centres.slice(3 * cell, 3 * cell + 3);
        const overhang = Math.max(...cornersOf({ centre, halfEdges: edges }).map(distance));
        expect(distance(vector(centre))).toBeLessThan(1e-6);
        expect(Math.max(...edges.map((edge) => Math.abs(normal.dot(vector(edge)))))).toBeLessThan(1e-6);
        expect(overhang).toBeLessThan(0.8 * Math.sqrt(cellArea));
        covered += 4 * vector(edges[0]).cross(vector(edges[1])).length();
      }
      if (count > 50) expect(covered / triangle.getArea()).toBeCloseTo(1, 1);
    }),
    { numRuns: 60 },
  );
});

describe('the order of cells', () => {
  function orderGrid(sizes) {
    const [width, height, depth] = sizes;
    const points = Array.from({ length: width * height * depth }, (_, index) => {
      const scrambled = (index * 7919) % (width * height * depth);
      return [
        scrambled % width,
        Math.floor(scrambled / width) % height,
        Math.floor(scrambled / width / height),
      ];
    });
    const places = points.flatMap((point) =>
      point.map((value, axis) => (2 * value + 1 - sizes[axis]) / width),
    );
    const radii = sizes.map((size) => size / width);
    return Array.from(runWhole(orderAlongCurve(new Float32Array(places), radii)), (index) => points[index]);
  }

  test.each([[[16, 16, 16]], [[64, 8, 8]]])(
    'goes through a grid of %j one step at a time, from left to right',
    (sizes) => {
      const path = orderGrid(sizes);
      expect(new Set(path.map(String)).size).toBe(4096);
      const steps = path.slice(1).map((point, index) => vector(point).distanceTo(vector(path[index])));
      expect(new Set(steps)).toEqual(new Set([1]));
      const slab = sizes[1] / 2;
      expect(
        path.every(([x], index) => Math.floor(x / slab) === Math.floor((index / 4096) * (sizes[0] / slab))),
      ).toBe(true);
    },
  );
});
