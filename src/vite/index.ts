import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';
import { type Compiled, compileShader, OUTSIDE } from '../compiler/compile.ts';
import { errorMessage } from '../gpu/errors.ts';

const WGSL_ROOT = join(import.meta.dirname, '../../wgsl');
const SHADER_IMPORT = /^(.+\.wgsl)\?(cloud|kernel|reader|draw|pass)$/;
const PIECE = '\0midge-shader-piece:';

/** Turns `import shader from './file.wgsl?verb'` into a `Shader` for both back ends, at build time. */
export function shaders(): Plugin {
  const pieces = new Map<string, string>();
  let sharesPieces = false;

  /** In a build each declaration is a module, so the bundle holds it once however many shaders use it. */
  const moduleOf = (shader: Compiled | Record<string, Compiled>): string => {
    const imports = new Set<string>();
    const share = (source: string): string => {
      if (!sharesPieces) return source;
      const name = `piece${createHash('sha256').update(source).digest('hex').slice(0, 16)}`;
      pieces.set(PIECE + name, source);
      imports.add(`import ${name} from ${JSON.stringify(PIECE + name)};`);
      return name;
    };
    const write = (value: unknown, key?: string): string => {
      if (typeof value !== 'object') return JSON.stringify(value);
      if (!Array.isArray(value))
        return `{${Object.entries(value as object).map(([name, part]) => `${name}:${write(part, name)}`)}}`;
      const list = `[${value.map((piece) => share(JSON.stringify(piece)))}]`;
      return key === 'bindings' ? list : `${list}.join('')`;
    };
    const body = write(shader);
    return `${[...imports].join('\n')}\nexport default ${body};`;
  };

  return {
    name: 'midge-shaders',
    enforce: 'pre',
    configResolved({ command }) {
      sharesPieces = command === 'build';
    },
    resolveId: (id) => (pieces.has(id) ? id : null),
    async load(id) {
      if (pieces.has(id)) return { code: `export default ${pieces.get(id)};`, moduleType: 'js' };
      const [, file, verb] = SHADER_IMPORT.exec(id) ?? [];
      if (!file) return null;

      const sources: Record<string, string> = {};
      const names = new Map<string, string>();
      const gather = (folder: string, prefix: string, recursive: boolean): void => {
        for (const entry of readdirSync(folder, { recursive, encoding: 'utf8' })) {
          if (!entry.endsWith('.wgsl')) continue;
          // A module's path is made of identifiers.
          const name = `${prefix}${entry
            .slice(0, -5)
            .replaceAll(sep, '/')
            .replace(/[^\w/]|^(?=\d)/g, '_')}.wgsl`;
          names.set(name, join(folder, entry));
          sources[name] = readFileSync(join(folder, entry), 'utf8').replace(/\bmidge::/g, 'package::');
          this.addWatchFile(join(folder, entry));
        }
      };
      gather(WGSL_ROOT, '', true);
      const nameOfFile = (): string | undefined =>
        [...names].find(([, path]) => relative(path, file) === '')?.[0];
      if (!nameOfFile()) gather(dirname(file), OUTSIDE, false);

      const compile = (variant?: Record<string, boolean>): Promise<Compiled> =>
        compileShader(sources, nameOfFile() as string, verb, variant);
      try {
        const shader =
          verb === 'cloud'
            ? { shared: await compile({ SHARED: true }), single: await compile({ SHARED: false }) }
            : await compile();
        return { code: moduleOf(shader), moduleType: 'js' };
      } catch (error) {
        throw new Error(
          errorMessage(error).replace(
            /(?:\.\/)?([\w/]+\.wgsl)/g,
            (written, name) => names.get(name) ?? written,
          ),
        );
      }
    },
  };
}
