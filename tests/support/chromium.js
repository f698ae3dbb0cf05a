import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { installFromApt, onPath } from './system.js';

const SHELL = 'chromium-headless-shell';
const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/** Both back ends on SwiftShader. With fewer flags the WebGPU device is lost on its first canvas frame. */
export const SOFTWARE_FLAGS = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--use-angle=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--enable-unsafe-swiftshader',
];

/** For tests, which are mostly the compiling of shaders. SwiftShader builds a whole pipeline sooner than its parts. */
export const TEST_FLAGS = [
  ...SOFTWARE_FLAGS,
  '--disable-angle-features=supportsGraphicsPipelineLibrary,warmUpPipelineCacheAtLink',
];

/** The path of a Chromium or Chrome, which is installed if there is none. */
export function findChromium() {
  return process.env.CHROME_BIN || onPath(NAMES) || fromApt() || fromPlaywright();
}

/** Chromium without its windows and toolbars, which opens a page sooner. Else the whole browser. */
export function findHeadlessShell() {
  const whole = findChromium();
  return process.env.CHROME_BIN || onPath([SHELL]) || whole;
}

function fromApt() {
  return installFromApt(['chromium', SHELL]) && onPath(NAMES);
}

function fromPlaywright() {
  if (!existsSync(chromium.executablePath())) {
    const cli = join(import.meta.dirname, '../../node_modules/playwright/cli.js');
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  }
  return chromium.executablePath();
}

export function launchChromium(args = SOFTWARE_FLAGS) {
  return chromium.launch({ executablePath: findChromium(), args });
}
