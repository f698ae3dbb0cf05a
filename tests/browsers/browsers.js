// Opens a page in each browser, with software rendering. `open` gives `{ exited, close }`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../support/chromium.js';
import { locate } from './install.js';

const DISPLAY_PACKAGES = ['xvfb', 'libgl1-mesa-dri', 'libegl1'];

export const CHROMIUM = { name: 'chromium', open: openChromium };

export const BROWSERS = [
  {
    name: 'firefox',
    backends: ['webgpu', 'webgl2'],
    packages: [...DISPLAY_PACKAGES, 'firefox-esr', 'mesa-vulkan-drivers'],
    open: openFirefox,
  },
  {
    name: 'webkit',
    backends: ['webgl2'],
    packages: [...DISPLAY_PACKAGES, 'webkit2gtk-driver'],
    open: openWebkit,
  },
];

async function openChromium(url) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  const exited = new Promise((resolve) => page.on('crash', resolve).on('close', resolve));
  page.goto(url.href).catch(() => page.close());
  return { exited, close: () => browser.close() };
}

function openFirefox(url) {
  const preferences = {
    'dom.webgpu.enabled': true,
    'gfx.webgpu.ignore-blocklist': true,
    'webgl.force-enabled': true,
    // It would add noise to what is read from a canvas.
    'privacy.baselineFingerprintingProtection': false,
    // A welcome would cover the page, and slow its timers.
    'browser.aboutwelcome.enabled': false,
    'browser.preonboarding.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    // A new profile calls many services. With the test's own server as its proxy, it reaches none.
    'network.proxy.type': 1,
    'network.proxy.http': url.hostname,
    'network.proxy.http_port': Number(url.port),
    'network.proxy.ssl': url.hostname,
    'network.proxy.ssl_port': Number(url.port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.connectivity-service.enabled': false,
  };
  return openOnDisplay(locate('firefox-esr'), (home) => {
    const lines = Object.entries(preferences).map(
      ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
    );
    writeFileSync(join(home, 'user.js'), lines.join(''));
    return ['--no-remote', '--profile', home, url.href];
  });
}

function openWebkit(url) {
  return openOnDisplay(locate('webkit2gtk-driver'), () => [url.href]);
}

/** Runs a browser on a display and in a home folder of its own. `prepare` gives its arguments. */
async function openOnDisplay(command, prepare) {
  const display = start(locate('xvfb'), [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x800x24',
    '-nolisten',
    'tcp',
  ]);
  const [number] = await Promise.race([once(display.output, 'data'), display.exited.then(() => [])]);
  if (!number) throw new Error('Xvfb did not start.');
  const home = mkdtempSync(join(tmpdir(), 'midge-browser-'));
  const browser = start(command, prepare(home), {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${String(number).trim()}`,
    // With LANG=C, WebKit gives a language tag that Intl refuses.
    LANG: 'en_US.UTF-8',
    LIBGL_ALWAYS_SOFTWARE: '1',
    VK_ICD_FILENAMES: locate('mesa-vulkan-drivers'),
    MOZ_CRASHREPORTER_DISABLE: '1',
  });
  const close = async () => {
    await browser.stop();
    await display.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { exited: browser.exited, close };
}

function start(command, words, env) {
  const child = spawn(command, words, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
  const stop = async () => {
    child.kill();
    const timer = setTimeout(() => child.kill('SIGKILL'), 5000);
    await exited;
    clearTimeout(timer);
    child.stdout.destroy();
  };
  return { output: child.stdout.resume(), exited, stop };
}
