import { NagaError, translate } from 'naga-wasm';
import { flatten } from './glsl/flatten.ts';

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
    return flatten(withSlotNames(glsl));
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

/** The same code, with every constant expression worked out. Some names may change. */
export function normalise(wgsl: string): string {
  return translate({ from: 'wgsl', to: 'wgsl', source: wgsl });
}

export interface Fault {
  readonly message: string;
  /** Both count from 1. A column past the end of its line means the whole line. */
  readonly line: number;
  readonly column: number;
}

/** The first thing wrong with some WGSL, at the narrowest place that the validator points to. */
export function findFault(wgsl: string): Fault | undefined {
  try {
    normalise(wgsl);
    return undefined;
  } catch (error) {
    if (!(error instanceof NagaError)) throw error;
    return { message: readMessage(error.formatted), ...readPlace(error.formatted, wgsl) };
  }
}

/** A report's heading and notes, without the validator's numbers for expressions. */
function readMessage(report: string): string {
  const notes = Array.from(report.matchAll(/^(?:error: | *= )(.*)/gm), ([, note]) => note);
  return (notes.join(': ') || report.trim()).replace(/ (Some\()?\[\d+\]\)?/g, '');
}

/** A report names the place of the whole function or statement, and then underlines its parts. */
function readPlace(report: string, wgsl: string): Omit<Fault, 'message'> {
  const [, namedLine = 1, namedColumn = 1] = /wgsl:(\d+):(\d+)/.exec(report)?.map(Number) ?? [];
  const underlined = Array.from(report.matchAll(/^ *(\d+) │.*\n[ │]*\^/gm), ([, line]) => Number(line));
  let line = underlined.at(-1) ?? namedLine;
  if (report.includes('`return`')) {
    // It underlines where a wrongly returned value was made, which may be some lines before.
    const linesFromThere = wgsl.split('\n').slice(line - 1);
    line += linesFromThere.findIndex((text) => /\breturn\b/.test(text));
  }
  return { line, column: line === namedLine ? namedColumn : Number.POSITIVE_INFINITY };
}
