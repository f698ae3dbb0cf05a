import type { Plugin } from 'vite';

/** As in `mat4: getAPI$2(Mat4Ctor)`, in the order of the array types that `wgpuMatrixAPI` takes. */
const FACTORY = /: (getAPI[\w$]*)\(\w+Ctor\)/g;
const ALL_NAMESPACES = /const \{([^;]*)\} = wgpuMatrixAPI\((.*)\);/g;

/**
 * wgpu-matrix makes all its namespaces in one call, so a page that needs `mat4` also gets `mat3`, `quat` and `vec2`.
 * This gives each namespace a statement of its own, which a bundler can drop.
 */
export const shakeableMatrices: Plugin = {
  name: 'shakeable-matrices',
  transform: {
    filter: { id: /wgpu-matrix\.module\.js$/ },
    handler: (code) => ({ code: separateNamespaces(code), map: null }),
  },
};

export function separateNamespaces(code: string): string {
  const factories = Array.from(code.matchAll(FACTORY), ([, name]) => name);
  const withoutDocs = code.replace(/\/\*\*[\s\S]*?\*\//g, '');
  return withoutDocs.replace(ALL_NAMESPACES, (_, members: string, types: string) => {
    const arrayTypes = types.split(',');
    return Array.from(
      members.matchAll(/\b(\w+),/g),
      ([, name], i) => `const ${name} = /* @__PURE__ */ ${factories[i]}(${arrayTypes[i]});`,
    ).join('\n');
  });
}
