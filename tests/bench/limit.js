/** The same in wgsl/lib/marker.wgsl. */
const FAMILIES = 4096;

/**
 * The most that the cloud kernel could reach: its own code, still evaluating and projecting every marker,
 * with a checksum and one write for each invocation in place of the atomics.
 */
export function withoutAtomics({ single: shader }) {
  let { code } = shader.webgpu;
  const rewrite = (pattern, replacement) => {
    if (!pattern.test(code)) throw new Error(`The cloud kernel no longer has ${pattern}.`);
    code = code.replace(pattern, replacement);
  };
  rewrite(/atomicAdd\(&counters\[([^\]]+)\],([^)]+)\);/g, 'checksum += u32($1) + $2;');
  rewrite(/fn computeMain\(@builtin\(global_invocation_id\)/, 'fn evaluate(');
  rewrite(/@compute (@workgroup_size\(\d+\))/, '');
  const [workgroupSize] = /@workgroup_size\(\d+\)/.exec(shader.webgpu.code);
  code += `
    var<private> checksum: u32;
    @compute ${workgroupSize} fn computeMain(@builtin(global_invocation_id) id: vec3u) {
      evaluate(id);
      atomicStore(&counters[id.y * ${FAMILIES}u + id.x], checksum);
    }`;
  return { single: { ...shader, label: `${shader.label} limit`, webgpu: { ...shader.webgpu, code } } };
}
