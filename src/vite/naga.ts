import { NagaError, translate } from 'naga-wasm';

/**
 * Translates one stage to GLSL ES 3.00. The output flips Y and remaps depth, so that a WebGL2 texture
 * holds its rows in the same order as a WebGPU one.
 */
export function toGlsl(wgsl: string, stage: 'vertex' | 'fragment', file: string): string {
  try {
    return translate({
      from: 'wgsl',
      to: 'glsl',
      source: wgsl,
      options: { version: '300 es', stage, entryPoint: `${stage}Main`, flags: { forcePointSize: true } },
    });
  } catch (error) {
    throw error instanceof NagaError ? new Error(`In ${file} or its imports: ${error.formatted}`) : error;
  }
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
    const marked = /^\s*(\d+) │.*\n[\s│]*\^/m.exec(formatted)?.[1] ?? line;
    const notes = Array.from(formatted.matchAll(/^(?:error: |\s*= )(.*)/gm), ([, note]) => note);
    return {
      message: notes.join(': '),
      line: Number(marked),
      column: marked === line ? Number(column) : 999,
    };
  }
}
