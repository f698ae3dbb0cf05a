import { describe, expect, test } from 'vitest';
import atlas from 'world-atlas/land-50m.json';
import { tracks } from '../../src/scenes/index.ts';
import { BACKENDS, borrow, brightnessOf, largest } from './harness.js';

const [WIDTH, HEIGHT] = [240, 160];
const R = 6_378_137;
const RADIANS = Math.PI / 180;

/** Things that stand still. */
const standing = (places, isGeographic = true) => ({
  starts: [0, ...places.map((_, i) => 2 * i + 2)],
  times: places.flatMap(() => [0, 1]),
  positions: places.flatMap((place) => [...place, ...place]),
  isGeographic,
});

async function show(backend, params) {
  const options = { scene: tracks, width: WIDTH, height: HEIGHT, look: { bloom: 0 } };
  const { engine, canvas } = await borrow(backend, { trail: 0, ...params }, options);
  const draw = async (changes) => {
    engine.orbit = { ...engine.orbit, ...changes };
    await engine.renderAt(1);
    return brightnessOf(canvas());
  };
  return { engine, canvas, draw };
}

/** The middle of the light along some pixels of a row, over the darkest of them. */
function middleOfLight(pixels, row, near) {
  const first = Math.round(near) - 4;
  const run = [...pixels.subarray(row * WIDTH + first, row * WIDTH + first + 8)];
  // The sky has a level of noise.
  const light = run.map((value) => Math.max(value - Math.min(...run) - 2, 0));
  return first + light.reduce((sum, value, i) => sum + value * (i + 0.5), 0) / light.reduce((a, b) => a + b);
}

const WORLD = {
  flat: ([east, north]) => [R * east * RADIANS, 0, -R * Math.log(Math.tan((45 + north / 2) * RADIANS))],
  globe: ([east, north]) => {
    const ring = R * Math.cos(north * RADIANS);
    return [ring * Math.sin(east * RADIANS), R * Math.sin(north * RADIANS), ring * Math.cos(east * RADIANS)];
  },
};

/** The middle of a piece of the atlas's coast that runs north, near some place. */
function findCoast(projection, [east, north]) {
  const { scale, translate } = atlas.transform;
  for (const arc of atlas.arcs) {
    let at = [0, 0];
    for (const [index, step] of arc.entries()) {
      const ends = [at, at.map((value, axis) => value + step[axis])];
      at = ends[1];
      const degrees = ends.map((end) => end.map((value, axis) => value * scale[axis] + translate[axis]));
      const isNear = Math.hypot(degrees[0][0] - east, degrees[0][1] - north) < 1;
      if (index === 0 || !isNear || Math.abs(step[1]) < 8 * Math.abs(step[0])) continue;
      const [from, to] = degrees.map(WORLD[projection]);
      return { degrees: degrees[0], middle: from.map((value, axis) => (value + to[axis]) / 2) };
    }
  }
}

const metresPerPixel = ({ position, target, fieldOfView }) =>
  (2 * Math.tan((fieldOfView * RADIANS) / 2) * Math.hypot(...position.map((value, i) => value - target[i]))) /
  HEIGHT;

