import { describe, expect, test } from 'vitest';
import { partReaders } from '../../src/index.ts';
import { showOverlay } from '../../src/panel/overlay.ts';
import { overlayColours } from '../../src/render/overlay-colours.ts';
import { tracks } from '../../src/scenes/index.ts';
import { findPixel } from '../../src/scenes/tracks/overlay/marker.ts';
import palette from '../shaders/palette.wgsl?reader';
import { sceneWith } from '../support/pictures.js';
import { BACKENDS, borrow, countOf, differences, largest } from './harness.js';

const STEPS = 37;

async function decode(png) {
  const image = await createImageBitmap(png);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width } = context.getImageData(0, 0, image.width, image.height);
  const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4)];
  return { data, at };
}

/** Three ships a few metres apart in Sydney's harbour, and one in Bergen. The second has ended by half time. */
const SHIPS = {
  isGeographic: true,
  timeUnit: 'date',
  starts: [0, 2, 4, 6, 8],
  times: [0, 100, 0, 10, 0, 100, 0, 100].map((time) => 1.7e9 + time),
  positions: [151.21, 151.21004, 151.21008, 5.3].flatMap((longitude, ship) =>
    [0, 1].flatMap(() => [longitude, ship < 3 ? -33.85 : 60.4, 0]),
  ),
  columns: { kind: ['tug', 'ferry', 'yacht', 'tug'].flatMap((kind) => [kind, kind]) },
};

describe.each(BACKENDS)('%s', (backend) => {
  test("a legend's colours are those that the GPU works out, for every kind of palette", async () => {
    const readers = partReaders(palette, STEPS, { palette: 3, around: 3, swatch: 3 });
    const { engine } = await borrow(backend, {}, { scene: sceneWith({ readers, palette: 'gold' }) });
    for (const colours of ['auto', 'spectrum', ['navy'], ['#0a2540', 'tomato', 'white', '#3c6']]) {
      await engine.setLook({ palette: colours });
      await engine.renderAt(0);
      const legend = overlayColours(engine.lastFrame);
      const asLegend = {
        palette: (i) => legend.palette(i / (STEPS - 1)),
        around: (i) => legend.around(i / STEPS),
        swatch: (i) => legend.swatch(i, STEPS),
      };
      for (const [name, colourAt] of Object.entries(asLegend)) {
        const bytes = Array.from({ length: STEPS }, (_, i) => colourAt(i).match(/\d+/g).map(Number)).flat();
        const drawn = (await engine.read(name)).map((value) => 255 * Math.min(value, 1));
        expect(largest(differences(bytes, drawn)), `${name} of ${colours}`).toBeLessThan(0.6);
      }
    }
  });

  test('in a street, pick tells ships metres apart, and skips those that have ended or are filtered', async () => {
    const params = { data: SHIPS, duration: 10, trail: 0, guides: false, selected: 0, follow: true };
    const { engine } = await borrow(backend, params, { scene: tracks });
    await engine.renderAt(0.5);
    const { position, target, fieldOfView } = engine.camera;
    const metresHigh = 2 * Math.tan((fieldOfView * Math.PI) / 360) * Math.abs(position[1] - target[1]);
    engine.orbit = { ...engine.orbit, zoom: (engine.orbit.zoom * metresHigh) / 27 };
    await engine.renderAt(0.5);
    // By Mercator's formula, from the followed ship in the middle.
    const apart = (6_378_137 * 0.00004 * Math.PI) / 180 / (27 / 180);
    const pickEach = () =>
      Promise.all([0, 1, 2].map((ship) => engine.pick(160 + ship * apart, 90, { reach: 0 })));
    expect(await pickEach()).toEqual([0, 1, 2]);
    engine.time = 5;
    expect(await pickEach()).toEqual([0, undefined, 2]);
    await engine.set({ filterBy: 'kind', filter: 'tug' });
    expect(await pickEach()).toEqual([0, undefined, undefined]);
  });
});

test('an export carries just the parts asked for, and the legend has the colours of the markers', async () => {
  const params = { data: SHIPS, duration: 10, trail: 0, size: 16, guides: false, colourBy: 'kind' };
  const { engine } = await borrow('webgpu', params, { scene: tracks, look: { bloom: 0 } });
  engine.background = 'white';
  await engine.renderAt(5);
  const shoot = async (options) => decode(await engine.export('png', options));
  const [plain, withLegend, early, late] = [
    await shoot({}),
    await shoot({ legend: true }),
    await shoot({ clock: true, start: 5 }),
    await shoot({ clock: true, start: 9 }),
  ];
  const changedRows = (a, b) => {
    const rows = [...differences(a.data, b.data).entries()].filter(([, by]) => by > 0).map(([i]) => i / 1280);
    return [Math.floor(rows[0]), Math.floor(rows.at(-1))];
  };
  expect(changedRows(plain, withLegend)[0]).toBeGreaterThan(80);
  expect(changedRows(plain, early)[1]).toBeLessThan(30);
  // The ships are at rest, so only the clock tells the two apart.
  expect(changedRows(early, late)[1]).toBeLessThan(30);

  const { tracks: details } = engine.details;
  const view = { tracks: details, camera: engine.camera, width: 320, height: 180 };
  const tug = plain.at(...findPixel(view, details.markerAt(3, 5).world));
  const isLikeTug = ({ data }) =>
    countOf(data, (_, i) => i % 4 === 0 && largest(differences(tug, data.subarray(i, i + 4))) <= 4);
  expect(Math.min(...tug)).toBeLessThan(128);
  expect(isLikeTug(withLegend) - isLikeTug(plain)).toBeGreaterThan(30);
});

test('paint is laid over a transparent picture, without a seam between bands', async () => {
  const overlay =
    async () =>
    (context, { width, height, time }) => {
      context.fillStyle = `rgb(${time} 0 255 / 50%)`;
      context.fillRect(0, 0, width / 2, height);
    };
  const { engine } = await borrow('webgpu', {}, { scene: sceneWith({ details: { overlay } }) });
  engine.background = 'transparent';
  const { at } = await decode(
    await engine.export('png', { width: 8192, height: 260, start: 255, scale: true }),
  );
  for (const y of [0, 255, 256, 259]) {
    expect(at(4095, y)).toEqual([255, 0, 255, 128]);
    expect(at(4097, y)).toEqual([0, 0, 0, 0]);
  }
});

test('showOverlay paints each frame over the picture, until the scene has none or it is removed', async () => {
  const views = [];
  const overlay = async () => (context, view) => {
    views.push(view);
    context.fillRect(0, 0, view.time, 1);
  };
  const scene = sceneWith({ details: { overlay } });
  const { engine, element } = await borrow('webgpu', {}, { scene });
  const findCanvas = () => element.querySelector('.midge-overlay');
  const remove = showOverlay(engine, { clock: false });
  await engine.renderAt(9);
  await engine.renderAt(3);
  expect(views.at(-1)).toMatchObject({ width: 320, height: 180, time: 3, parts: ['legend', 'scale'] });
  expect(countOf(findCanvas().getContext('2d').getImageData(0, 0, 20, 1).data, Boolean)).toBe(3);
  expect(findCanvas().getBoundingClientRect()).toEqual(engine.canvas.getBoundingClientRect());

  await engine.show(sceneWith({}));
  await engine.renderAt(0);
  expect(findCanvas()).toBe(null);
  remove();
  await engine.show(scene);
  await engine.renderAt(0);
  expect(findCanvas()).toBe(null);
});
