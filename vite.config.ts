import { resolve } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import { compactCoasts } from './src/build/coasts.ts';
import { compressorsWithoutWasm } from './src/build/compressors.ts';
import { gltfTransformForBrowsers } from './src/build/gltf-transform.ts';
import { ENTRIES, library } from './src/build/library.ts';
import { quoteLicences } from './src/build/licences.ts';
import { nagaWithoutAddress } from './src/build/naga.ts';
import { docsPages } from './src/site/index.ts';
import { shaders } from './src/vite/index.ts';

const MODES: Record<string, UserConfig> = {
  library,
  'native-bench': {
    ssr: { noExternal: true, external: ['webgpu'] },
    build: {
      outDir: 'dist/bench',
      copyPublicDir: false,
      ssr: 'tests/bench/native.js',
      rolldownOptions: { output: { entryFileNames: 'midge-bench.mjs', codeSplitting: false } },
    },
  },
};

const SITE: UserConfig = {
  plugins: [shaders(), gltfTransformForBrowsers, compactCoasts, compressorsWithoutWasm, docsPages()],
  // Only as a module can the Worker that reads tracks load each format on first use.
  worker: {
    format: 'es',
    plugins: () => [compressorsWithoutWasm, nagaWithoutAddress],
    rolldownOptions: { output: { postBanner: quoteLicences } },
  },
  build: {
    // The page's own libraries have theirs in a file, so that it loads no more bytes.
    license: { fileName: 'licences.txt' },
    // `default-src 'self'` forbids data URLs.
    assetsInlineLimit: 0,
  },
  // For the examples, which import Midge as its users do.
  resolve: {
    alias: [
      ...Object.entries(ENTRIES).map(([name, path]) => ({
        find: name === 'index' ? /^midge$/ : `midge/${name}`,
        replacement: resolve(path),
      })),
      // Those with no bundler look for a copy of the package beside them.
      ...Object.entries(ENTRIES).map(([name, path]) => ({
        find: new RegExp(`^.*/midge/${name}\\.js$`),
        replacement: resolve(path),
      })),
    ],
  },
};

export default defineConfig(({ mode }) => ({ base: './', plugins: [shaders()], ...(MODES[mode] ?? SITE) }));
