import type { Compiled, Variants } from '../compiler/compile.ts';
import { contentHash } from '../compiler/text.ts';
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

  /** The module that exports one shader, or all the variants of one. */
  write(name: string, variants: Variants): string {
    const imports = new Set<string>();
    let body = '';
    for (const [variant, { label, id, verb, bindings }] of Object.entries(variants)) {
      body += `const ${variant} = {
        label: ${JSON.stringify(label)},
        id: '${id}',
        verb: '${verb}',
        bindings: [${bindings.map((binding) => this.share(binding, imports)).join(', ')}],
        loadWgsl: async () => (await loadWgsl()).${variant},
        loadGlsl: async () => (await loadGlsl()).${variant},
      };\n`;
    }
    const wgsl = this.codeModule(`${name}-wgsl`, variants, (shader) => shader.wgsl);
    const glsl = this.codeModule(`${name}-glsl`, variants, (shader) => shader.glsl);
    return [
      ...imports,
      `const loadWgsl = () => import(${wgsl});`,
      `const loadGlsl = () => import(${glsl});`,
      body,
      `export default ${'only' in variants ? 'only' : `{ ${Object.keys(variants)} }`};`,
    ].join('\n');
  }

  /** Returns the id, in quotes, of a module that exports one part of each variant. */
  private codeModule(name: string, variants: Variants, part: (shader: Compiled) => string | Glsl): string {
    const parts = Object.entries(variants).map(([variant, shader]) => [variant, part(shader)]);
    const code = writeCodeModule(Object.fromEntries(parts));
    const id = `${CODE_MODULE}${contentHash(code)}/${name.replace(/[^\w-]/g, '_')}`;
    this.generated.set(id, code);
    return JSON.stringify(id);
  }

  /** Returns an expression for a binding, and adds the import that it needs. */
  private share(binding: Binding, imports: Set<string>): string {
    const json = JSON.stringify(binding);
    if (!this.sharesBindings) return json;
    const name = `binding_${contentHash(json)}`;
    this.generated.set(BINDING_MODULE + name, `export default ${json};`);
    imports.add(`import ${name} from ${JSON.stringify(BINDING_MODULE + name)};`);
    return name;
  }
}
