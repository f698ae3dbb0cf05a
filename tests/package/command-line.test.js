import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { paste, visit } from '../app/harness.js';
import { lendDawn, project, readmeCommand, startMidge } from './harness.js';

const [WIDTH, HEIGHT] = [160, 96];
const SIZE = ['--size', `${WIDTH}x${HEIGHT}`];

/** The largest difference, in any channel of any pixel, between two PNGs of one size. */
function compare(page, ...files) {
  return page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (text) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))]),
          );
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.length === b.length
        ? a.reduce((most, byte, i) => Math.max(most, Math.abs(byte - b[i])), 0)
        : 255;
    },
    files.map((file) => file.toString('base64')),
  );
}

const read = (name) => readFileSync(join(project, name));

test('npx finds it, and without Dawn it says what to install', async () => {
  const npx = ['npx', '--offline', '--no', 'midge'];
  expect(await startMidge(process.env, ['render', '?t=1', 'none.png'], npx).ended).toEqual({
    status: 3,
    stdout: '',
    stderr: expect.stringContaining('npm install webgpu'),
  });
});

test('without a 2D canvas, words say what to install', async () => {
  expect(await startMidge(process.env, ['render', '?scene=shapes&text=HI', 'none.png']).ended).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('npm install @napi-rs/canvas'),
  });
});

test('with a 2D canvas, it paints a scale bar over tracks when it is asked to', async () => {
  const canvas = join(project, 'node_modules/@napi-rs');
  symlinkSync(resolve('node_modules/@napi-rs'), canvas, 'junction');
  onTestFinished(() => rmSync(canvas));
  writeFileSync(join(project, 'one.csv'), 'id,t,x,y\na,0,0,0\na,1,9,4');
  const env = lendDawn();
  for (const words of [['bare.png'], ['scale.png', '--scale']]) {
    const { ended } = startMidge(env, [
      'render',
      '?scene=tracks&t=9',
      ...words,
      '--tracks',
      'one.csv',
      ...SIZE,
    ]);
    expect(await ended).toMatchObject({ status: 0 });
  }
  expect(read('scale.png').equals(read('bare.png'))).toBe(false);
});

test('it draws what the page shows, from a link and from a preset', async () => {
  const env = lendDawn();
  const render = async (...words) =>
    expect(await startMidge(env, ['render', ...words, ...SIZE]).ended).toMatchObject({
      status: 0,
      stdout: '',
    });
  const site = { logLevel: 'silent', build: { outDir: join(project, 'page') } };
  await build(site);
  const server = await preview({ ...site, preview: { port: 0 } });
  onTestFinished(() => server.close());

  const link = `${server.resolvedUrls.local[0]}?mode=stream&count=5000&path=closed_0,0,0_30,5,0_30,10,25_-5,0,20&palette=0a2540,ff5a1f&background=ffeedd&camera=40,30,1.5,1,0,0&speed=4&t=3&ui=0`;
  const { page, expectEngine } = await visit(link, { viewport: { width: WIDTH, height: HEIGHT } });
  const shown = async (later = 0) => {
    await page.evaluate((later) => window.midge.renderAt(window.midge.time + later), later);
    return page.screenshot({ style: '#messages { display: none }' });
  };
  await render(link, 'link/', '--seconds', '1', '--fps', '2');
  expect(readdirSync(join(project, 'link'))).toEqual(['frame-0000.png', 'frame-0001.png']);
  // Dawn in Node and Dawn in Chromium may round a colour differently.
  expect(await compare(page, await shown(), read('link/frame-0000.png'))).toBeLessThan(3);
  expect(await compare(page, await shown(), read('link/frame-0001.png'))).toBeGreaterThan(50);
  expect(await compare(page, await shown(2), read('link/frame-0001.png'))).toBeLessThan(3);

  const preset = resolve('tests/fixtures/preset-v2.json');
  await paste(page, readFileSync(preset, 'utf8'));
  await render(preset, 'preset.png');
  await expectEngine((e) => e.time).toBe(3.25);
  expect(await compare(page, await shown(), read('preset.png'))).toBeLessThan(3);
});

test.skipIf(process.platform === 'win32')('Ctrl-C leaves an earlier sequence as it was', async () => {
  mkdirSync(join(project, 'earlier'));
  writeFileSync(join(project, 'earlier/0.png'), 'old');
  const words = ['render', '?count=100', 'earlier/%d.png', '--seconds', '600', ...SIZE];
  const { child, ended } = startMidge(lendDawn(), words);
  await expect.poll(() => readdirSync(join(project, 'earlier')).length).toBeGreaterThan(2);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('Interrupted') });
  expect([readdirSync(join(project, 'earlier')), String(read('earlier/0.png'))]).toEqual([['0.png'], 'old']);
});

test.skipIf(process.platform === 'win32')(
  'a batch of meshes keeps whole files on Ctrl-C, and can be carried on',
  async () => {
    const env = lendDawn();
    const meshes = (...words) =>
      startMidge(env, ['meshes', 'rocks', '--from', 'shard', '--texture-size', '64', ...words]);
    const files = () => readdirSync(join(project, 'rocks'));
    mkdirSync(join(project, 'rocks'));
    const { child, ended } = meshes('--seeds', '1-1000');
    await expect.poll(files, { timeout: 300_000 }).toContain('asteroid-0001.glb');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      status: 130,
      stderr: expect.stringContaining('Making rocks/asteroid-0001.glb, 1 of 1,000'),
    });

    writeFileSync(join(project, 'rocks/asteroid-2000.glb'), 'old');
    const first = read('rocks/asteroid-0001.glb');
    expect(await meshes('--seeds', '1,2000,2001', '--skip-existing').ended).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(String(read('rocks/asteroid-2000.glb'))).toBe('old');
    expect(await meshes('--seeds', '2000,1', '--force', '--quiet').ended).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(read('rocks/asteroid-0001.glb').equals(first)).toBe(true);
    expect(read('rocks/asteroid-2001.glb').length).not.toBe(first.length);
    for (const file of files()) {
      const { issues } = await validateBytes(new Uint8Array(read(`rocks/${file}`)));
      expect([file, issues.numErrors, issues.numWarnings]).toEqual([file, 0, 0]);
    }
  },
);

test('a GPU that keeps being lost gives status 5, one line, and no file', async () => {
  const loseEachDevice = `
      import { globals } from 'webgpu';
      globals.GPUDevice.prototype.createComputePipelineAsync = function () {
        this.destroy();
        return new Promise(() => {});
      };`;
  writeFileSync(join(project, 'lose.js'), loseEachDevice);
  const env = { ...lendDawn(), NODE_OPTIONS: '--import ./lose.js' };
  const { status, stderr } = await startMidge(env, ['render', '?t=1', 'lost.png', ...SIZE]).ended;
  expect([status, stderr.match(/.*GPU was lost.*/g), readdirSync(project).includes('lost.png')]).toEqual([
    5,
    [expect.stringMatching(/^midge: .*Try a smaller/)],
    false,
  ]);
});

// A whole run takes minutes on a software adapter.
test.skipIf(process.platform === 'win32')(
  "the README's stress test starts on Dawn, and Ctrl-C gives no result",
  async () => {
    const { child, written, ended } = startMidge(lendDawn(), [...readmeCommand('stress'), '--json']);
    await expect.poll(() => written.stderr).toMatch(/^ +0% .* Warming up\.\n/m);
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, stdout: '', stderr: expect.stringContaining('Interrupted') });
  },
);
