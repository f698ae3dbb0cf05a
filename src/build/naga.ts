import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const WASM = 'naga_bg.wasm';

/**
 * Puts naga-wasm into the library, with its WebAssembly as a file. It runs on every Node that Midge does, but declares
 * Node 24, so as a dependency it would stop strict installs.
 */
export const bundleNaga: Plugin = {
  name: 'bundle-naga',
  enforce: 'pre',
  // Only the shader plugin loads it, so it is the entry for Node that is wanted.
  resolveId: { filter: { id: /^naga-wasm$/ }, handler: (id) => fileURLToPath(import.meta.resolve(id)) },
  // Vite would inline the file that such a URL names, unless told to leave the URL alone.
  transform: {
    filter: { id: /naga-wasm/ },
    handler: (code) => code.replace(/new URL\((?=['"])/g, '$&/* @vite-ignore */ '),
  },
  buildStart() {
    const source = readFileSync(new URL(import.meta.resolve(`naga-wasm/${WASM}`)));
    this.emitFile({ type: 'asset', fileName: `wasm/${WASM}`, source });
  },
};
