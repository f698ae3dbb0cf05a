import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { createData } from '../../src/index.ts';
import curtain from '../shaders/curtain.wgsl?draw';
import { BLUE, GREEN, pileLayer, pointsLayer, RED, sceneWith, squareLayer } from '../support/pictures.js';
import { chunks, distance, project } from '../support/reference.js';
import { limitBands } from './commands.js';
import { BACKENDS, borrow, countOf, differences, largest, mean, pixelsOf, sum } from './harness.js';

/** Odd, so that the axes run through the middle of pixels and not between them. */
const SIDE = 97;
const at = (x, y, z) => mat4n.translation([x, y, z]);

describe.each(BACKENDS)('%s', (backend) => {
  async function draw(picture, size = { width: SIDE, height: SIDE }) {
    const { engine, canvas } = await borrow(backend, {}, { scene: sceneWith(picture), ...size });
    await engine.renderAt(0);
    const pixels = await pixelsOf(canvas());
    const pixelAt = (point) => {
      const [x, y] = project(engine.camera.viewProjection, point, size.width, size.height).map(Math.floor);
      return y * size.width + x;
    };
    const colourAt = (point) => [...pixels.slice(4 * pixelAt(point), 4 * pixelAt(point) + 3)];
    return { engine, pixels, pixelAt, colourAt };
  }

  test('each cloud has its own inputs, size and transform, and their markers make one list', async () => {
    const { engine, pixels, pixelAt, colourAt } = await draw({
      ...pointsLayer([[-1, 0, 0, 1]], { colour: RED, size: 12 }),
      layers: [
        pointsLayer(
          [
            [0, 0, 0, 1],
            [0, 0.5, 0, 1],
          ],
          { colour: GREEN, size: 3, transform: mat4n.scale(at(1, 0, 0), [2, 2, 2]) },
        ),
        pileLayer(1_100_000, [0, -1.5, 0]),
      ],
    });
    const places = [
      [-1, 0, 0],
      [1, 0, 0],
      [1, 1, 0],
      [0, -1.5, 0],
    ];
    expect(chunks(await engine.read('positions', { count: 4 }), 3)).toEqual(places);
    expect([...(await engine.read('positions', { first: 2, count: 1 }))]).toEqual(places[2]);
    const hits = await engine.read('hits');
    expect([places.map((place) => hits[pixelAt(place)]), engine.facts.markers]).toEqual([
      [1, 1, 1, 1_100_000],
      1_100_003,
    ]);
    const strongest = (colour) => colour.indexOf(largest(colour));
    expect(places.slice(0, 3).map((place) => strongest(colourAt(place)))).toEqual([0, 1, 1]);
    const widthAt = (place, channel) =>
      countOf(Array.from({ length: 21 }), (_, i) => pixels[4 * (pixelAt(place) + i - 10) + channel] > 160);
    expect(widthAt(places[0], 0)).toBeGreaterThan(2.5 * widthAt(places[1], 1));
  });

  test('light adds, in either order, and a layer with no markers adds none', async () => {
    const [red, blue] = [RED, BLUE].map((colour) => pointsLayer([[0, 0, 0, 1]], { colour, size: 6 }));
    const both = await draw({ layers: [red, blue] });
    const [r, g, b] = both.colourAt([0, 0, 0]);
    expect([Math.abs(r - b) < 4, r > g + 40]).toEqual([true, true]);
    const swapped = await draw({ layers: [blue, pointsLayer([]), red] });
    expect(largest(differences(both.pixels, swapped.pixels))).toBeLessThanOrEqual(1);
    const [alone, withEmpty] = [await draw(red), await draw({ layers: [red, pointsLayer([])] })];
    expect(mean(differences(alone.pixels, withEmpty.pixels))).toBeLessThan(0.2);
  });

  test.each([
    ['one band', { width: SIDE, height: SIDE }],
    ['several bands', { width: 2100, height: 4000 }],
  ])('in %s, a solid hides just the markers that a ray finds behind it', async (_, size) => {
    limitBands(backend, 1500);
    const anyCoordinate = fc.integer({ min: -1100, max: 1100 }).map((value) => value / 997);
    const markers = fc.sample(fc.tuple(anyCoordinate, anyCoordinate, anyCoordinate, fc.constant(1)), 4000);
    const placement = mat4n.scale(mat4n.rotateX(mat4n.rotateY(at(0.1, 0.2, 0), 0.6), -0.3), [0.7, 0.7, 1]);
    const halves = [markers.slice(0, 2000), markers.slice(2000)];
    const layers = [pointsLayer(halves[0]), squareLayer(RED, placement), pointsLayer(halves[1])];
    const { engine, element } = await borrow(backend, {}, { scene: sceneWith({}), width: 8, height: 8 });
    element.style.cssText = `width:${size.width}px;height:${size.height}px`;
    await Promise.all([engine.show(sceneWith({ layers })), engine.renderAt(0)]);
    const hits = await engine.read('hits');

    const { position: eye, viewProjection } = engine.camera;
    const toSquare = (point) => vec3n.transformMat4(point.slice(0, 3), mat4n.inverse(placement));
    const verdicts = markers.map((marker) => {
      const [from, to] = [eye, marker].map(toSquare);
      const [x, y] = vec3n.lerp(from, to, from[2] / (from[2] - to[2]));
      const outside = Math.max(Math.abs(x), Math.abs(y)) - 1;
      const [column, row] = project(viewProjection, marker, size.width, size.height).map(Math.floor);
      // Within a pixel of the square's edge or its plane, either answer is right.
      const isClear = Math.min(Math.abs(outside), Math.abs(to[2])) > 8 / size.width;
      return { isClear, isHidden: outside < 0 && to[2] < 0, pixel: row * size.width + column };
    });
    const [least, most] = [new Uint32Array(hits.length), new Uint32Array(hits.length)];
    for (const { isClear, isHidden, pixel } of verdicts) {
      least[pixel] += Number(isClear && !isHidden);
      most[pixel] += Number(!isClear || !isHidden);
    }
    expect(countOf(verdicts, ({ isClear, isHidden }) => isClear && isHidden)).toBeGreaterThan(300);
    // Only a marker within float32 rounding of a pixel's edge may differ.
    const wrong = verdicts.filter(({ pixel }) => hits[pixel] < least[pixel] || hits[pixel] > most[pixel]);
    expect(wrong.length).toBeLessThanOrEqual(2);
    expect(sum(hits)).toBeLessThanOrEqual(sum(most));
  });

  test('a solid hides a crowd too, and a translucent one hides nothing', async () => {
    const hitsBehind = async (surface, z) => {
      const { engine } = await draw({
        ...pileLayer(1_100_000, [0, 0, z]),
        layers: [squareLayer(RED, undefined, surface)],
      });
      return sum(await engine.read('hits'));
    };
    expect([
      await hitsBehind('opaque', -0.01),
      await hitsBehind('opaque', 0.01),
      await hitsBehind('translucent', -1),
    ]).toEqual([0, 1_100_000, 1_100_000]);
  });

  test('solids of different layers share their depth, and a translucent one waits for the opaque ones', async () => {
    const { colourAt } = await draw({
      layers: [
        squareLayer([0, 0, 0.5, 0.5], at(0, -1, 0.5), 'translucent'),
        squareLayer(RED, at(-0.8, 0, 0)),
        squareLayer(GREEN, at(0.8, 0, -0.5)),
      ],
    });
    expect([colourAt([0, 0.6, 0]), colourAt([0.8, 0.6, -0.5])]).toEqual([
      [255, 0, 0],
      [0, 255, 0],
    ]);
    expect(largest(differences(colourAt([0, -0.6, 0]), [128, 0, 128]))).toBeLessThanOrEqual(1);
  });

  test('a mirrored solid keeps its front, a flattened one draws, and a picture moves its layers', async () => {
    const { colourAt } = await draw({
      transform: at(0, 0.5, 0),
      layers: [
        squareLayer(RED, mat4n.scale(at(-1, 0, 0), [-0.3, 0.3, 1])),
        squareLayer(GREEN, mat4n.scale(at(0, 0, 0), [0.3, 0.3, 0])),
        squareLayer(BLUE, mat4n.rotateY(mat4n.scale(at(1, 0, 0), [0.3, 0.3, 1]), Math.PI)),
      ],
    });
    expect([colourAt([-1, 0.5, 0]), colourAt([0, 0.5, 0])]).toEqual([
      [255, 0, 0],
      [0, 255, 0],
    ]);
    expect(largest(colourAt([1, 0.5, 0]))).toBeLessThan(40);
  });

  test("a shader's own depths run from 0, which is near, to 1", async () => {
    const draws = [0.6, 0.2, 0.8].map((depth) => ({
      shader: curtain,
      surface: 'opaque',
      items: 1,
      vertices: 3,
      uniforms: { curtain: { depth } },
    }));
    expect((await draw({ draws })).colourAt([0, 0, 0])).toEqual([0, 51, 255]);
  });

  test('a picture with nothing to draw shows the backdrop, whatever came before', async () => {
    const { pixels: empty } = await draw({});
    const sprite = squareLayer(RED, undefined, 'sprite');
    expect((await draw(sprite)).colourAt([0, 0, 0])).toEqual([255, 0, 0]);
    const { pixels } = await draw({ ...sprite, draws: [{ ...sprite.draws[0], items: 0 }] });
    expect([largest(differences(empty, pixels)), largest(empty.filter((_, i) => i % 4 < 3)) < 40]).toEqual([
      0,
      true,
    ]);
  });

  test.each([100_000, 1_100_000])(
    'of %d markers, each counts as its weight, and 0 hides it',
    async (count) => {
      const counted = [];
      for (const weight of [0, 0.25, 1, 7, -1]) {
        const { engine } = await draw(pileLayer(count, [0, 0, 0], weight), { width: 8, height: 8 });
        counted.push(sum(await engine.read('hits')) / count);
      }
      expect(counted).toEqual([0, expect.closeTo(0.25, 2), 1, 1, 0]);
    },
  );

  test('weights can be read, dim a marker, and add up over many pixels', async () => {
    const row = Array.from({ length: 30 }, (_, i) => [i / 10 - 1.5, -1, 0, 0.3]);
    const table = createData(
      Float32Array.from([[-1, 1, 0, 1], [1, 1, 0, 0.05], [0, 1, 0, 0], ...row].flat()),
    );
    const { engine, colourAt } = await draw(pointsLayer(table));
    expect(distance([...(await engine.read('weights', { count: 3 }))], [1, 0.05, 0])).toBeLessThan(1e-6);
    const [whole, faint, hidden] = [-1, 1, 0].map((x) => colourAt([x, 1, 0])[2]);
    expect([whole > faint + 50, faint > hidden + 30]).toEqual([true, true]);
    expect(sum(await engine.read('hits'))).toBe(10);
  });
});

test('on WebGPU, surfaces a millimetre apart and a kilometre away do not fight', async () => {
  const far = (colour, z) => squareLayer(colour, mat4n.scale(at(0, 0, z), [400, 400, 1]));
  const scene = sceneWith({ layers: [far(RED, -1000.001), far(BLUE, -1000), far(GREEN, -1000.002)] });
  const { engine, canvas } = await borrow('webgpu', {}, { scene, width: 32, height: 32 });
  await engine.renderAt(0);
  expect(new Set(chunks(await pixelsOf(canvas()), 4).map(String))).toEqual(new Set(['0,0,255,255']));
});
