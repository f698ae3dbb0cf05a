import type { Plugin } from 'vite';

/**
 * Importing hyparquet-compressors compiles WebAssembly, which a Content Security Policy may forbid. Midge does not use
 * that part, so this lets the bundler drop it.
 */
export const compressorsWithoutWasm: Plugin = {
  name: 'compressors-without-wasm',
  transform: {
    filter: { id: /hyparquet-compressors[\\/]src[\\/]compressors\.js$/ },
    handler: (code) => ({ code, map: null, moduleSideEffects: false }),
  },
};
