import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { type Compiled, compileCloud, compileCurves, compileShader } from '../compiler/compile.ts';
import { Syntax } from '../compiler/syntax.ts';
import { errorMessage } from '../gpu/errors.ts';
import type { Verb } from '../gpu/shader.ts';
import { DiskCache } from './cache.ts';
import { COMPILER_VERSION } from './compiler-version.ts';
import { GENERATED_MODULE, ShaderModules } from './modules.ts';
import { SourceFiles } from './sources.ts';

const SHADER_IMPORT =
  /^(.+\.wgsl)\?((?:\w+&)*)(cloud|curves|kernel|reader|draw|pass|lines|compute|constants)$/;

/**
 * Turns `import shader from './file.wgsl?verb'` into a `Shader` for both back ends, at build time. Conditions
 * for `@if` go before the verb, as in `?FAST&draw`. With `?constants` a file exports its numbers.
 */
export function shaders(): Plugin {
  const modules = new ShaderModules();
  let root = '';
  let cache: DiskCache;

  return {
    name: 'midge-shaders',
    enforce: 'pre',
    // Workers are bundled apart, with plugins of their own.
    config: () => ({ worker: { plugins: () => [shaders()] } }),
    configResolved(config) {
      root = config.root;
      cache = new DiskCache(findCacheFolder(config.cacheDir));
      modules.sharesBindings = config.command === 'build';
    },
    resolveId: { filter: { id: GENERATED_MODULE }, handler: (id) => (modules.generated.has(id) ? id : null) },
    load: {
      filter: { id: [GENERATED_MODULE, SHADER_IMPORT] },
      async handler(id) {
        const generated = modules.generated.get(id);
        if (generated) return { code: generated, moduleType: 'js' };
        const [, path, conditionNames, verb] = SHADER_IMPORT.exec(id) ?? [];
        if (!path) return null;

        const files = new SourceFiles(path, root);
        for (const watched of files.paths.values()) this.addWatchFile(watched);
        try {
          if (verb === 'constants') return { code: exportConstants(files), moduleType: 'js' };
          const shader = await cache.get(
            id,
            [COMPILER_VERSION, files.file, JSON.stringify(files.sources)],
            () => compile(files, verb as Verb, conditionNames.split('&').filter(Boolean)),
          );
          return {
            code: await modules.write(basename(path, '.wgsl'), shader, files.label),
            moduleType: 'js',
          };
        } catch (error) {
          throw new Error(files.withPaths(errorMessage(error)));
        }
      },
    },
  };
}

/** Vitest gives each of its projects a cache of its own inside Vite's, and all of them can share this one. */
function findCacheFolder(viteCache: string): string {
  return join(viteCache.replace(/(?<=node_modules.)\.vite\b.*/, '.cache'), 'midge');
}

function compile(
  { sources, file }: SourceFiles,
  verb: Verb,
  conditionNames: readonly string[],
): Promise<Compiled | Record<string, Compiled>> {
  const request = {
    sources,
    file,
    conditions: Object.fromEntries(conditionNames.map((name) => [name, true])),
  };
  if (verb === 'curves') return compileCurves(request);
  return verb === 'cloud' ? compileCloud(request) : compileShader(request, verb);
}

function exportConstants({ sources, file }: SourceFiles): string {
  const constants = new Syntax(sources[file], file).numericConstants();
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${value};\n`)
    .join('');
}
