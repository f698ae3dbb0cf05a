import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import type { Shader } from '../gpu/shader.ts';
import { compileShader } from './compile.ts';

const WGSL_ROOT = fileURLToPath(new URL('../../wgsl', import.meta.url));
const SHADER_IMPORT = /^(.+\.wgsl)\?(cloud|kernel|reader|draw|pass)$/;

/** Turns `import shader from './file.wgsl?verb'` into a `Shader` for both back ends, at build time. */
export function shaders(): Plugin {
  return {
    name: 'midge-shaders',
    enforce: 'pre',
    async load(id) {
      const [, file, verb] = SHADER_IMPORT.exec(id) ?? [];
      if (!file) return null;
      const sources: Record<string, string> = {};
      for (const name of readdirSync(WGSL_ROOT, { recursive: true, encoding: 'utf8' })) {
        if (!name.endsWith('.wgsl')) continue;
        this.addWatchFile(join(WGSL_ROOT, name));
        sources[toPosix(name)] = readFileSync(join(WGSL_ROOT, name), 'utf8');
      }
      // A file from elsewhere joins the library under a name of its own.
      const path = toPosix(relative(WGSL_ROOT, file));
      const name = path in sources ? path : `outside/${basename(file)}`;
      this.addWatchFile(file);
      sources[name] ??= readFileSync(file, 'utf8');
      const compile = (variant?: Record<string, boolean>): Promise<Shader> =>
        compileShader(sources, name, verb, variant);
      const shader =
        verb === 'cloud'
          ? { shared: await compile({ SHARED: true }), single: await compile({ SHARED: false }) }
          : await compile();
      return { code: `export default ${JSON.stringify(shader)};`, moduleType: 'js' };
    },
  };
}

function toPosix(path: string): string {
  return path.split(sep).join('/');
}
