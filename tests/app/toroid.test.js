import { expect, test } from 'vitest';
import { drag, visitBlank } from './harness.js';

test('keys pick views and textures, a preset sets the shape, and the link keeps the view', async () => {
  const { page, field, expectEngine } = await visitBlank('?scene=toroid&segments=16&t=0');
  for (const key of '3x') await page.keyboard.press(key);
  await field('preset').selectOption('gem');
  await expectEngine((e) => [e.params.view, e.orbit.pitch, e.params.texture, e.params.e1]).toEqual([
    'top',
    90,
    'marble',
    2,
  ]);
  await expect.poll(() => page.url()).toContain('e1=2');
  await (await visitBlank(page.url()))
    .expectEngine((e) => [e.params.view, e.orbit.pitch])
    .toEqual(['top', 90]);
  await page.evaluate(() => window.midge.set({ e1: 2.1 }));
  expect(await field('preset').evaluate((menu) => menu.selectedOptions[0].text)).toBe('custom');
});

test('dragging turns and moves the object, and leaves the camera', async () => {
  const { page, expectEngine } = await visitBlank('?scene=toroid&segments=16&t=0&view=front');
  await page.keyboard.press('o');
  await drag(page, [200, 200], [300, 200]);
  await drag(page, [200, 200], [200, 100], 'right');
  await expectEngine((e) => [
    e.params.rotateY,
    e.params.moveY > 1,
    e.params.moveX,
    e.params.view,
    e.orbit.yaw,
  ]).toEqual([30, true, 0, 'front', 0]);
});

test('the flyby has no hidden camera to move, and a move slider keeps the toroid in view', async () => {
  const { page, keys, slider, expectEngine } = await visitBlank('?scene=toroid&segments=16&t=0&view=flyby');
  const orbit = await page.evaluate(() => window.midge.orbit);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, -300);
  await keys('z', 'j', 'f');
  await expectEngine((e) => [e.params.view, e.orbit]).toEqual(['free', orbit]);
  await slider('Move Y').press('End');
  await expectEngine((e) => e.params.moveY).toBe(3);
});
