import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import releasedHits from '../fixtures/released/tutorial-hits.json';
import {
  buildSite,
  copySite,
  EXPOSE,
  expectToDraw,
  tutorial,
  writeSite,
  writeTutorialSite,
} from './harness.js';

test("the first release's tutorial builds unchanged, and puts its markers where it did", async () => {
  const root = copySite('released', 'tests/fixtures/released/tutorial');
  appendFileSync(join(root, 'main.ts'), EXPOSE);
  await buildSite(root);
  const { page } = await expectToDraw(root, { reducedMotion: 'reduce' });
  const hits = await page.evaluate(async ({ time, width, cell, hits: { length } }) => {
    await window.midge.renderAt(time);
    const sums = new Array(length).fill(0);
    for (const [pixel, count] of (await window.midge.read('hits')).entries())
      sums[Math.floor(pixel / width / cell) * (width / cell) + Math.floor((pixel % width) / cell)] += count;
    return sums;
  }, releasedHits);
  // Another processor may round a few of the million into the next cell.
  expect(hits.reduce((sum, count, i) => sum + Math.abs(count - releasedHits.hits[i]), 0)).toBeLessThan(100);
});

test("the tutorial's scene draws on both back ends, with a panel and export", async () => {
  const root = writeTutorialSite();
  await buildSite(root);
  const { page, field, expectEngine } = await expectToDraw(root, { reducedMotion: 'reduce' });
  await expectEngine((e) => [e.playing, e.time, e.backend]).toEqual([false, 0, 'webgpu']);
  await field('backend').selectOption('webgl2');
  await field('arms').fill('99');
  await field('arms').press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('arms must be a whole number from 1 to 12');
  await expectEngine(async (e) => [
    e.backend,
    (await e.read('hits')).reduce((sum, hits) => sum + hits),
  ]).toEqual(['webgl2', 1e6]);
  await expectEngine(
    async (e) => (await e.read('positions', { first: 999_998 })).map(Math.abs).filter(Boolean).length,
  ).toBe(6);
  await expectEngine(async (e) => (await e.export('png', { width: 64 })).type).toBe('image/png');
});

test.each([
  ['a wrong type', 'random.x * random.x;', 'random.x * index;'],
  ['an unknown name', 'random.x * random.x;', 'random.x * rondam.x;'],
  ['bad syntax', 'random.x * random.x;', 'random.x * * ;'],
])("%s names the user's file and line", async (_, right, wrong) => {
  const line = tutorial['galaxy.wgsl'].split('\n').findIndex((text) => text.includes(right)) + 1;
  const root = writeSite('mistake', {
    ...tutorial,
    'galaxy.wgsl': tutorial['galaxy.wgsl'].replace(right, wrong),
  });
  await expect(buildSite(root)).rejects.toThrow(`${join(root, 'galaxy.wgsl')}:${line}:`);
});
