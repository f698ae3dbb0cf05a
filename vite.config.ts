import { defineConfig, type UserConfig } from 'vite';
import { shaders } from './src/vite/index.ts';

const MODES: Record<string, UserConfig> = {
  library: {
    build: {
      outDir: 'dist/lib',
      copyPublicDir: false,
      lib: { entry: { index: 'src/index.ts', scenes: 'src/scenes/index.ts' }, formats: ['es'] },
      rolldownOptions: { external: ['wgpu-matrix', 'papaparse'] },
    },
  },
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

export default defineConfig(({ mode }) => ({ base: './', plugins: [shaders()], ...MODES[mode] }));
