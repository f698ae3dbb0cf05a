import { describe, expect, test } from 'vitest';
import { chunks } from '../support/reference.js';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf } from './harness.js';
import { decode, drawWheel, toLight } from './wheel.js';

const NAVY = [10, 37, 64];
const ORANGE = [255, 90, 31];
const toLinear = (bytes) =>
  bytes.map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
const square = (colour) => ({ colour, scatter: [1, 1, 0] });

/** The furthest that any pixel well inside the square is from a colour. */
function errorInside(pixels, expected) {
  const inside = chunks(pixels, 4).filter((_, i) => [i % 128, i >> 7].every((at) => Math.abs(at - 64) < 24));
  return largest(inside.map((pixel) => largest(differences(pixel, expected))));
}

describe.each(BACKENDS)('%s', (backend) => {
  test.each([
    [NAVY, 200_000],
    [[0, 0, 0], 200_000],
    [ORANGE, 200_000],
    // WebGL2's counters have their last change of unit long before 20 million.
    [NAVY, backend === 'webgpu' ? 20_000_000 : 1_200_000],
  ])('on white, dense markers of %o are that colour, at a count of %d', async (colour, count) => {
    const cloud = { count, area: 5 };
    const { pixels, colourAt } = await drawWheel(backend, {
      cloud,
      motion: square(toLinear(colour)),
      background: 'white',
    });
    expect(errorInside(pixels, [...colour, 255])).toBeLessThanOrEqual(4);
    expect(colourAt(3, 3)).toEqual([255, 255, 255, 255]);
  });

  test("a palette takes the place of a scene's own colours, and ink is true through a transparent canvas and PNG", async () => {
    const { engine, pixels, colourAt } = await drawWheel(backend, {
      cloud: { count: 200_000, area: 5 },
      motion: square([0, 1, 0]),
      look: { palette: ['rgb(10 37 64)'], blend: 'ink' },
      background: 'transparent',
    });
    expect(errorInside(pixels, [...NAVY, 255])).toBeLessThanOrEqual(4);
    expect(errorInside(await decode(await engine.export('png')), [...NAVY, 255])).toBeLessThanOrEqual(4);
    expect(colourAt(3, 3)[3]).toBe(0);
  });

  test.each([50_000, 1_100_000])(
    'light follows the lightness of %d markers, and the exposure',
    async (count) => {
      const lightOf = async (grey, exposure) => {
        const motion = square([grey, grey, grey]);
        const { lit } = await drawWheel(backend, { cloud: { count, area: 1 }, motion, look: { exposure } });
        return mean(
          lit.filter(({ x, y }) => Math.hypot(x - 64, y - 64) < 24).map(({ level }) => toLight(level)),
        );
      };
      const white = await lightOf(1, 0);
      expect((await lightOf(0.25, 0)) / white).toBeCloseTo(0.25, 1);
      expect((await lightOf(0.25, 2)) / white).toBeCloseTo(1, 1);
    },
  );

  test('a big marker and its halo are round, and with no bloom there is no halo', async () => {
    const levelsRound = async (bloom) => {
      const { colourAt } = await drawWheel(backend, {
        cloud: { size: 32, area: 1e3 },
        look: { bloom },
        side: 181,
      });
      // These steps are all 35 pixels long, and the second list 45.
      const ring = (steps) => steps.map(([x, y]) => colourAt(90 + x, 90 + y)[1]);
      return [
        ring([
          [35, 0],
          [0, 35],
          [28, 21],
          [-21, 28],
        ]),
        ring([
          [45, 0],
          [0, -45],
          [27, 36],
        ]),
      ];
    };
    const [bare, bloomed] = [await levelsRound(0), await levelsRound(1)];
    for (const ring of [...bare, ...bloomed])
      expect(Math.max(...ring) - Math.min(...ring)).toBeLessThanOrEqual(3);
    expect(Math.max(...bare[1])).toBe(0);
    expect(Math.min(...bloomed[1])).toBeGreaterThan(4);
  });

  test("a new background turns a running swarm to ink, in a brand's two colours, and back", async () => {
    const look = { palette: ['#0a2540', '#ff5a1f'] };
    const { engine, canvas } = await borrow(backend, { count: 200_000, flocks: 2 }, { look });
    await engine.renderAt(9);
    const [night, hits] = [await pixelsOf(canvas()), await engine.read('hits')];
    engine.background = '#fff';
    await engine.renderAt(9);
    const day = chunks(await pixelsOf(canvas()), 4);
    for (const colour of [NAVY, ORANGE])
      expect(countOf(day, (pixel) => largest(differences(colour, pixel)) <= 4)).toBeGreaterThan(30);
    expect(largest(differences(hits, await engine.read('hits')))).toBe(0);
    engine.background = null;
    await engine.renderAt(9);
    expect(largest(differences(night, await pixelsOf(canvas())))).toBe(0);
  });

  test('a lone marker of a big swarm is a colour of its palette, and never a primary', async () => {
    const look = { palette: ['yellow', 'cyan'], bloom: 0, exposure: 2 };
    const { engine, canvas } = await borrow(backend, { count: 1_100_000 }, { look });
    engine.background = '#000001';
    await engine.renderAt(9);
    const lit = chunks(await pixelsOf(canvas()), 4).filter(([r, g, b]) => r + g + b > 30);
    expect(lit.length).toBeGreaterThan(2000);
    expect(lit.filter(([r, g, b]) => g < Math.max(r, b) - 2)).toEqual([]);
  });

  test("a list's colours take the place of black and white as they are, and as light keep their lightness", async () => {
    const draw = (grey, background) => {
      const look = { palette: ['#0a2540', '#ff5a1f'] };
      return drawWheel(backend, {
        cloud: { count: 200_000, area: 5 },
        motion: square([grey, grey, grey]),
        look,
        background,
      });
    };
    expect(errorInside((await draw(0, 'white')).pixels, [...NAVY, 255])).toBeLessThanOrEqual(4);
    expect(errorInside((await draw(0.4, 'white')).pixels, [...ORANGE, 255])).toBeLessThanOrEqual(4);
    expect((await draw(0, 'black')).lit).toEqual([]);
  });

  test('ink with an empty channel, which can round to under zero, has no stray colours', async () => {
    const look = { palette: ['navy', 'teal', 'orange'], exposure: 2 };
    const { engine, canvas } = await borrow(backend, { count: 100_000, flocks: 0 }, { look });
    engine.background = 'white';
    await engine.renderAt(1);
    const pixels = chunks(await pixelsOf(canvas()), 4);
    expect(countOf(pixels, (pixel) => largest(differences([0, 0, 128], pixel)) <= 4)).toBeGreaterThan(300);
    expect(countOf(pixels, ([r, g, b]) => g > Math.max(r, b) + 60)).toBe(0);
  });

  test('haze dims a marker by its depth', async () => {
    const lightAt = async (z) => {
      const motion = { centre: [0, 0, z] };
      const { lit } = await drawWheel(backend, {
        cloud: { haze: 2, size: 8 },
        motion,
        look: { exposure: -5 },
      });
      return toLight(largest(lit.map(({ level }) => level)));
    };
    expect((await lightAt(-1)) / (await lightAt(0))).toBeCloseTo(0.25, 1);
  });
});
