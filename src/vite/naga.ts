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
