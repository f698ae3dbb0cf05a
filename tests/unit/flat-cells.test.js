// Masks into cells, and opaque pictures into masks.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBackground, WHITE } from '../../src/io/shapes/flat/background.ts';
import { cutMask } from '../../src/io/shapes/flat/cut-mask.ts';
import { measureInk } from '../../src/io/shapes/flat/mask.ts';
import { maskShape } from '../../src/io/shapes/flat/mask-shape.ts';
import { removeBackground } from '../../src/io/shapes/flat/matte.ts';
import { runWhole } from '../../src/model/tasks.ts';

const LENGTH = 2 ** 14;
const SIDE = 128;

function paint(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) data.set(colourAt(x, y), 4 * (y * width + x));
  return { width, height, data, hasOwnColour: () => false };
}

/** Each cell as a rectangle in the mask's pixels. */
async function cut(mask, length = LENGTH) {
  const ink = runWhole(measureInk(mask));
  const { left, top, width, height } = ink.box;
  const scale = Math.max(width, height) / 2;
  const reach = maskShape('', mask, ink, length).cellReach * scale;
  const { centres, halfEdges, colours } = await cutMask(mask, ink, length, reach);
  return Array.from({ length }, (_, i) => ({
    x: left + width / 2 + centres[3 * i] * scale,
    y: top + height / 2 - centres[3 * i + 1] * scale,
    halfWidth: halfEdges[6 * i] * scale,
    halfHeight: halfEdges[6 * i + 4] * scale,
    colour: colours && [...colours.subarray(4 * i, 4 * i + 4)],
    reach,
  }));
}

/** How many cells' worth of markers falls in each square of this side. */
function spread(cells, side, across) {
  const sums = new Float64Array(across * across);
  const share = (centre, half, at) =>
    (Math.min(centre + half, (at + 1) * side) - Math.max(centre - half, at * side)) / (2 * half);
  const first = (place) => Math.floor(place / side + 1e-4);
  for (const { x, y, halfWidth, halfHeight } of cells) {
    for (let row = first(y - halfHeight); (row + 1e-4) * side < y + halfHeight; row++) {
      for (let column = first(x - halfWidth); (column + 1e-4) * side < x + halfWidth; column++)
        sums[row * across + column] += share(x, halfWidth, column) * share(y, halfHeight, row);
    }
  }
  return sums;
}

const place = fc.integer({ min: 0, max: SIDE - 1 });
const anyRing = fc.record({
  x: place,
  y: place,
  outer: fc.integer({ min: 8, max: 50 }),
  hole: fc.constantFrom(0, 0.3, 0.7),
  alpha: fc.constantFrom(255, 255, 128, 40),
  isSquare: fc.boolean(),
});
const anyMask = fc.array(anyRing, { minLength: 1, maxLength: 5 }).map((rings) =>
  paint(SIDE, SIDE, (px, py) => {
    const ring = rings.find(({ x, y, outer, hole, isSquare }) => {
      const distance = isSquare ? Math.max(Math.abs(px - x), Math.abs(py - y)) : Math.hypot(px - x, py - y);
      return distance < outer && distance >= hole * outer;
    });
    return [0, 0, 0, ring?.alpha ?? 0];
  }),
);

describe('cells', () => {
  test('cover no empty pixel, keep within their reach, and give each patch its share of the ink', async () => {
    await fc.assert(
      fc.asyncProperty(anyMask, async (mask) => {
        const cells = await cut(mask);
        const alphas = mask.data.filter((_, at) => at % 4 === 3);
        expect(spread(cells, 1, SIDE).filter((sum, pixel) => sum > 0 && alphas[pixel] === 0).length).toBe(0);
        const isSound = ({ halfWidth, halfHeight, reach }) =>
          Math.min(halfWidth, halfHeight) > 0 && Math.max(halfWidth, halfHeight) <= reach * 1.0001;
        expect(cells.filter((cell) => !isSound(cell))).toEqual([]);

        const mass = alphas.reduce((sum, alpha) => sum + alpha, 0);
        const wanted = new Float64Array(64);
        for (const [pixel, alpha] of alphas.entries())
          wanted[8 * Math.floor(pixel / SIDE / 16) + Math.floor((pixel % SIDE) / 16)] +=
            (alpha * LENGTH) / mass;
        const excess = spread(cells, 16, 8).map(
          (sum, patch) => Math.abs(sum - wanted[patch]) - 0.02 * wanted[patch],
        );
        expect(Math.max(...excess)).toBeLessThan(3);
      }),
      { numRuns: 25 },
    );
  });

  test('tile the inside with no seam or overlap, finer than a cell', async () => {
    const cells = await cut(
      paint(SIDE, SIDE, (x, y) => [0, 0, 0, Math.hypot(x - 64, y - 64) < 60 ? 255 : 0]),
    );
    const inside = spread(cells, 0.25, 4 * SIDE).filter(
      (_, at) => Math.hypot((at % (4 * SIDE)) - 256, at / (4 * SIDE) - 256) < 4 * 55,
    );
    const sorted = inside.toSorted();
    expect(sorted.at(-1) / sorted[0]).toBeLessThan(1.01);
  });

  test('follow a curve from left to right, on which neighbours are near', async () => {
    await fc.assert(
      fc.asyncProperty(anyMask, async (mask) => {
        const cells = await cut(mask);
        // Rows of cells, or halves in a fixed order, would jump far more often.
        const jumps = cells.filter(
          ({ x, y, reach }, i) => i > 0 && Math.hypot(x - cells[i - 1].x, y - cells[i - 1].y) > 8 * reach,
        );
        expect(jumps.length).toBeLessThan(0.004 * LENGTH);
        const [firstHalf, secondHalf] = [cells.slice(0, LENGTH / 2), cells.slice(LENGTH / 2)];
        expect(Math.max(...firstHalf.map(({ x }) => x))).toBeLessThan(
          Math.min(...secondHalf.map(({ x }) => x)),
        );
      }),
      { numRuns: 15 },
    );
  });

  test('take the colour under them, or the palette', async () => {
    const mask = paint(40, 10, (x) => (x < 20 ? [200, 100, 50, 255] : [9, 9, 9, 255]));
    const cells = await cut({ ...mask, hasOwnColour: (pixel) => pixel % 40 < 20 }, 4096);
    expect(cells.map(({ colour }) => colour)).toEqual(
      cells.map(({ x }) => (x < 20 ? [200, 100, 50, 255] : [0, 0, 0, 0])),
    );
  });

  test('can all lie in one pixel', async () => {
    const cells = await cut(
      paint(9, 9, (x, y) => [0, 0, 0, x === 2 && y === 7 ? 9 : 0]),
      4096,
    );
    expect(spread(cells, 1, 9)[7 * 9 + 2]).toBeCloseTo(4096, 1);
  });
});

