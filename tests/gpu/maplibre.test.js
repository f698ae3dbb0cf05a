import fc from 'fast-check';
import { Map as MapLibre, MercatorCoordinate, setWorkerUrl } from 'maplibre-gl';
import workerUrl from 'maplibre-gl/dist/maplibre-gl-worker.mjs?url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addTracks } from '../../src/adapters/maplibre/index.ts';
import { readCamera } from '../../src/adapters/maplibre/map.ts';
import { toWorld } from '../../src/scenes/tracks/space.ts';
import { BACKENDS, frames, makeElement } from './harness.js';

setWorkerUrl(workerUrl);

/** Three things that stand still, far apart, and 400 m up. The last is just east of the date line. */
const PLACES = [
  [-122.419416, 37.774929],
  [18.068581, 59.329323],
  [-179.99999, -16.8],
];
const data = {
  starts: [0, 2, 4, 6],
  times: [0, 1, 0, 1, 0, 1],
  positions: PLACES.flatMap((place) => [...place, 400, ...place, 400]),
  isGeographic: true,
};
const params = { data, trail: 0, size: 6 };
const look = { bloom: 0 };

function makeMap(options) {
  const container = makeElement(320, 200);
  container.style.position = 'relative';
  const style = { version: 8, sources: {}, layers: [] };
  const map = new MapLibre({ container, style, attributionControl: false, maxPitch: 80, ...options });
  onTestFinished(() => map.remove());
  return map;
}

/** The middle of the ink near a point of the overlay, in CSS pixels. */
async function findMarker({ canvas }, near) {
  const image = await createImageBitmap(await new Promise((resolve) => canvas.toBlob(resolve)));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const [left, top] = [Math.round(near.x) - 12, Math.round(near.y) - 12];
  const { data: pixels } = context.getImageData(left, top, 24, 24);
  let [x, y, ink] = [0, 0, 0];
  for (let i = 0; i < 24 * 24; i++) {
    const alpha = pixels[4 * i + 3];
    [x, y, ink] = [x + alpha * ((i % 24) + 0.5), y + alpha * (Math.floor(i / 24) + 0.5), ink + alpha];
  }
  return { x: left + x / ink, y: top + y / ink };
}

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);

test("the camera agrees with the map's own, however that is set, and at any height", () => {
  const map = makeMap();
  const anyCamera = fc.record({
    center: fc.tuple(between(-180, 180), between(-75, 75)),
    zoom: between(3, 22),
    bearing: between(-180, 180),
    pitch: between(0, 70),
    roll: between(-180, 180),
    padding: fc.record({
      top: between(0, 60),
      left: between(0, 90),
      bottom: between(0, 60),
      right: between(0, 90),
    }),
  });
  const anyPoint = fc.tuple(between(130, 190), between(80, 120));
  fc.assert(
    fc.property(anyCamera, between(20, 50), anyPoint, between(0, 40), (camera, lens, point, pixelsUp) => {
      map.setVerticalFieldOfView(lens);
      map.jumpTo(camera);
      const { viewProjection: m } = readCamera(map);
      const project = (place) => {
        const world = toWorld('flat', place, 0, []);
        const [x, y, w] = [0, 1, 3].map((row) =>
          world.reduce((sum, at, i) => sum + m[4 * i + row] * at, m[12 + row]),
        );
        return { x: 160 * (1 + x / w), y: 100 * (1 - y / w) };
      };
      const ground = map.unproject(point);
      fc.pre(Math.abs(ground.lat) < 85 && gap(map.project(ground), { x: point[0], y: point[1] }) < 1);
      expect(gap(project([ground.lng, ground.lat, 0]), map.project(ground))).toBeLessThan(0.01);

      // A map's centre is on the screen where it was, if it is raised to some height.
      const { lng, lat } = map.getCenter();
      const metre = MercatorCoordinate.fromLngLat([lng, lat]).meterInMercatorCoordinateUnits();
      const height = pixelsUp / (512 * 2 ** map.getZoom() * metre);
      const rise = pixelsUp * Math.sin((map.getPitch() * Math.PI) / 180);
      const distance = 100 / Math.tan((lens * Math.PI) / 360);
      const nearer = pixelsUp * Math.cos((map.getPitch() * Math.PI) / 180);
      expect(gap(project([lng, lat, height]), map.project([lng, lat]))).toBeCloseTo(
        (rise * distance) / (distance - nearer),
        2,
      );
    }),
  );
});

