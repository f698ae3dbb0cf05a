import { FAMILIES } from '../../wgsl/lib/marker.wgsl?constants';

/**
 * The most that the cloud kernel could reach: its own code, still evaluating and projecting every marker,
 * with a checksum and one write for each invocation in place of the atomics.
 */
export function withoutAtomics(shaders) {
  const { single } = shaders;
  const loadWgsl = async () => withChecksum(await single.loadWgsl());
  return { ...shaders, single: { ...single, id: `${single.id} limit`, loadWgsl } };
}

function withChecksum(original) {
  let wgsl = original;
  const rewrite = (pattern, replacement) => {
    if (!pattern.test(wgsl)) throw new Error(`The cloud kernel no longer has ${pattern}.`);
    wgsl = wgsl.replace(pattern, replacement);
  };
  const [, counters] = /atomicAdd\(&(\w+)/.exec(wgsl);
  const attributes = /@compute\s+@workgroup_size\(\w+\)/;
  rewrite(/atomicAdd\(&\w*counters\[([^\]]+)\],([^)]+)\);/g, 'checksum += u32($1) + $2;');
  rewrite(/fn computeMain\(@builtin\(global_invocation_id\)/, 'fn evaluate(');
  rewrite(attributes, '');
  return `${wgsl}
    var<private> checksum: u32;
    ${attributes.exec(original)[0]} fn computeMain(@builtin(global_invocation_id) id: vec3u) {
      evaluate(id);
      atomicStore(&${counters}[id.y * ${FAMILIES}u + id.x], checksum);
    }`;
}
