import { extname } from 'node:path';
import type { Plugin } from 'vite';
import { listDocsFiles } from './files.ts';

/** What the dev server must make. It finds the images by itself. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
};

/** Publishes the README and the docs as pages under `docs/`, so that the app can link to them wherever it is hosted. */
export function docsPages(): Plugin {
  let root = '';

  return {
    name: 'midge-docs',
    configResolved(config) {
      root = config.root;
    },
    configureServer({ middlewares, config: { base } }) {
      middlewares.use((request, response, next) => {
        const [address] = (request.url ?? '').split('?');
        if (!address.startsWith(`${base}docs/`)) return next();
        const path = address.slice(base.length).replace(/\/$/, '/index.html');
        const type = CONTENT_TYPES[extname(path)];
        // Listed anew each time, so that a reload shows an edit or a new page.
        const make = type && listDocsFiles(root).get(path);
        if (!make) return next();
        response.setHeader('Content-Type', type);
        response.end(make());
      });
    },
    generateBundle() {
      for (const [fileName, make] of listDocsFiles(root))
        this.emitFile({ type: 'asset', fileName, source: make() });
    },
  };
}
