import { NagaError, translate } from 'naga-wasm';

/**
 * Translates one stage to GLSL ES 3.00. The output flips Y and remaps depth, so that a WebGL2 texture
 * holds its rows in the same order as a WebGPU one.
 */
export function toGlsl(wgsl: string, stage: 'vertex' | 'fragment', file: string): string {
  try {
    const glsl = translate({
      from: 'wgsl',
      to: 'glsl',
      source: wgsl,
      options: { version: '300 es', stage, entryPoint: `${stage}Main`, flags: { forcePointSize: true } },
    });
    return withSlotNames(glsl);
  } catch (error) {
    throw error instanceof NagaError ? new Error(`In ${file} or its imports: ${error.formatted}`) : error;
  }
}

/** Names each uniform block and sampler `slotN`, the same in both stages, for the back end to find. */
function withSlotNames(glsl: string): string {
  let named = glsl;
  for (const [block, type, instance, slot] of glsl.matchAll(
    /uniform \w+ \{ (\w+) (_group_0_binding_(\d+)_.s); \}/g,
  )) {
    named = named
      .replace(block, `uniform slot${slot} { ${type} input${slot}; }`)
      .replaceAll(instance, `input${slot}`);
  }
  return named.replace(/_group_0_binding_(\d+)_.s/g, 'slot$1');
}

/** The first thing wrong with some WGSL, at the narrowest place that the validator points to. */
export function findFault(wgsl: string): { message: string; line: number; column: number } | undefined {
  try {
    translate({ from: 'wgsl', to: 'wgsl', source: wgsl });
    return undefined;
  } catch (error) {
    if (!(error instanceof NagaError)) throw error;
    const { formatted } = error;
    const [, line, column] = /wgsl:(\d+):(\d+)/.exec(formatted) ?? [0, 1, 1];
    let marked = Number([...formatted.matchAll(/^\s*(\d+) │.*\n[\s│]*\^/gm)].at(-1)?.[1] ?? line);
    // It marks where a wrongly returned value was made, which may be some lines before.
    if (formatted.includes('`return`'))
      marked += wgsl
        .split('\n')
        .slice(marked - 1)
        .findIndex((text) => /\breturn\b/.test(text));
    const notes = Array.from(formatted.matchAll(/^(?:error: |\s*= )(.*)/gm), ([, note]) => note);
    return {
      message: notes.join(': ').replace(/ (Some\()?\[\d+\]\)?/g, ''),
      line: marked,
      column: marked === Number(line) ? Number(column) : 999,
    };
  }
}
