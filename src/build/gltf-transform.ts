import type { Plugin } from 'vite';

const EMPTY_MODULE = '\0no-node-module';

/**
 * glTF Transform's `NodeIO`, which Midge never uses, imports `node:fs` and `node:path`. Its `browser` field is meant to
 * leave them out, but names them without the prefix. This does what that field means.
 */
export const gltfTransformForBrowsers: Plugin = {
  name: 'gltf-transform-for-browsers',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^node:/ },
    handler: (_, importer) => (importer?.includes('@gltf-transform') ? EMPTY_MODULE : null),
  },
  load: { filter: { id: new RegExp(`^${EMPTY_MODULE}$`) }, handler: () => 'export {};' },
};
