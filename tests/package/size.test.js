import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { BACKENDS } from '../app/harness.js';
import { buildSite, expectToDraw, writeReadmeSite, writeSite } from './harness.js';

test("the README's lines build with no plugin, and draw in 70 kB on WebGPU and 95 kB on WebGL2", async () => {
  const readme = writeReadmeSite();
  await buildSite(readme, { configFile: false });
  const kilobytes = (text) => gzipSync(text).length / 1000;
  const sizes = {};
  for (const backend of BACKENDS) {
    const before = backend === 'webgl2' ? () => delete Navigator.prototype.gpu : undefined;
    const { page, expectEngine } = await expectToDraw(readme, { before });
    await expectEngine((e) => e.backend).toBe(backend);
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .filter((url) => !url.endsWith('favicon.ico')),
    );
    const scripts = fetched.map((url) => readFileSync(join(readme, 'dist', new URL(url).pathname), 'utf8'));
    sizes[backend] = scripts.reduce((sum, code) => sum + kilobytes(code), 0);
    const code = scripts.join('\n');
    for (const unwanted of [
      'tp-rotv',
      'scenes/coaster',
      'scenes/toroid',
      'scenes/starfield',
      'VideoEncoder',
      'glTF',
    ])
      expect(code).not.toContain(unwanted);
    for (const sign of ['#version 300 es', 'fenceSync'])
      expect(code.includes(sign)).toBe(backend === 'webgl2');
    await page.close();
  }

  const peer = writeSite('peer', {
    'main.ts': ['three-peer', 'three-splines']
      .map(
        (name, i) =>
          `import * as m${i} from '${pathToFileURL(`tests/bench/${name}.js`)}';\nwindow.m${i} = m${i};`,
      )
      .join('\n'),
  });
  const three = kilobytes(
    await buildSite(peer, { configFile: false, build: { chunkSizeWarningLimit: Infinity } }),
  );
  console.log(
    `Gzipped: Midge ${sizes.webgpu.toFixed(1)} kB on WebGPU and ${sizes.webgl2.toFixed(1)} kB on WebGL2, three.js ${three.toFixed(1)} kB.`,
  );
  expect(sizes.webgpu).toBeLessThan(70);
  expect(sizes.webgl2).toBeLessThan(95);
});