describe.each(BACKENDS)('on %s', (backend) => {
  test.each([1e-9, 1e9])('the grid is at round values, with data of size %d far from zero', async (unit) => {
    const [left, right] = [1_000_003, 1_000_097];
    const data = standing(
      [
        [left * unit, 0, 0],
        [right * unit, 20 * unit, 0],
      ],
      false,
    );
    const { draw } = await show(backend, { data });
    const pixels = await draw();
    // The data spans 78% of the width, and lines are 20 units apart.
    for (const value of [1_000_020, 1_000_040, 1_000_060, 1_000_080]) {
      const expected = WIDTH * (0.11 + (0.78 * (value - left)) / (right - left));
      expect(Math.abs(middleOfLight(pixels, 70, expected) - expected)).toBeLessThan(0.2);
    }
  });

  test.each(['flat', 'globe'])(
    'a coast is in its place at a tenth of a metre a pixel (%s)',
    async (projection) => {
      // On the flat map it is reached across the date line, from data on the other side.
      const { degrees, middle } = findCoast(projection, [-175.2, -21.1]);
      const data = standing([
        [170, -10, 0],
        [178, -30, 0],
        ...(projection === 'globe' ? [[...degrees, 0]] : []),
      ]);
      const { engine, draw } = await show(backend, { data, projection });
      await draw();
      const { camera } = engine;
      const turn = projection === 'flat' ? 2 * Math.PI * R : 0;
      const east =
        projection === 'flat'
          ? [1, 0, 0]
          : [middle[2], 0, -middle[0]].map((n) => n / Math.hypot(middle[0], middle[2]));
      for (const pixelsEast of [0, 30.3, -51.7]) {
        const [x, y, z] = middle.map(
          (value, axis) => value - camera.target[axis] + 0.1 * pixelsEast * east[axis],
        );
        const pixels = await draw({ x: x + turn, y, z, zoom: metresPerPixel(camera) / 0.1 });
        const expected = WIDTH / 2 - pixelsEast;
        expect(Math.abs(middleOfLight(pixels, HEIGHT / 2, expected) - expected)).toBeLessThan(0.5);
      }
    },
  );

  test('the globe hides its far side, and never a track on the ground or under the sea', async () => {
    const data = standing([
      [20, 10, 0],
      [20.0001, 10, -30],
      [-160, -10, 0],
    ]);
    const { engine, draw } = await show(backend, { data, projection: 'globe', guides: false });
    const middle = (pixels) => largest(pixels.subarray(WIDTH * 80 + 119, WIDTH * 80 + 121));
    for (const selected of [0, 1]) {
      await engine.set({ selected, follow: true });
      for (const [zoom, pitch] of [
        [0.5, 90],
        [300, 40],
        [5e5, 90],
        [5e5, 5],
      ])
        expect([
          middle(await draw({ zoom, pitch })) > 150,
          (await engine.pick(120, 80, { reach: 0 })) < 2,
        ]).toEqual([true, true]);
    }
    const flight = { ...standing([[0, 0, 0]]), positions: [10, 0, 0, 30, 0, 0] };
    await engine.set({ data: flight, selected: -1, duration: 1.01, trail: 2 });
    await draw({ pitch: 90 });
    const { camera } = engine;
    // From so far south, its marker and its trail are just before the horizon, and then just behind it.
    const brightest = [];
    for (const place of [
      [20, -80],
      [-160, -80],
    ]) {
      const [x, y, z] = WORLD.globe(place).map((value, axis) => value - camera.target[axis]);
      brightest.push(largest(await draw({ x, y, z, zoom: metresPerPixel(camera) / 1e5 })));
    }
    expect([brightest[0] > 150, brightest[1] < 85]).toEqual([true, true]);
  });
});

test('the wheel zooms about the pointer, also while the camera spins', async () => {
  const data = standing([
    [2, 48, 0],
    [13, 52, 0],
    [9, 45, 0],
  ]);
  const { engine, canvas, draw } = await show('webgpu', { data });
  await engine.setLook({ spin: 4 });
  await draw();
  // A quarter turn on, west is up. The first track is then straight up from the target, and aside by its southing.
  const { camera } = engine;
  const [east, , south] = WORLD.flat([2, 48]).map(
    (value, axis) => (value - camera.target[axis]) / metresPerPixel(camera),
  );
  const { left, top } = canvas().getBoundingClientRect();
  const [x, y] = [WIDTH / 2 - south, HEIGHT / 2 + east].map(Math.round);
  const wheel = {
    clientX: left + x,
    clientY: top + y,
    deltaY: -Math.log(8) / 0.0015,
    ctrlKey: true,
    bubbles: true,
  };
  canvas().dispatchEvent(new WheelEvent('wheel', wheel));
  await draw();
  expect([engine.orbit.zoom, engine.orbit.yaw, await engine.pick(x, y, { reach: 4 })]).toEqual([
    expect.closeTo(8),
    expect.closeTo(0),
    0,
  ]);
});
