import { defineConfig } from 'vite';
import { shaders } from './src/vite/index.ts';

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [shaders()],
  build:
    mode === 'library'
      ? {
          outDir: 'dist/lib',
          copyPublicDir: false,
          lib: { entry: { index: 'src/index.ts', scenes: 'src/scenes/index.ts' }, formats: ['es'] },
          rolldownOptions: { external: ['wgpu-matrix'] },
        }
      : {},
}));
