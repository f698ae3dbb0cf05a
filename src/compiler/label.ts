import type { Binding } from '../gpu/shader.ts';
import type { Variants } from './compile.ts';
import { contentHash } from './text.ts';

/** Gives shaders the ids and the names of files that they have at run time. */
export function labelVariants(variants: Variants, label: (file: string) => string): Variants {
  const labelled = (bindings: readonly Binding[]): Binding[] =>
    bindings.map((binding) => (binding.file ? { ...binding, file: label(binding.file) } : binding));
  // Hashes do not compress, so variants share one, and add a number to it.
  const ids = Object.values(variants).map(({ id }) => id);
  const sharedId = contentHash(ids.join());
  return Object.fromEntries(
    Object.entries(variants).map(([name, shader]) => [
      name,
      {
        ...shader,
        label: label(shader.label),
        id: `${sharedId}.${ids.indexOf(shader.id)}`,
        bindings: labelled(shader.bindings),
        glsl: { ...shader.glsl, bindings: labelled(shader.glsl.bindings) },
      },
    ]),
  );
}
