import { expect, test } from 'vitest';
import { drag, paste, pixelOf, visitBlank } from './harness.js';

const HILL = '0,0,0\n30,20,0\n60,0,20\n90,10,40';
const COASTER = '?scene=coaster&fish=0&t=0';
const where = (e) => [e.scene.name, e.params.path?.points.length];

/** Makes the swarm quick to draw when it is come to later. */
async function visitLightly(scene) {
  const site = await visitBlank('?count=100&t=0');
  await site.switchTo(scene);
  return site;
}

test('each scene keeps its settings and camera, through a reload, Back and Forward', async () => {
  const { page, field, keys, switchTo, reload, expectEngine } = await visitBlank('?scene=planet&level=2&t=0');
  await field('kind').selectOption('asteroid');
  await keys('r');
  await drag(page, [200, 200], [260, 230]);
  await expectEngine((e) => [e.params.kind, e.params.seed !== 1, e.orbit.yaw]).toEqual(['asteroid', true, 2]);
  const view = (e) => [e.scene.name, e.params, e.orbit];
  const tuned = await page.evaluate(`(${view})(window.midge)`);

  await switchTo('starfield');
  await reload();
  await switchTo('planet');
  await expectEngine(view).toEqual(tuned);
  await keys('t');
  await page.goBack();
  await expectEngine((e) => e.scene.name).toBe('starfield');
  await page.goBack();
  await expectEngine(view).toEqual(['planet', { ...tuned[1], level: 3 }, tuned[2]]);
  await expect.poll(() => page.url()).toContain('level=3');
  await page.goForward();
  await expectEngine((e) => e.scene.name).toBe('starfield');
});

test('the path and its settings outlast other scenes, a preset, r, Reset and a reload', async () => {
  const site = await visitLightly('starfield');
  const { page, field, type, keys, press, switchTo, reload, expectEngine, expectNote } = site;
  const starfield = await site.saved('Save preset');
  await paste(page, HILL);
  await type('scale', '2');
  await type('friction', '0.05');
  await field('upAxis').selectOption('Z');
  const ride = (e) => [e.params.path?.points[1], e.params.scale, e.params.friction];
  await expectEngine(ride).toEqual([[30, 0, -20], 2, 0.05]);

  await switchTo('swarm');
  await expectEngine((e) => [e.params.mode, e.params.path.points[1]]).toEqual(['stream', [30, 0, -20]]);
  await site.pick(starfield);
  await expect.poll(() => page.url()).toContain('scene=starfield');
  await reload();
  await switchTo('coaster');
  await expectEngine(ride).toEqual([[30, 0, -20], 2, 0.05]);
  expect(await field('upAxis').inputValue()).toBe('Z');

  await keys('r');
  await expectEngine((e) => e.params.seed).not.toBe(1);
  await press('Reset');
  await expectEngine(ride).toEqual([[30, 0, -20], 1, 0.022]);
  await field('upAxis').selectOption('Y');
  await expectEngine((e) => e.params.path.points[1]).toEqual([30, 20, 0]);

  await page.evaluate(() => window.midge.set({ track: 'random' }));
  await expectNote('Undo brings it back');
  await press('Undo');
  await expectEngine(where).toEqual(['coaster', 4]);
});

test('Back and Forward move between opened files, each as it was left', async () => {
  const { page, type, tick, reload, expectEngine } = await visitBlank(COASTER);
  const ride = (e) => [e.params.path?.points.length, e.params.path?.closed, e.params.scale];
  await paste(page, HILL);
  await expectEngine(ride).toEqual([4, false, 1]);
  await type('scale', '2');
  await tick('closed');
  await expectEngine(ride).toEqual([4, true, 2]);
  await paste(page, `${HILL}\n120,0,0`);
  await expectEngine(ride).toEqual([5, false, 1]);
  await reload();

  await page.goBack();
  await expectEngine(ride).toEqual([4, true, 2]);
  await page.goBack();
  await expectEngine(ride).toEqual([undefined, undefined, 1]);
  await page.goForward();
  await expectEngine(ride).toEqual([4, true, 2]);
  await page.goForward();
  await expectEngine(ride).toEqual([5, false, 1]);
});

test('undo reaches a change in another scene, and stays in this one', async () => {
  const { page, keys, switchTo, expectEngine, expectNote } = await visitLightly('starfield');
  await paste(page, HILL);
  await expectEngine(where).toEqual(['coaster', 4]);
  await keys('e');
  await page.mouse.click(...(await pixelOf(page, 1)));
  await keys('Delete');
  await switchTo('swarm');
  await expectEngine(where).toEqual(['swarm', 3]);
  await keys('Control+z');
  await expectEngine(where).toEqual(['swarm', 4]);
  await expectNote('Undid a change made in the coaster');

  // Looking round does not cost what was undone.
  await drag(page, [20, 300], [60, 300]);
  await keys('Control+y');
  await expectEngine((e) => [e.params.path.points.length, e.orbit.yaw]).toEqual([3, expect.closeTo(8)]);
});

test('a jump far back in history, after a reload, finds the latest settings and the speed and moment', async () => {
  const { page, type, press, switchTo, reload, expectEngine } = await visitBlank(
    '?scene=planet&level=2&t=33&speed=0.25',
  );
  for (const scene of ['starfield', 'planet']) await switchTo(scene);
  await type('seed', '777');
  for (const button of ['Gallery', 'Crystal']) await press(button);
  await expect.poll(() => page.url()).toContain('faceted');
  await reload();
  await page.evaluate(() => history.go(-3));
  await expectEngine((e) => [e.params.seed, e.params.shading, e.speed, e.time]).toEqual([
    777,
    'smooth',
    0.25,
    33,
  ]);
});

test('what is being typed goes to its own point and scene, whatever ends the typing', async () => {
  const { page, field, keys, switchTo, expectEngine } = await visitLightly('starfield');
  await paste(page, HILL);
  await expectEngine(where).toEqual(['coaster', 4]);
  await switchTo('swarm');
  await keys('e', ']');
  const third = await pixelOf(page, 2);
  await field('pointX').fill('-1e7');
  await page.mouse.click(...third);
  await expectEngine((e) => e.params.path.points.map(([x]) => x)).toEqual([-1e7, 30, 60, 90]);

  await field('seed').fill('777');
  await page.goBack();
  // The path is now too long for the scale that the coaster had.
  await expectEngine((e) => [e.scene.name, e.params.seed, e.params.scale < 0.001]).toEqual([
    'coaster',
    1,
    true,
  ]);
  await page.goForward();
  await expectEngine((e) => [e.scene.name, e.params.seed]).toEqual(['swarm', 777]);
});

test('a reload that has begun loses none of the changes made while it waits', async () => {
  const { page, keys, switchTo, expectEngine } = await visitBlank('?scene=planet&level=2&t=0');
  await keys('t');
  await switchTo('starfield');
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    addEventListener('beforeunload', () => {
      for (const count of [111, 222]) void window.midge.set({ count });
      dispatchEvent(new Event('pointerup'));
      void window.midge.set({ count: 333 });
    });
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expectEngine((e) => e.params.count).toBe(333);
  await switchTo('planet');
  await expectEngine((e) => e.params.level).toBe(3);
});