describe('an opaque picture', () => {
  const [BLACK, NAVY, YELLOW, BLUE] = [
    [0, 0, 0],
    [10, 37, 64],
    [255, 224, 0],
    [24, 119, 242],
  ];
  const opaque = (colourAt) => paint(64, 64, (x, y) => [...colourAt(x, y), 255]);
  const square = (ink, background, half = 12) =>
    opaque((x, y) => (Math.max(Math.abs(x - 32), Math.abs(y - 32)) < half ? ink : background));
  const matteOf = (pixels) => {
    const { data } = runWhole(removeBackground(pixels, WHITE));
    return (x, y) => [...data.subarray(4 * (64 * y + x), 4 * (64 * y + x + 1))];
  };

  test.each([
    ['a mark on cream', square(NAVY, [250, 245, 230]), [250, 245, 230]],
    ['a white mark on black', square(WHITE, BLACK), WHITE],
    ['a white mark on blue', square(WHITE, BLUE), WHITE],
    ['a black frame', square(WHITE, BLACK, 25), WHITE],
    ['black and white halves', opaque((x) => (x < 45 ? BLACK : WHITE)), WHITE],
    ['all black', opaque(() => BLACK), WHITE],
    ['a grey ramp', opaque((x) => [3 * x, 3 * x, 3 * x]), WHITE],
    ['a photograph', opaque((x, y) => [4 * x, 4 * y, 128]), undefined],
    ['a cut-out', paint(64, 64, (x, y) => [0, 0, 0, x > y ? 255 : 0]), undefined],
  ])('has its background found: %s', (_, pixels, background) => {
    expect(findBackground(pixels, { left: 0, top: 0, width: 64, height: 64 })).toEqual(background);
  });

  test('has a dark background only where that is allowed, and then only round a small mark', () => {
    const groundOf = (pixels) =>
      findBackground(pixels, { left: 0, top: 0, width: 64, height: 64 }, { mayBeDark: true });
    expect(groundOf(square(WHITE, BLACK))).toEqual(BLACK);
    expect(groundOf(square(WHITE, BLACK, 25))).toEqual(WHITE);
  });

  test('keeps a plain white rectangle that has clear margins', () => {
    const bar = paint(64, 64, (_, y) => [255, 255, 255, y < 20 ? 255 : 0]);
    expect(findBackground(bar, { left: 0, top: 0, width: 64, height: 20 })).toBeUndefined();
  });

  test('is as dense in yellow as in navy, and its edges are unmixed from the white', () => {
    const halfNavy = NAVY.map((value) => (value + 255) / 2);
    const at = matteOf(opaque((x) => (x < 10 ? WHITE : x === 10 ? halfNavy : x < 30 ? NAVY : YELLOW)));
    expect([at(20, 9), at(30, 9), at(50, 9)]).toEqual([
      [...NAVY, 255],
      [...YELLOW, 255],
      [...YELLOW, 255],
    ]);
    expect(at(10, 9).slice(0, 3)).toEqual(NAVY);
    expect(Math.abs(at(10, 9)[3] - 128)).toBeLessThan(3);
    expect(at(9, 9)[3]).toBe(0);
  });

  test('in greys is denser where it is darker, and not at all where an edge rings', () => {
    const shades = (x) => (x < 16 ? 0 : x === 20 ? 215 : x < 48 ? 245 : 128);
    const at = matteOf(opaque((x) => Array(3).fill(shades(x))));
    expect([8, 20, 30].map((x) => at(x, 9)[3])).toEqual([255, 0, 0]);
    expect(at(56, 9)[3] / 255).toBeCloseTo(0.5, 1);
  });
});

test('ink of one density has its own area, and tones get less exposure, so that the pale ones stay pale', () => {
  const areaOf = (alphaAt) => {
    const mask = paint(8, 8, (x) => [0, 0, 0, alphaAt(x)]);
    return maskShape('', mask, runWhole(measureInk(mask)), LENGTH).area;
  };
  expect([areaOf(() => 255), areaOf(() => 51)]).toEqual([4, expect.closeTo(0.8)]);
  expect(areaOf((x) => (x === 0 ? 255 : 51))).toBeLessThan(1.2 / 2);
});
