import { describe, expect, test } from 'vitest';
import { frameSight } from '../../src/render/frame.ts';
import { planet } from '../../src/scenes/index.ts';
import { craterFieldOf } from '../../src/scenes/planet/craters.ts';
import { TILE_INDICES } from '../../src/scenes/planet/patches/tile.ts';
import groundShader from '../shaders/ground.wgsl?reader';
import recordsShader from '../shaders/records.wgsl?reader';
import { birthOf, pointOfCell, referenceGround } from '../support/planet-reference.js';
import { chunks, distance, plus, scaled, unit } from '../support/reference.js';
import { BACKENDS, borrowRenderer, countOf, differences, largest, mean } from './harness.js';
import { hover, pixelsAt } from './planet-view.js';

const [WIDTH, HEIGHT] = [160, 90];
const FIXED_ONE = 2 ** 29;
const ROCK = { kind: 'asteroid', colour: 'normal', seed: 5, displacement: 0.12 };
const ANYWHERE = [0.3, 0.5, 0.81];
/** Where the grid is folded or cut: a corner on the equator, a southern seam, and the south pole. */
const SEAMS = [
  [1, 1e-7, 2e-7],
  [1e-7, -0.6, 0.8],
  [1e-7, -1, -1e-7],
];

/** The planet, with readers for what its patches hold and for what they draw. */
const probed = {
  ...planet,
  describe(params) {
    const picture = planet.describe(params);
    if (params.level !== 'auto') return picture;
    const { places } = picture.tables;
    const points = params.wireframe ? places.tables.patches : places;
    const readers = {
      ...picture.readers,
      table: { shader: recordsShader, records: points.width * points.height, components: 4, isInteger: true },
      corners: { shader: groundShader, records: 4.5e6, components: 4 },
    };
    return { ...picture, tables: { ...picture.tables, points }, readers };
  },
};

