import { type Compiled, contentHash } from '../compiler/compile.ts';
import type { Binding, Glsl } from '../gpu/shader.ts';
import { writeCodeModule } from './code-module.ts';

const BINDING_MODULE = '\0midge-binding:';
const CODE_MODULE = '\0midge-code:';
export const GENERATED_MODULE = new RegExp(`^(${BINDING_MODULE}|${CODE_MODULE})`);

/** Writes compiled shaders as JavaScript. */
export class ShaderModules {
  /** The code of the modules that those shaders import, by an id that follows from their content. */
  readonly generated = new Map<string, string>();
  /** Makes each binding a module, so that a bundle holds it once however many shaders have it. */
  sharesBindings = false;

  /** The module for one shader, or for the variants of a cloud. `label` names a file for users. */
  async write(
    name: string,
    compiled: Compiled | Record<string, Compiled>,
    label: (file: string) => string,
  ): Promise<string> {
    const isSingle = 'wgsl' in compiled;
    const variants = isSingle ? { only: compiled as Compiled } : (compiled as Record<string, Compiled>);
    const labelled = (bindings: readonly Binding[]): Binding[] =>
      bindings.map((binding) => ({ ...binding, file: binding.file && label(binding.file) }));

    // Hashes do not compress, so variants share one, and add a number to it.
    const ids = Object.values(variants).map(({ id }) => id);
    const sharedId = await contentHash(ids.join());
    const imports = new Set<string>();
    let body = '';
    for (const [variant, shader] of Object.entries(variants)) {
      const bindings = await Promise.all(
        labelled(shader.bindings).map((binding) => this.share(binding, imports)),
      );
      body += `const ${variant} = {
        label: ${JSON.stringify(label(shader.label))},
        id: '${sharedId}.${ids.indexOf(shader.id)}',
        verb: '${shader.verb}',
        bindings: [${bindings.join(', ')}],
        loadWgsl: async () => (await loadWgsl()).${variant},
        loadGlsl: async () => (await loadGlsl()).${variant},
      };\n`;
    }
    const wgsl = await this.codeModule(`${name}-wgsl`, variants, ({ wgsl }) => wgsl);
    const glsl = await this.codeModule(`${name}-glsl`, variants, ({ glsl }) => ({
      ...glsl,
      bindings: labelled(glsl.bindings),
    }));
    return [
      // Sorted, so that a build does not depend on which hash was ready first.
      ...[...imports].sort(),
      `const loadWgsl = () => import(${wgsl});`,
      `const loadGlsl = () => import(${glsl});`,
      body,
      `export default ${isSingle ? 'only' : `{ ${Object.keys(variants)} }`};`,
    ].join('\n');
  }

  /** Returns the id, in quotes, of a module that exports one part of each variant. */
  private async codeModule(
    name: string,
    variants: Record<string, Compiled>,
    part: (shader: Compiled) => string | Glsl,
  ): Promise<string> {
    const parts = Object.entries(variants).map(([variant, shader]) => [variant, part(shader)]);
    const code = writeCodeModule(Object.fromEntries(parts));
    const id = `${CODE_MODULE}${await contentHash(code)}/${name.replace(/[^\w-]/g, '_')}`;
    this.generated.set(id, code);
    return JSON.stringify(id);
  }

  /** Returns an expression for a binding, and adds the import that it needs. */
  private async share(binding: Binding, imports: Set<string>): Promise<string> {
    const json = JSON.stringify(binding);
    if (!this.sharesBindings) return json;
    const name = `binding_${await contentHash(json)}`;
    this.generated.set(BINDING_MODULE + name, `export default ${json};`);
    imports.add(`import ${name} from ${JSON.stringify(BINDING_MODULE + name)};`);
    return name;
  }
}
