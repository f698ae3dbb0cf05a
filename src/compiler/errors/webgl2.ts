// Explains WGSL that is sound, but that WebGL2 cannot run.
import { TOO_LONG } from '../naga.ts';
import type { ShaderError } from '../shader-error.ts';
import { findInCode } from '../text.ts';
import { errorAt } from './place.ts';

/** Functions that the translator writes although GLSL ES 3.00 lacks them, and the WGSL that leads to each. */
const NEWER_FUNCTIONS = {
  bitCount: 'countOneBits',
  bitfieldExtract: 'extractBits',
  bitfieldInsert: 'insertBits',
  bitfieldReverse: 'reverseBits',
  findLSB: 'countTrailingZeros|firstTrailingBit',
  findMSB: 'countLeadingZeros|firstLeadingBit',
  frexp: 'frexp',
  ldexp: 'ldexp',
  packSnorm4x8: 'pack4x8snorm',
  packUnorm4x8: 'pack4x8unorm',
  unpackSnorm4x8: 'unpack4x8snorm',
  unpackUnorm4x8: 'unpack4x8unorm',
};

/** For code that the translator refuses. */
export function translationError(file: string, source: string, report: string): ShaderError {
  if (report === TOO_LONG) {
    const problem =
      'This array, or the code as a whole, is too big for a shader. Work values out as you need them.';
    return errorAt(
      file,
      source,
      findInCode(source, /\barray<[^;=]{1,40}, ?\d{4}/) ?? findInCode(source, /\barray\b/),
      problem,
    );
  }
  if (!report.includes('ARRAY_OF_ARRAYS'))
    return errorAt(file, source, undefined, `This cannot be translated for WebGL2: ${report.trim()}`);
  const span = findInCode(source, /array\s*[<(]\s*array/);
  return errorAt(file, source, span, 'WebGL2 has no arrays of arrays. Put the inner array in a struct.');
}

/** For code that the translator accepts, and that runs on WebGPU alone. */
export function findMissingFunction(file: string, source: string, glsl: string): ShaderError | undefined {
  const [, names] =
    Object.entries(NEWER_FUNCTIONS).find(([name]) => new RegExp(`\\b${name}\\(`).test(glsl)) ?? [];
  const span = names && findInCode(source, new RegExp(`\\b(?:${names})\\b`));
  if (!span) return undefined;
  const name = source.slice(span.start, span.end);
  return errorAt(file, source, span, `WebGL2 has no \`${name}\`, so this code runs only on WebGPU.`);
}
