// The README's lines, as a user would run them. size.test.js runs its swarm, and command-line.test.js its stress test.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { visit } from '../app/harness.js';
import { chunks } from '../support/reference.js';
import { buildSite, lendDawn, open, project, readmeCommand, startMidge, writeUsesSite } from './harness.js';
import { host } from './static-host.js';

const STILL = { reducedMotion: 'reduce', viewport: { width: 240, height: 150 } };
let root;

beforeAll(async () => {
  root = writeUsesSite();
  const input = ['tracks', 'spline', 'code'].map((name) => join(root, `${name}.html`));
  await buildSite(root, { configFile: false, build: { rolldownOptions: { input } } });
});

const positionsAt = (page, time) =>
  page.evaluate(async (time) => {
    window.midge.time = time;
    return [...(await window.midge.read('positions'))];
  }, time);

test('the tracks of a file are played', async () => {
  const { expectEngine } = await open(root, STILL, 'tracks.html');
  await expectEngine(async (e) => [e.params.data.ids, [...(await e.read('alive'))]]).toEqual([
    ['a', 'b'],
    [1, 1],
  ]);
});

test("the spline's marker starts at its first point, under an overlay", async () => {
  const { page } = await open(root, STILL, 'spline.html');
  const first = await page.evaluate(async () => [...(await window.midge.read('controlPoints'))].slice(0, 3));
  expect(await positionsAt(page, 0)).toEqual(first.map((value) => expect.closeTo(value, 5)));
  await expect.poll(() => page.locator('canvas').count()).toBe(2);
});

test('the WGSL makes a ring', async () => {
  const { page } = await open(root, STILL, 'code.html');
  const offRing = chunks(await positionsAt(page, 1), 3).map(([x, , z]) => Math.abs(Math.hypot(x, z) - 1));
  expect([offRing.length, Math.max(...offRing) < 0.08]).toEqual([1000, true]);
});

test('the tag shows its words', async () => {
  const [, html] = /```html\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
  const folders = { '/lib/': join(project, 'node_modules/midge/dist/lib') };
  const { origin } = await host({ files: { '/index.html': `<!doctype html>${html}` }, folders });
  const { page } = await visit(origin, { ...STILL, starts: false });
  const shown = await page.evaluate(async () => {
    const engine = await document.querySelector('midge-view').ready;
    await engine.renderAt(0);
    const hits = await engine.read('hits');
    return [engine.details.shapes.map(({ name }) => name), hits.reduce((sum, count) => sum + count)];
  });
  expect(shown).toEqual([['ONE', 'TWO'], 1e6]);
});

test('the command writes two sound rocks', async () => {
  const folder = join(project, 'rocks');
  rmSync(folder, { recursive: true, force: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  expect(await startMidge(lendDawn(), readmeCommand('meshes')).ended).toMatchObject({ status: 0 });
  const reports = readdirSync(folder).map((file) =>
    validateBytes(new Uint8Array(readFileSync(join(folder, file)))),
  );
  expect((await Promise.all(reports)).map(({ issues }) => issues.numErrors)).toEqual([0, 0]);
});
