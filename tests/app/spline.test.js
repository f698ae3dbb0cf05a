import { expect, test } from 'vitest';
import { chunks, distance, hermite } from '../support/reference.js';
import { drag, fingers, helix, PHONE, paste, pixelOf, visit, visitBlank } from './harness.js';

const pointsOf = (page) => page.evaluate(() => window.midge.route.path.points);
const eyeOf = (page) =>
  page.evaluate(async () => {
    await window.midge.renderAt(window.midge.time);
    return window.midge.camera.position;
  });

test('points are dragged, added and deleted at once, with undo, and travel in the link', async () => {
  const { page, keys, press, field, expectEngine, expectNote, reload } =
    await visitBlank('?scene=spline&plots=0&t=2');
  const [original, eye] = [await pointsOf(page), await eyeOf(page)];
  const from = await pixelOf(page, 0);
  const to = [from[0] - 15, from[1] + 25];
  await drag(page, from, to);
  await expect.poll(async () => distance(await pixelOf(page, 0), to)).toBeLessThan(1);
  expect((await pointsOf(page))[0][2]).toBe(0);

  const [p1, p2] = [await pixelOf(page, 1), await pixelOf(page, 2)];
  const between = [Math.round((p1[0] + p2[0]) / 2), Math.round(p1[1] + 25)];
  await page.mouse.dblclick(...between);
  await expectEngine(({ route }) => route.path.points.length).toBe(8);
  expect(distance(await pixelOf(page, 2), between)).toBeLessThan(1.5);
  await keys('ArrowRight');
  await expect.poll(async () => (await pixelOf(page, 2))[0] - between[0]).toBeGreaterThan(6);
  await press('Delete P2');
  await expectEngine(({ route }) => route.path.points.length).toBe(7);
  expect(distance(await eyeOf(page), eye)).toBeLessThan(1e-9);

  const edited = await pointsOf(page);
  await expect.poll(() => page.url()).toContain(`path=open_${edited.join('_')}&`);
  await field('lesson').selectOption('cusp');
  await expectNote('Undo brings them back');
  await keys('Control+z');
  await expect.poll(() => pointsOf(page)).toEqual(edited);
  for (let step = 0; step < 4; step++) await keys('Control+z');
  await expect.poll(() => pointsOf(page)).toEqual(original);
  expect(distance(await eyeOf(page), eye)).toBeLessThan(1e-9);

  await keys('Control+y');
  await expect.poll(() => pointsOf(page)).toEqual(edited);
  await reload();
  expect(await pointsOf(page)).toEqual(edited);
  expect(distance(await eyeOf(page), eye)).toBeLessThan(1e-4);

  await field('preset').selectOption('star');
  await expectEngine(({ params }) => params.path).toBe(null);
  await reload();
  await page.goBack();
  await expect.poll(() => pointsOf(page)).toEqual(edited);
});

test("the swarm's four points open as the same curve", async () => {
  const { page, press, expectEngine } = await visit('?mode=controls&t=3.3', PHONE);
  const read = async (name) =>
    chunks(await page.evaluate(async (name) => [...(await window.midge.read(name))], name), 3);
  const [points, [marker]] = [await read('controlPoints'), await read('positions')];
  await press('Open in the spline lab');
  await expectEngine(({ scene }) => scene.name).toBe('spline');
  expect(distance((await read('positions'))[0], marker)).toBeLessThan(1e-4);
  const errors = (await read('curve')).map((point, i) => distance(point, hermite(points, i / 256)));
  expect(Math.max(...errors)).toBeLessThan(1e-5);
});

test("nothing that is done in the lab changes the user's own path", async () => {
  const { page, keys, field, switchTo, expectEngine, expectNote } =
    await visitBlank('?mode=stream&count=1&t=0');
  await paste(page, helix(5000));
  await expectEngine(({ params }) => params.path?.points.length).toBe(5000);
  await page.evaluate(() => Object.assign(window, { own: window.midge.params.path }));
  await switchTo('spline');
  expect(await pointsOf(page)).toHaveLength(7);
  await page.evaluate(() => window.midge.set({ plots: false, labels: false }));
  await field('lesson').selectOption('copy');
  await expectNote("The lab shows 64 of the path's 5,000 points.");
  await keys(']', 'Delete');
  await expectEngine(({ route }) => route.path.points.length).toBe(63);
  await paste(page, '0,0,0\n1,2,0\n3,1,0');
  await expectEngine(({ route }) => route.path.points.length).toBe(3);
  await field('lesson').selectOption('loop');
  await expectEngine(({ params }) => params.example).toBe('loop');
  await switchTo('swarm');
  expect(await page.evaluate(() => window.midge.params.path === window.own)).toBe(true);
});

test('on a phone, a finger drags a point along the sphere', async () => {
  const { page, press, expectEngine } = await visitBlank('?scene=spline&example=sphere&plots=0&t=1', PHONE);
  const [from, eye] = [await pixelOf(page, 0), await eyeOf(page)];
  const to = [from[0] + 30, from[1] - 20];
  await (await fingers(page))([from], [[from[0] + 15, from[1]]], [to]);
  await expect.poll(async () => distance(await pixelOf(page, 0), to)).toBeLessThan(1);
  await press('Add point');
  await expectEngine(({ params }) => params.path.points.length).toBe(6);
  for (const point of await page.evaluate(() => window.midge.params.path.points))
    expect(Math.hypot(...point)).toBeCloseTo(1, 4);
  expect(distance(await eyeOf(page), eye)).toBeLessThan(1e-9);
});
