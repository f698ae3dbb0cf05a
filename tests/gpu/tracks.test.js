import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tracks } from '../../src/scenes/index.ts';
import { anyTrack, referencePlace, tracksFrom } from '../support/track-reference.js';
import { wanderingTracks } from '../support/wandering.js';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf, sum } from './harness.js';

const [WIDTH, HEIGHT] = [240, 160];
const steps = (from, to, count) =>
  Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
/** Uneven samples, whose spline bends well away from its chords. */
const HOOK = [
  [0, -4, -2, 0],
  [3, 0, 2, 0],
  [4, 3, 1, 0],
  [8, 4, -2, 0],
  [10, 0, -1.5, 0],
];

/** One second of playback is one unit of the data's time, counted from its first. */
async function show(backend, data, params = {}, look = {}) {
  const duration = largest(data.times) + largest(data.times.map((time) => -time));
  const all = { data, duration, up: 'y', guides: false, ...params };
  const options = { scene: tracks, width: WIDTH, height: HEIGHT, look: { bloom: 0, ...look } };
  const { engine, canvas } = await borrow(backend, all, options);
  const onScreen = (world) => {
    const m = engine.camera.viewProjection;
    const [x, y, w] = [0, 1, 3].map(
      (row) => m[row + 12] + sum(world.map((value, i) => value * m[row + 4 * i])),
    );
    return [((1 + x / w) * WIDTH) / 2, ((1 - y / w) * HEIGHT) / 2];
  };
  /** How far each pixel is from the background, in its furthest channel. */
  const draw = async (time) => {
    await engine.renderAt(time);
    const pixels = await pixelsOf(canvas());
    const levels = Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
      largest([0, 1, 2].map((c) => Math.abs(pixels[4 * i + c] - pixels[c]))),
    );
    const indexAt = (world) => sum(onScreen(world).map((value, i) => Math.floor(value) * [1, WIDTH][i]));
    const lit = levels.flatMap((level, i) =>
      level > 40 ? [{ x: (i % WIDTH) + 0.5, y: Math.floor(i / WIDTH) + 0.5, level }] : [],
    );
    return {
      levels,
      lit,
      levelAt: (world) => levels[indexAt(world)],
      colourAt: (world) => pixels.slice(4 * indexAt(world)).subarray(0, 3),
    };
  };
  return { engine, onScreen, draw };
}

const middleOf = (lit) =>
  ['x', 'y'].map((axis) => sum(lit.map((p) => p[axis] * p.level)) / sum(lit.map((p) => p.level)));

