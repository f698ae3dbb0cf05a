import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, minify, type Plugin, type Rolldown } from 'vite';
import { quoteLicences } from './licences.ts';

const ENTRY = 'element.js';

/** Vite would inline the library's Worker. The note is gone from the output, so a user's bundler still copies the file. */
const keepWorkerFile: Plugin = {
  name: 'keep-worker-file',
  enforce: 'pre',
  transform: (code) => code.replace(/new URL\((?="assets\/)/g, '$&/* @vite-ignore */ '),
};

/**
 * Bundles the library's `element.js` again, minified and with every package inside, for pages that have no bundler.
 * Starting from the library's own files saves compiling each shader twice.
 */
export const bundleElement: Plugin = {
  name: 'bundle-element',
  async writeBundle({ dir = '' }, bundle) {
    const shared = new Set<string>();
    const isShared = (id: string): boolean => {
      if (!id.startsWith('./') || !standsAlone(bundle[basename(id)])) return false;
      shared.add(basename(id));
      return true;
    };
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [keepWorkerFile],
      build: {
        outDir: dir,
        emptyOutDir: false,
        copyPublicDir: false,
        lib: { entry: join(dir, ENTRY), formats: ['es'] },
        rolldownOptions: {
          checks: { bundlerTimings: false },
          external: isShared,
          makeAbsoluteExternalsRelative: false,
          // The entry only hands on. No chunk imports it, so `element.js?v=2` does not bring a second core.
          preserveEntrySignatures: 'strict',
          output: {
            entryFileNames: ENTRY,
            chunkFileNames: ({ name }) => `element-${name.replace(/-[\w-]{8}$/, '')}-[hash].js`,
            codeSplitting: { groups: [{ name: 'core', tags: ['$initial'] }] },
            minify: true,
            comments: { legal: true, annotation: false, jsdoc: false },
            postBanner: quoteLicences,
          },
        },
      },
    });
    await Promise.all(Array.from(shared, (name) => minifyInPlace(join(dir, name))));
  },
};

/** Shaders' code is most of the package. It imports nothing, so one copy serves both builds. */
function standsAlone(file?: Rolldown.OutputChunk | Rolldown.OutputAsset): boolean {
  if (file?.type !== 'chunk' || !file.isDynamicEntry) return false;
  return file.imports.length + file.dynamicImports.length === 0;
}

async function minifyInPlace(path: string): Promise<void> {
  const { code } = await minify(path, await readFile(path, 'utf8'), {
    module: true,
    codegen: { legalComments: 'inline' },
  });
  await writeFile(path, code);
}
