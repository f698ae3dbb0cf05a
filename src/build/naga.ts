import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const WASM = 'naga_bg.wasm';
const ADDRESS_MODULE = '\0naga-address';

/**
 * Puts naga-wasm into the library, with its WebAssembly as a file. It runs on every Node that Midge does, but declares
 * Node 24, so as a dependency it would stop strict installs.
 */
export function bundleNaga(): Plugin {
  let wasmFile = '';
  return {
    name: 'bundle-naga',
    enforce: 'pre',
    buildStart() {
      const source = readFileSync(new URL(import.meta.resolve(`naga-wasm/${WASM}`)));
      wasmFile = this.emitFile({ type: 'asset', fileName: `wasm/${WASM}`, source });
    },
    // Outside the Worker only the shader plugin runs naga, so it is the entry for Node that is wanted.
    resolveId: {
      filter: { id: /^naga-wasm(?:$|\/.*\?url$)/ },
      handler: (id) => (id.endsWith('?url') ? ADDRESS_MODULE : fileURLToPath(import.meta.resolve(id))),
    },
    // In a library Vite would inline the file, both for `?url` and for a `new URL` that it is not told to leave alone.
    load: {
      filter: { id: new RegExp(`^${ADDRESS_MODULE}$`) },
      handler: () => `export default import.meta.ROLLUP_FILE_URL_${wasmFile};`,
    },
    transform: {
      filter: { id: /naga-wasm/ },
      handler: (code) => code.replace(/new URL\((?=['"])/g, '$&/* @vite-ignore */ '),
    },
  };
}

/** The compiler's Worker is told where the WebAssembly is, so it needs neither an address nor a copy of its own. */
export const nagaWithoutAddress: Plugin = {
  name: 'naga-without-address',
  enforce: 'pre',
  transform: {
    filter: { id: /naga-wasm/ },
    handler: (code) => code.replace(`new URL('${WASM}', import.meta.url)`, 'undefined'),
  },
};
