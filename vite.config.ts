import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { docsPages } from './src/site/index.ts';
import { shaders } from './src/vite/index.ts';

const { dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const PACKAGES = { ...dependencies, ...peerDependencies };

const ENTRIES = {
  index: 'src/index.ts',
  scenes: 'src/scenes/index.ts',
  panel: 'src/panel/index.ts',
  stress: 'src/stress/index.ts',
  maplibre: 'src/adapters/maplibre/index.ts',
  vite: 'src/vite/index.ts',
  cli: 'src/cli/index.ts',
  // A file for each scene lets a bundler leave out those that are not used.
  ...Object.fromEntries(
    readdirSync('src/scenes', { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [name, `src/scenes/${name}/index.ts`]),
  ),
};

/** npm sets this bit only when it links the command, and in a clone that link outlives a build. */
const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir = '' }) => chmodSync(resolve(dir, 'cli.js'), 0o755),
};

function quoteLicences(modules: readonly string[]): string {
  const folders = new Set(modules.flatMap((id) => /^.*node_modules.(?:@[^\\/]+.)?[^\\/]+/.exec(id) ?? []));
  const notices = Array.from(folders, (folder) => {
    const read = (name: string): string => readFileSync(resolve(folder, name), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} (${license})`, ...files.map(read)].join('\n\n');
  });
  return `/*!\n${notices.join('\n\n').replaceAll('*/', '* /')}\n*/`;
}

const MODES: Record<string, UserConfig> = {
  library: {
    plugins: [shaders(), executableCommand],
    // One file with its libraries inside, so that any bundler need only copy it.
    worker: { rolldownOptions: { output: { postBanner: ({ moduleIds }) => quoteLicences(moduleIds) } } },
    build: {
      outDir: 'dist/lib',
      copyPublicDir: false,
      lib: { entry: ENTRIES, formats: ['es'] },
      // A user's own bundler minifies, and shakes out more from plain code.
      minify: false,
      rolldownOptions: {
        external: (id) =>
          id.startsWith('node:') || Object.hasOwn(PACKAGES, /^(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? ''),
        output: {
          // One file for all that `midge` loads at once. Cut up by entry, it costs a page more bytes.
          codeSplitting: { groups: [{ name: 'core', test: /[\\/]src[\\/]index\.ts$/ }] },
          chunkFileNames: ({ name }) => `${name.includes('midge-binding') ? 'bindings' : name}-[hash].js`,
        },
      },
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

const SITE: UserConfig = {
  plugins: [shaders(), docsPages()],
  // Only as a module can the Worker that reads tracks load each format on first use.
  worker: { format: 'es' },
  // glTF Transform names Node's modules, in code that the page never reaches.
  build: { rolldownOptions: { external: /^node:/ } },
  // For the examples, which import Midge as its users do.
  resolve: {
    alias: [
      { find: /^midge$/, replacement: resolve(ENTRIES.index) },
      { find: 'midge/maplibre', replacement: resolve(ENTRIES.maplibre) },
    ],
  },
};

export default defineConfig(({ mode }) => ({ base: './', plugins: [shaders()], ...(MODES[mode] ?? SITE) }));
