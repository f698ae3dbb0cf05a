import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { shaders } from '../src/vite/index.ts';
import { findHeadlessShell, TEST_FLAGS } from './support/chromium.js';

const root = fileURLToPath(new URL('..', import.meta.url));
process.env.CHROME_BIN = findHeadlessShell();

// A browser compiles shaders on one thread, so two browsers run side by side, each on one file at a time.
const slow = {
  // Only to end a hang. The longest test takes two minutes on two cores, and must pass on a slower machine too.
  testTimeout: 600_000,
  hookTimeout: 600_000,
  fileParallelism: false,
  // The files share their modules, and with those the browser and the shaders that it has compiled.
  isolate: false,
  expect: { poll: { timeout: 30_000 } },
};

// On two cores Vitest runs one unit file at a time, so by themselves they would leave a core idle.
const unitGroup = availableParallelism() > 2 ? 0 : 1;

const unit = {
  setupFiles: ['tests/support/seeded.js', 'tests/unit/setup.js'],
  testTimeout: slow.testTimeout,
};

/** These replace modules or add globals, and so cannot share a process with other files. */
const ISOLATED = ['command-line', 'gallery', 'link', 'shader-cache'].map(
  (name) => `tests/unit/${name}.test.js`,
);

const project = (name, groupOrder, test) => ({
  root,
  plugins: [shaders()],
  optimizeDeps: {
    include: [
      'fast-check',
      'wgpu-matrix',
      'mediabunny',
      '@gltf-transform/core',
      'gltf-validator',
      'culori',
      'tweakpane',
      'topojson-client',
      'maplibre-gl',
      'three',
      'three/webgpu',
      'three/addons/libs/mikktspace.module.js',
      'three/addons/loaders/GLTFLoader.js',
      'three/addons/utils/BufferGeometryUtils.js',
      'crc-32',
      'image-meta',
      'udsv',
      'saxes',
      'fflate',
      'hyparquet',
      'hyparquet-compressors',
      '@uwdata/flechette',
      '@uwdata/wk-geojson',
      'lz4js',
      'client-zip',
      'naga-wasm',
      'wesl/core',
      'wgsl_reflect/wgsl_reflect.module.js',
    ],
  },
  test: { name, include: [`tests/${name}/*.test.js`], sequence: { groupOrder }, ...test },
});

export default defineConfig({
  root,
  test: {
    projects: [
      project('unit', unitGroup, { ...unit, exclude: ISOLATED, isolate: false }),
      project('unit-isolated', unitGroup, { ...unit, include: ISOLATED }),
      project('gpu', 1, {
        ...slow,
        setupFiles: ['tests/support/seeded.js', 'tests/gpu/setup.js'],
        browser: {
          enabled: true,
          headless: true,
          screenshotFailures: false,
          provider: playwright({
            launchOptions: { executablePath: process.env.CHROME_BIN, args: TEST_FLAGS },
          }),
          instances: [{ browser: 'chromium' }],
        },
      }),
      project('app', 1, { ...slow, globalSetup: 'tests/app/serve.js' }),
      project('package', 1, { ...slow, globalSetup: 'tests/package/folder.js' }),
    ],
  },
});
