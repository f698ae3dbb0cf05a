import { cpus } from 'node:os';
import { createServer } from 'vite';
import { launchChromium, SOFTWARE_FLAGS } from '../support/chromium.js';
import { readDeckBundle } from './deck-bundle.js';
import { exposeMemory } from './memory.js';
import { readOptions } from './options.js';

const HARDWARE_FLAGS = ['--enable-unsafe-webgpu', '--enable-gpu', '--ignore-gpu-blocklist'];
if (process.platform === 'linux') HARDWARE_FLAGS.push('--enable-features=Vulkan', '--use-angle=vulkan');

async function openPage(url, flags) {
  const browser = await launchChromium(flags);
  const page = await browser.newPage();
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.exposeFunction('printLine', console.log);
  await page.exposeFunction('readDeckBundle', readDeckBundle);
  await exposeMemory(browser, page);
  await page.goto(url);
  return { browser, page };
}

const options = readOptions();
const server = await createServer({
  logLevel: 'warn',
  cacheDir: 'node_modules/.vite-bench',
  optimizeDeps: { entries: ['tests/bench/index.html'] },
  server: { port: 0, hmr: false },
});
await server.listen();
const url = `${server.resolvedUrls.local[0]}tests/bench/index.html`;
let { browser, page } = await openPage(url, HARDWARE_FLAGS);
try {
  const hasGpu = await page.evaluate(
    async () => (await navigator.gpu?.requestAdapter())?.info.isFallbackAdapter === false,
  );
  console.log(
    `Chromium ${browser.version()}, ${hasGpu ? 'on the GPU' : 'software rendering'}, ${cpus().length} ${process.arch} cores.`,
  );
  // Each gets a browser of its own, so that none inherits what another left behind.
  for (const only of await page.evaluate((only) => window.listSuites(only), options.only)) {
    await browser.close();
    ({ browser, page } = await openPage(url, hasGpu ? HARDWARE_FLAGS : SOFTWARE_FLAGS));
    await page.evaluate((options) => window.runBench(options), { ...options, only });
  }
} finally {
  await browser.close();
  await server.close();
}
