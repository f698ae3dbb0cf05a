import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { compileFile } from '../compiler/compile.ts';
import { labelVariants } from '../compiler/label.ts';
import { ShaderError } from '../compiler/shader-error.ts';
import { Syntax } from '../compiler/syntax.ts';
import type { Verb } from '../gpu/shader.ts';
import { ShaderCache } from './cache.ts';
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
  let cache: ShaderCache;

  return {
    name: 'midge-shaders',
    enforce: 'pre',
    // Workers are bundled apart, with plugins of their own.
    config: () => ({ worker: { plugins: () => [shaders()] } }),
    configResolved(config) {
      root = config.root;
      cache = new ShaderCache(findCacheFolder(config.cacheDir));
      modules.sharesBindings = config.command === 'build';
    },
    resolveId: { filter: { id: GENERATED_MODULE }, handler: (id) => (modules.generated.has(id) ? id : null) },
    load: {
      filter: { id: [GENERATED_MODULE, SHADER_IMPORT] },
      handler(id) {
        const generated = modules.generated.get(id);
        if (generated) return { code: generated, moduleType: 'js' };
        const [, path, conditionNames, verb] = SHADER_IMPORT.exec(id) ?? [];
        if (!path) return null;

        const files = new SourceFiles(path, root);
        const watch = (names: readonly string[]): void => {
          for (const name of new Set(names)) this.addWatchFile(files.paths.get(name) as string);
        };
        try {
          watch([files.file]);
          if (verb === 'constants') return { code: exportConstants(files), moduleType: 'js' };
          const names = conditionNames.split('&').filter(Boolean);
          const conditions = Object.fromEntries(names.map((name) => [name, true]));
          const { sources, file } = files;
          const variants = cache.get(id, files, () =>
            compileFile({ sources, file, conditions }, verb as Verb),
          );
          watch(Object.values(variants).flatMap((shader) => shader.files));
          const code = modules.write(basename(path, '.wgsl'), labelVariants(variants, files.label));
          return { code, moduleType: 'js' };
        } catch (error) {
          // Any of them may be what gets mended.
          watch([...files.paths.keys()]);
          throw error instanceof ShaderError ? files.locate(error) : error;
        }
      },
    },
  };
}

/** Vitest gives each of its projects a cache of its own inside Vite's, and all of them can share this one. */
function findCacheFolder(viteCache: string): string {
  return join(viteCache.replace(/(?<=node_modules.)\.vite\b.*/, '.cache'), 'midge');
}

function exportConstants({ sources, file }: SourceFiles): string {
  const constants = new Syntax(sources[file], file).numericConstants();
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${value};\n`)
    .join('');
}
