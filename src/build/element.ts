import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, minify, type Plugin, type Rolldown } from 'vite';
import { quoteLicences } from './licences.ts';

const ENTRY = 'element.js';
const BANNER = /^\/\*!.*?\*\//s;

/** Vite would inline the library's Workers and WebAssembly. The note is minified away, so a user's bundler still copies them. */
const keepAssetFiles: Plugin = {
  name: 'keep-asset-files',
  enforce: 'pre',
  transform: (code) => code.replace(/new URL\((?="(?:assets|wasm)\/)/g, '$&/* @vite-ignore */ '),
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
      if (!id.startsWith('./') || !standsAlone(findChunk(bundle, id))) return false;
      shared.add(basename(id));
      return true;
    };
    // What the library has bundled already, it has named at the top of that file.
    const passOnLicences = ({ moduleIds }: { moduleIds: readonly string[] }): string =>
      moduleIds.map((id) => BANNER.exec(findChunk(bundle, id)?.code ?? '')?.[0] ?? '').join('');
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [keepAssetFiles],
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
            comments: false,
            postBanner: (chunk) => passOnLicences(chunk) + quoteLicences(chunk),
          },
        },
      },
    });
    await Promise.all(Array.from(shared, (name) => minifyInPlace(join(dir, name))));
  },
};

/** Shaders' code is most of the package. It imports nothing, so one copy serves both builds. */
function standsAlone(chunk?: Rolldown.OutputChunk): boolean {
  if (!chunk?.isDynamicEntry || BANNER.test(chunk.code)) return false;
  return chunk.imports.length + chunk.dynamicImports.length === 0;
}

function findChunk(bundle: Rolldown.OutputBundle, path: string): Rolldown.OutputChunk | undefined {
  const file = bundle[basename(path)];
  return file?.type === 'chunk' ? file : undefined;
}

async function minifyInPlace(path: string): Promise<void> {
  const { code } = await minify(path, await readFile(path, 'utf8'), { module: true });
  await writeFile(path, code);
}