describe.each(BACKENDS)('on %s', (backend) => {
  test('markers are within a pixel of map.project, and can be picked there', async () => {
    const map = makeMap();
    const overlay = await addTracks(map, { params, look, backend });
    expect([overlay.backend, overlay.playing]).toEqual([backend, true]);
    const views = [
      [0, { zoom: 1 }],
      [0, { zoom: 20, bearing: 130, pitch: 60 }],
      [1, { zoom: 20, bearing: 0, pitch: 0, padding: { left: 120, top: 0, right: 0, bottom: 40 } }],
      [1, { zoom: 9.4, bearing: -35, pitch: 72 }, 'width:260px;height:241px'],
      [2, { zoom: 19, bearing: 0, pitch: 30 }],
    ];
    for (const [track, camera, size] of views) {
      if (size) map.getContainer().style.cssText = size;
      map.resize().jumpTo({ ...camera, center: PLACES[track] });
      map.panBy([-41, -23], { animate: false });
      // The last view's centre is west of the date line, and `project` does not wrap.
      const [lng, lat] = PLACES[track];
      const expected = map.project([lng + 360 * Math.round((map.getCenter().lng - lng) / 360), lat]);
      await overlay.renderAt(1);
      expect(gap(await findMarker(overlay, expected), expected)).toBeLessThan(1);
      expect([await overlay.pick(expected.x, expected.y), await overlay.pick(5, 5)]).toEqual([
        track,
        undefined,
      ]);
    }
    expect(map.getCenter().wrap().lng).toBeGreaterThan(179);
    expect([overlay.canvas.width, overlay.canvas.height]).toEqual([260, 241]);
  });

  test("work goes to the GPU in the same animation frame as the map's", async () => {
    const map = makeMap({ center: PLACES[1], zoom: 15 });
    await map.once('load');
    const overlay = await addTracks(map, { params, look, backend });
    const submit =
      backend === 'webgpu'
        ? vi.spyOn(GPUQueue.prototype, 'submit')
        : vi.spyOn(overlay.canvas.getContext('webgl2'), 'fenceSync');
    for (const bearing of [10, 20]) {
      await overlay.renderAt(1);
      submit.mockClear();
      map.jumpTo({ bearing });
      // This runs next after the map's own callback.
      const submitted = new Promise((resolve) =>
        requestAnimationFrame(() => resolve(submit.mock.calls.length)),
      );
      expect(await submitted).toBeGreaterThan(0);
    }
  });
});

test('it plays without repainting the map, rests while paused, takes changes, and leaves nothing behind', async () => {
  const map = makeMap({ center: PLACES[0], zoom: 12, pitch: 60 });
  await map.once('idle');
  const container = map.getCanvasContainer();
  const before = container.innerHTML;
  const overlay = await addTracks(map, { params, look, heights: true });
  const [drawn, repainted] = [vi.fn(), vi.fn()];
  overlay.on('frame', drawn);
  map.on('render', repainted);
  await expect.poll(() => drawn.mock.calls.length).toBeGreaterThan(3);
  expect([overlay.time > 0, repainted.mock.calls.length]).toEqual([true, 0]);

  await overlay.renderAt(2);
  drawn.mockClear();
  await frames(4);
  expect([overlay.playing, overlay.time, drawn.mock.calls.length]).toEqual([false, 2, 0]);
  // 400 m is 26.5 pixels here, and the map is tilted.
  expect(gap(await findMarker(overlay, { x: 160, y: 76 }), { x: 160, y: 76 })).toBeLessThan(1);

  for (const change of [() => Object.assign(overlay, { time: 3 }), () => overlay.set({ size: 9 })]) {
    drawn.mockClear();
    await change();
    await expect.poll(() => drawn.mock.calls.length).toBeGreaterThan(0);
  }
  await expect(overlay.set({ follow: true })).rejects.toThrow('follow must be false');
  expect(overlay.params).toMatchObject({ size: 9, follow: false, guides: false });

  const errors = [];
  overlay.on('error', ({ message }) => errors.push(message));
  map.setProjection({ type: 'globe' });
  await expect.poll(() => errors).toEqual([expect.stringContaining('only on a flat map')]);
  expect(getComputedStyle(overlay.canvas).visibility).toBe('hidden');
  await expect(addTracks(map, { params })).rejects.toThrow('only on a flat map');
  map.setProjection({ type: 'mercator' });
  await expect.poll(() => getComputedStyle(overlay.canvas).visibility).toBe('visible');

  overlay.remove();
  expect(container.innerHTML).toBe(before);
  await expect(overlay.set({ size: 3 })).rejects.toThrow('disposed');
});

test('a mistake is named, and leaves the map as it was', async () => {
  const map = makeMap({ style: undefined });
  const before = map.getCanvasContainer().innerHTML;
  for (const [target, options, message] of [
    [document.body, { params }, 'needs a map of MapLibre'],
    [map, undefined, 'needs data'],
    [map, { data }, 'There is no option "data"'],
    [map, { params: { data: { ...data, isGeographic: false } } }, 'needs tracks in degrees'],
    [map, { params: { data: { ...data, times: [] } } }, 'starts must begin'],
    [map, { params: { data, projection: 'globe' } }, 'projection must be flat'],
  ])
    await expect(addTracks(target, options)).rejects.toThrow(message);
  expect(map.getCanvasContainer().innerHTML).toBe(before);
});
