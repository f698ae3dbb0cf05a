import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { COMPILER_VERSION } from '../vite/compiler-version.ts';
import { hash } from '../vite/hash.ts';
import { shaders } from '../vite/index.ts';
import { compactCoasts } from './coasts.ts';
import { compressorsWithoutWasm } from './compressors.ts';
import { bundleElement } from './element.ts';
import { quoteLicences } from './licences.ts';
import { bundleNaga, nagaWithoutAddress } from './naga.ts';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What users install. Any other package that the library imports is bundled into it. */
const INSTALLED = { ...dependencies, ...peerDependencies };

/** The files in `dist/lib` that `exports` and `bin` name, and their sources. */
export const ENTRIES = {
  index: 'src/index.ts',
  scenes: 'src/scenes/index.ts',
  panel: 'src/panel/index.ts',
  stress: 'src/stress/index.ts',
  maplibre: 'src/adapters/maplibre/index.ts',
  element: 'src/element/index.ts',
  three: 'src/adapters/three/index.ts',
  compiler: 'src/compiler/index.ts',
  vite: 'src/vite/index.ts',
  cli: 'src/cli/index.ts',
};

/** A file for each scene lets a bundler leave out those that are not used. */
const SCENES = Object.fromEntries(
  readdirSync('src/scenes', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => [name, `src/scenes/${name}/index.ts`]),
);

/** Changes with any source, and so with any shader's code. */
const SOURCES_HASH = hash([
  COMPILER_VERSION,
  ...['src', 'wgsl'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(ts|wgsl)$/.test(name))
      .sort()
      .map((name) => readFileSync(join(folder, name))),
  ),
]).slice(0, 8);

/** A page fetches the names of all its scene's shaders. With one hash among them, those compress. */
function nameChunk(name: string): string {
  if (/-(wgsl|glsl)$/.test(name)) return `${name}-${SOURCES_HASH}.js`;
  return `${name.includes('midge-binding') ? 'bindings' : name}-[hash].js`;
}

/** npm sets this bit only when it links the command, and in a clone that link outlives a build. */
const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir = '' }) => chmodSync(resolve(dir, 'cli.js'), 0o755),
};

export const library: UserConfig = {
  plugins: [shaders(), bundleNaga(), compactCoasts, compressorsWithoutWasm, executableCommand, bundleElement],
  // One file with its libraries inside, so that any bundler need only copy it.
  worker: {
    plugins: () => [compressorsWithoutWasm, nagaWithoutAddress],
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: { minify: true, postBanner: quoteLicences },
    },
  },
  build: {
    outDir: 'dist/lib',
    copyPublicDir: false,
    lib: { entry: { ...ENTRIES, ...SCENES }, formats: ['es'] },
    // A user's own bundler minifies, and shakes out more from plain code.
    minify: false,
    rolldownOptions: {
      // Most of this build is the compiling of shaders, as it should be.
      checks: { bundlerTimings: false },
      external: (id) =>
        id.startsWith('node:') || Object.hasOwn(INSTALLED, /^(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? ''),
      output: {
        // One file for all that `midge` loads at once. Cut up by entry, it costs a page more bytes.
        codeSplitting: { groups: [{ name: 'core', test: /[\\/]src[\\/]index\.ts$/ }] },
        chunkFileNames: ({ name }) => nameChunk(name),
        postBanner: quoteLicences,
      },
    },
  },
};