describe.each(BACKENDS)('%s', (backend) => {
  let renderer;

  async function show(params) {
    const options = { scene: probed, params, width: WIDTH, height: HEIGHT, background: 'magenta' };
    renderer = await borrowRenderer(backend, options);
  }

  /** The vertices of one of the frame's patches for each level that has any. */
  async function patchesByLevel() {
    await renderer.set({ wireframe: true });
    const list = chunks(await renderer.read('table'), 4);
    await renderer.set({ wireframe: false });
    const patches = new Map();
    for (const [row, [x, y, level]] of list.entries()) {
      if (level === 0 || patches.has(level)) continue;
      const { buffer } = await renderer.read('table', { first: 289 * row, count: 289 });
      const vertices = chunks(new Int32Array(buffer, 0, 4 * 289), 4).map((place, i) => ({
        point: pointOfCell([x + (i % 17), y + Math.floor(i / 17)], level),
        position: scaled(place.slice(0, 3), 1 / FIXED_ONE),
      }));
      patches.set(level, vertices);
    }
    return patches;
  }

  async function drawnCorners() {
    await renderer.renderAt(0);
    const vertices = chunks(
      await renderer.read('corners', { count: (81 * renderer.facts.triangles) / 128 }),
      4,
    );
    return chunks(vertices, 81).flatMap((tile) => TILE_INDICES.map((index) => tile[index]));
  }

  test("a patch's vertices are exactly those of a numbered level, and `read` gives level 8", async () => {
    await show(ROCK);
    hover(renderer, ANYWHERE, 0.2, { dip: 35 });
    const [patches, underAuto] = [await patchesByLevel(), await renderer.read('positions')];
    await renderer.set({ level: 8 });
    const numbered = await renderer.read('positions');
    expect(largest(differences(numbered, underAuto))).toBe(0);

    const asFixed = (position) =>
      String(position.map((value) => Math.round(value * FIXED_ONE * (1 + 2 ** -50))));
    const keyOf = ([x, y]) => Math.round(x * 1e4) * 1e6 + Math.round(y * 1e4);
    const wanted = [7, 8].flatMap((level) => patches.get(level).map(({ position }) => position));
    const near = new Set(wanted.map(keyOf));
    const known = new Set(
      chunks(numbered, 3)
        .filter((position) => near.has(keyOf(position)))
        .map(asFixed),
    );
    expect(wanted.filter((position) => !known.has(asFixed(position)))).toEqual([]);
  });

  test.each([
    [0.12, ANYWHERE],
    [0.45, SEAMS[1]],
  ])('deep patches follow the rule in float64, at a displacement of %d', async (displacement, direction) => {
    await show({ ...ROCK, displacement });
    hover(renderer, direction, 1e-6, { dip: 10 });
    const patches = await patchesByLevel();
    expect([20, 22, 24].filter((level) => !patches.has(level))).toEqual([]);

    const fromOctahedron = referenceGround(renderer.params);
    for (const [level, vertices] of patches) {
      expect(
        largest(vertices.map(({ point, position }) => distance(position, fromOctahedron(point)))),
      ).toBeLessThan(6e-7);
      if (level < 16) continue;
      // That error is the floats' of the first levels, and is shared by neighbours. Their own is far below a bump.
      const own = new Map(vertices.map(({ point, position }) => [String(point), position]));
      const isOld = (point) => birthOf(point).level <= level - 4;
      const fromCorners = referenceGround(renderer.params, (point) =>
        isOld(point) ? own.get(String(point)) : undefined,
      );
      expect(
        largest(vertices.map(({ point, position }) => distance(position, fromCorners(point)))),
      ).toBeLessThan(5e-9);
    }
  });

  test('the patches of every level have the craters that the CPU expects', async () => {
    await show({ ...ROCK, craters: 1 });
    hover(renderer, ANYWHERE, 1e-6, { dip: 10 });
    const [bare, field] = [referenceGround(renderer.params), craterFieldOf(renderer.params)];
    const patches = await patchesByLevel();
    expect(patches.size).toBeGreaterThan(8);
    for (const [level, vertices] of patches) {
      const errors = vertices.map(({ point, position }) =>
        distance(position, plus(bare(point), unit(bare(point)), field.liftAt(bare(point), level))),
      );
      expect(largest(errors)).toBeLessThan(1e-6);
    }
  });

  test.each([
    ['a rough rock', { ...ROCK, displacement: 0.45 }, SEAMS[0], 1e-5],
    ['a seam', ROCK, SEAMS[1], 2e-3],
    ['a cratered seam', { ...ROCK, craters: 1 }, SEAMS[1], 1e-4],
    ['an earth', { colour: 'normal', seed: 3, seaLevel: 1 }, SEAMS[2], 1e-4],
  ])(
    '%s has no cracks: each edge in view has its twin, and no background shows',
    async (_, params, direction, height) => {
      await show(params);
      hover(renderer, direction, height, { dip: 40, fieldOfView: 100, aspect: 1 });
      const corners = await drawnCorners();
      const { position, target } = renderer.camera;
      const ahead = unit(plus(target, position, -1));
      // Tiles are left out beside the view, and beyond the horizon.
      const isInView = (offset) => distance(unit(offset), ahead) < 0.8 && Math.hypot(...offset) < 12 * height;
      const levels = new Set();
      const numbers = new Map();
      const inView = [];
      const vertices = corners.map(([x, y, z, level]) => {
        const key = `${x} ${y} ${z}`;
        if (!numbers.has(key)) {
          numbers.set(key, numbers.size);
          inView.push(isInView([x, y, z]));
          if (inView.at(-1)) levels.add(Math.ceil(level));
        }
        return numbers.get(key);
      });
      const balance = new Map();
      for (const [i, from] of vertices.entries()) {
        const to = vertices[i % 3 === 2 ? i - 2 : i + 1];
        const edge = Math.min(from, to) * 2 ** 24 + Math.max(from, to);
        if (inView[from] && inView[to]) balance.set(edge, (balance.get(edge) ?? 0) + Math.sign(to - from));
      }
      expect(levels.size).toBeGreaterThan(2);
      expect(countOf([...balance.values()], (sum) => sum !== 0)).toBe(0);

      await renderer.set({ colour: 'solid', lighting: false });
      // The ground is grey, so even one sample of magenta shows. The top rows may have sky.
      const pixels = (await pixelsAt(renderer)).subarray(4 * WIDTH * (0.4 * HEIGHT));
      expect(countOf(pixels, (red, i) => i % 4 === 0 && red - pixels[i + 1] > 12)).toBe(0);
    },
  );

  test('nothing pops when a finer level comes in', async () => {
    await show(ROCK);
    const finestAt = async (height) => {
      hover(renderer, ANYWHERE, height, { dip: 90 });
      // With no frame of this picture yet, the facts are those of the next.
      await renderer.set({});
      return renderer.facts.finestLevel;
    };
    let [low, high] = [1e-4, 2e-4];
    const coarse = await finestAt(high);
    while (high / low > 1.000001) {
      const middle = (low + high) / 2;
      if ((await finestAt(middle)) > coarse) low = middle;
      else high = middle;
    }
    const pictureAt = async (height) => {
      hover(renderer, ANYWHERE, height, { dip: 90 });
      return [await pixelsAt(renderer), renderer.facts.finestLevel];
    };
    const [[before, levelBefore], [after, levelAfter]] = [await pictureAt(high), await pictureAt(low)];
    expect(levelAfter).toBe(levelBefore + 1);
    expect(largest(differences(before, after))).toBeLessThanOrEqual(2);
  });

  test('near the ground a vertex stays put to a hundredth of a pixel, wherever the eye is', async () => {
    await show(ROCK);
    for (const height of [2e-6, 2.0001234e-6]) {
      const { eye } = hover(renderer, ANYWHERE, height, { dip: 60 });
      const settled = (await drawnCorners()).filter((corner) => corner[3] === 24);
      expect(settled.length).toBeGreaterThan(1000);
      const offGrid = (value) => Math.abs(value * FIXED_ONE - Math.round(value * FIXED_ONE)) / FIXED_ONE;
      const errors = settled.flatMap((corner) => eye.map((value, axis) => offGrid(value + corner[axis])));
      expect(largest(errors)).toBeLessThan((0.01 * height) / 720);
    }
  });

  test('a frame is the same whatever was drawn before it, also once the atlas has gone round', async () => {
    await show({ ...ROCK, seed: 77 });
    hover(renderer, ANYWHERE, 1e-4);
    const first = await pixelsAt(renderer);
    const rowKeys = () => renderer.picture.tables.places.rowKeysAt(0, frameSight(renderer.lastFrame));
    const firstKeys = rowKeys();
    for (const direction of [...SEAMS, [-1, 2, 1], [2, 1, -1]]) {
      hover(renderer, direction, 1e-6, { fieldOfView: 120 });
      await renderer.read('corners', { count: 1 });
    }
    expect(mean(differences(first, await pixelsAt(renderer)))).toBeGreaterThan(5);
    hover(renderer, ANYWHERE, 1e-4);
    expect(largest(differences(first, await pixelsAt(renderer)))).toBe(0);
    // The same patches, in other rows.
    expect(largest(differences(firstKeys.toSorted(), rowKeys().toSorted()))).toBe(0);
    expect(largest(differences(firstKeys, rowKeys()))).toBeGreaterThan(0);
  });
});