describe.each(BACKENDS)('%s', (backend) => {
  test('markers follow the reference, and exist just from their first sample to their last, outside gaps', async () => {
    const lists = [
      ...fc.sample(anyTrack, 300),
      [
        [0, 0, 0, 0],
        [10, 1, 1, 1],
      ],
      [[300, 0, 0, 0]],
    ];
    // Far from zero in time, as dates are.
    const data = tracksFrom(
      lists.map((track) => track.map(([time, ...place]) => [time + 1_709_337_570, ...place])),
    );
    const { engine } = await show(backend, data, { maxGap: 10 });
    let compared = 0;
    for (const time of [0, 17, 40.25, 63, 88.9, 101, 130.5, 300, 340.25]) {
      engine.time = time;
      const [positions, alive] = await Promise.all([engine.read('positions'), engine.read('alive')]);
      const expected = lists.map((track) => referencePlace(track, time > 300 ? time - 300 : time, 10));
      expect([...alive]).toEqual(expected.map((place) => Number(place !== undefined)));
      for (const [track, place] of expected.entries())
        if (place) expect(largest(differences(place, positions.subarray(3 * track)))).toBeLessThan(2e-5);
      compared += sum(alive);
    }
    expect(compared).toBeGreaterThan(300);
  });

  test('a tenth of a second keeps its precision in data that spans ten years', async () => {
    const brief = steps(0, 1, 11).map((time) => [3e8 + time, 10 * time, 0, 0]);
    const { engine } = await show(
      backend,
      tracksFrom([
        [
          [0, 0, 0, 0],
          [3.2e8, 1, 1, 1],
        ],
        brief,
      ]),
    );
    engine.time = 3e8 + 0.4321;
    expect((await engine.read('positions'))[3]).toBeCloseTo(4.321, 4);
  });

  test.each([null, 'white'])(
    'on %s a trail is its spline, unbroken from its end to a larger head',
    async (background) => {
      const { engine, draw, onScreen } = await show(backend, tracksFrom([HOOK]), { trail: 7 });
      engine.background = background;
      const { lit, levelAt } = await draw(9);
      const along = (from, to) => steps(from, to, 300).map((time) => referencePlace(HOOK, time));
      expect(Math.min(...along(4, 9).map(levelAt))).toBeGreaterThan(50);
      expect(largest([...along(0, 1.8), ...along(9.5, 10)].map(levelAt))).toBeLessThan(10);

      const curve = along(2, 9).map(onScreen);
      const fromHead = ({ x, y }) => Math.hypot(x - curve.at(-1)[0], y - curve.at(-1)[1]);
      // Its half width of 1, as much again for antialiasing, and the quarter pixel that a line may stray.
      const offCurve = ({ x, y }) => Math.min(...curve.map(([atX, atY]) => Math.hypot(x - atX, y - atY)));
      expect(largest(lit.filter((pixel) => fromHead(pixel) > 4).map(offCurve))).toBeLessThan(2.25);
      expect(countOf(lit, (pixel) => fromHead(pixel) < 3)).toBeGreaterThan(24);
    },
  );

  test('a trail of thousands of samples to a pixel has the colour and brightness of one with few', async () => {
    const colours = [];
    for (const samples of [2, 400_000]) {
      const times = Float64Array.from({ length: samples }, (_, i) => (10 * i) / (samples - 1));
      const positions = Float64Array.from(
        { length: 3 * samples },
        (_, i) => [1, 0.3, 0][i % 3] * times[Math.floor(i / 3)],
      );
      const data = { starts: [0, samples], times, positions };
      const { engine, draw } = await show(
        backend,
        data,
        { trail: 10 },
        { palette: ['#ff9040'], exposure: -2 },
      );
      engine.orbit = { ...engine.orbit, zoom: 0.2 };
      const { colourAt } = await draw(10);
      const along = steps(2, 7, 20).map((x) => colourAt([x, 0.3 * x, 0]));
      colours.push([0, 1, 2].map((channel) => mean(along.map((rgb) => rgb[channel]))));
    }
    expect(colours[0][0]).toBeGreaterThan(60);
    expect(largest(differences(...colours))).toBeLessThan(0.1 * colours[0][0]);
  });

  test('the whole history stays, with no line across a gap and a dot for a lone sample', async () => {
    const track = [
      [0, -4, 0],
      [1, -3, 0],
      [2, -2, 0],
      [50, 0, 2],
      [98, 2, -2],
      [99, 3, -2],
      [100, 4, -2],
    ];
    const { draw } = await show(backend, tracksFrom([track]), { trail: 100, maxGap: 5 });
    const { levelAt } = await draw(100);
    const isLit = [
      [-3.9, 0],
      [-1, 1],
      [0, 2],
      [1, 0],
      [2.5, -2],
    ].map(([x, y]) => levelAt([x, y, 0]) > 30);
    expect(isLit).toEqual([true, false, true, false, true]);
  });

  test('colours follow a column, a filter hides, and a selected track is drawn whole', async () => {
    const rows = [-1, 0, 1].map((y) => [
      [0, -2, y],
      [10, 2, y],
    ]);
    const data = tracksFrom(rows, { columns: { mass: [1, 1, 2, 2, 3, 3] } });
    const params = { trail: 10, colourBy: 'mass' };
    const { engine, draw } = await show(backend, data, params, { palette: ['red', 'lime', 'blue'] });
    const { colourAt } = await draw(5);
    expect([-1, 0, 1].map((y) => colourAt([-1, y, 0])).map((rgb) => rgb.indexOf(largest(rgb)))).toEqual([
      0, 1, 2,
    ]);

    await engine.set({ filterBy: 'mass', filter: '2..', selected: 2 });
    const { levelAt } = await draw(5);
    expect([...(await engine.read('alive'))]).toEqual([0, 1, 1]);
    expect([-1, 1].map((x) => [-1, 0, 1].map((y) => levelAt([x, y, 0]) > 20))).toEqual([
      [false, true, true],
      [false, false, true],
    ]);
    expect(levelAt([-1, 1, 0])).toBeGreaterThan(1.3 * levelAt([-1, 0, 0]));
  });

  test.each(['flat', 'globe'])(
    '%s: a walker on the date line keeps to the pixel at a street, in data of the whole Earth',
    async (projection) => {
      // 20 metres east, and then 20 north.
      const walk = [
        [0, 179.9999, -16.8],
        [10, -179.999_912_3, -16.8],
        [20, -179.999_912_3, -16.799_82],
      ];
      const others = steps(-170, 170, 30).map((longitude) => [[0, longitude, longitude / 3]]);
      const data = tracksFrom([walk, ...others], { isGeographic: true });
      const { engine, draw } = await show(
        backend,
        data,
        { projection, trail: 0, selected: 0, follow: true },
        { palette: ['lime'] },
      );
      await draw(5);
      const height = ({ position, target, fieldOfView }) =>
        2 * Math.hypot(...differences(position, target)) * Math.tan((fieldOfView * Math.PI) / 360);
      // Until a pixel is a fifth of a metre.
      for (let turn = 0; turn < 3; turn++) {
        engine.orbit = { ...engine.orbit, zoom: (engine.orbit.zoom * height(engine.camera)) / (HEIGHT / 5) };
        await engine.renderAt(5);
      }
      for (const time of [3, 7.7, 14]) {
        const { lit } = await draw(time);
        const near = lit.filter(({ x, y }) => Math.abs(Math.hypot(x - WIDTH / 2, y - HEIGHT / 2) - 9) < 1.5);
        // The ring round the marker, which the camera follows.
        expect(near.length).toBeGreaterThan(60);
        expect(largest(differences(middleOf(near), [WIDTH / 2, HEIGHT / 2]))).toBeLessThan(0.75);
      }
      const { lit } = await draw(10);
      const span = (axis) => largest(lit.map((p) => p[axis])) + largest(lit.map((p) => -p[axis]));
      // Its track goes 100 pixels to the left, by the short way, and the ring a little to the right.
      const stretch = projection === 'flat' ? 1 / Math.cos((16.8 * Math.PI) / 180) : 1;
      expect(Math.abs(span('x') - 100 * stretch - 10)).toBeLessThan(3);
    },
  );

  test('a crowd is about as bright as a tenth of it, and is neither lost nor burnt out', async () => {
    const means = [];
    for (const count of [4000, 40_000]) {
      const { draw } = await show(backend, wanderingTracks(count, 8), { trail: 2 });
      const { levels } = await draw(7);
      expect(countOf(levels, (level) => level > 248) / countOf(levels, (level) => level > 20)).toBeLessThan(
        0.1,
      );
      means.push(mean(levels.map((level) => level ** 2)));
    }
    expect(means[0]).toBeGreaterThan(200);
    expect(Math.abs(Math.log2(means[1] / means[0]))).toBeLessThan(0.7);
  });
});

test('both back ends draw the same sample, also through a lens', async () => {
  const pictures = { sharp: [], blurred: [] };
  for (const backend of BACKENDS) {
    const { engine, draw } = await show(backend, wanderingTracks(20, 40), { trail: 30 });
    pictures.sharp.push((await draw(40)).levels);
    await engine.setLook({ aperture: 1, focus: 0.6 });
    pictures.blurred.push((await draw(40)).levels);
  }
  for (const [webgpu, webgl2] of Object.values(pictures))
    expect(mean(differences(webgpu, webgl2))).toBeLessThan(0.1 * mean(webgpu));
  const area = (levels) => countOf(levels, (level) => level > 12);
  expect(area(pictures.blurred[0])).toBeGreaterThan(2 * area(pictures.sharp[0]));
});
