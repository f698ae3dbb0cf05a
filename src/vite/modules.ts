import { type Compiled, contentHash } from '../compiler/compile.ts';
import { Syntax } from '../compiler/syntax.ts';
import type { Binding } from '../gpu/shader.ts';

const DECLARATION_MODULE = '\0midge-wgsl:';
const GLSL_MODULE = '\0midge-glsl:';

/** Writes compiled shaders as JavaScript. */
export class ShaderModules {
  /** The code of the modules that those shaders import, by an id that follows from their content. */
  readonly generated = new Map<string, string>();
  /** Makes each declaration a module, so that a bundle holds it once however many shaders use it. */
  sharesDeclarations = false;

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

    const glsl = Object.entries(variants)
      .map(([variant, shader]) => {
        const value = { ...shader.glsl, bindings: labelled(shader.glsl.bindings) };
        return `export const ${variant} = ${JSON.stringify(value)};\n`;
      })
      .join('');
    const glslId = `${GLSL_MODULE}${await contentHash(glsl)}/${name.replace(/\W/g, '_')}-glsl`;
    this.generated.set(glslId, glsl);

    const imports = new Set<string>();
    const shared = async (values: readonly unknown[]): Promise<string> => {
      const items = await Promise.all(values.map((value) => this.share(JSON.stringify(value), imports)));
      return `[${items.join(', ')}]`;
    };
    let body = '';
    for (const [variant, shader] of Object.entries(variants)) {
      body += `const ${variant} = {
        label: ${JSON.stringify(label(shader.label))},
        id: '${shader.id}',
        verb: '${shader.verb}',
        wgsl: /* @__PURE__ */ ${await shared(new Syntax(shader.wgsl, shader.label).declarations())}.join(''),
        bindings: ${await shared(labelled(shader.bindings))},
        loadGlsl: async () => (await loadGlsl()).${variant},
      };\n`;
    }
    return [
      // Sorted, so that a build does not depend on which hash was ready first.
      ...[...imports].sort(),
      `const loadGlsl = () => import(${JSON.stringify(glslId)});`,
      body,
      `export default ${isSingle ? 'only' : `{ ${Object.keys(variants)} }`};`,
    ].join('\n');
  }

  /** Returns an expression for a value, and adds the import that it needs. */
  private async share(json: string, imports: Set<string>): Promise<string> {
    if (!this.sharesDeclarations) return json;
    const name = `wgsl_${await contentHash(json)}`;
    this.generated.set(DECLARATION_MODULE + name, `export default ${json};`);
    imports.add(`import ${name} from ${JSON.stringify(DECLARATION_MODULE + name)};`);
    return name;
  }
}
