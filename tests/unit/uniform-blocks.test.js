import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { findFault } from '../../src/compiler/naga.ts';
import { INPUT_LIMITS } from '../../src/gpu/inputs.ts';
import { uniformBlocks } from '../../src/gpu/uniform-blocks.ts';
import { compile } from '../support/compile.js';

const MOST_VECTORS = INPUT_LIMITS.uniformBytes / 16;

/** A pass that reads uniforms with so many vectors each, and a table between each two. */
function passWith(uniforms) {
  const declarations = uniforms.map(
    ({ vectors, alignment }, i) => `
      struct U${i} { @align(${alignment}) values: array<vec4f, ${vectors}> }
      var<uniform> u${i}: U${i};
      var t${i}: texture_2d<f32>;`,
  );
  const terms = uniforms.map((_, i) => `u${i}.values[0] + textureLoad(t${i}, vec2u(), 0)`);
  return `${declarations.join('')}\nfn shade(pixel: vec2f) -> vec4f { return ${terms.join(' + ')}; }`;
}

test('any uniforms within the limits take at most three bindings, laid out as the back end fills them', async () => {
  const uniform = fc.record({
    vectors: fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: MOST_VECTORS })),
    alignment: fc.constantFrom(16, 32, 512),
  });
  const largest = Array(INPUT_LIMITS.uniforms).fill({ vectors: MOST_VECTORS, alignment: 16 });
  const isLaidOut = async (uniforms) => {
    const { wgsl, bindings } = await compile(passWith(uniforms));
    expect(findFault(wgsl)).toBeUndefined();
    const declared = new WgslReflect(wgsl).uniforms;
    expect(declared.length).toBeLessThanOrEqual(3);
    expect(Math.max(...declared.map(({ size }) => size))).toBeLessThanOrEqual(65_536);
    const offsets = (members) => members.map(({ offset }) => offset);
    expect(declared.map(({ binding, size, members }) => [binding, size, offsets(members)])).toEqual(
      uniformBlocks(bindings).map(({ slot, bytes, members }) => [slot, bytes, offsets(members)]),
    );
    expect(declared.flatMap(({ members }) => members)).toHaveLength(uniforms.length);
  };
  const lists = fc.array(uniform, { minLength: 1, maxLength: INPUT_LIMITS.uniforms, size: 'max' });
  await fc.assert(fc.asyncProperty(lists, isLaidOut), { numRuns: 30, examples: [[largest]] });
});

test('the largest uniform and two small ones fit the bindings of compatibility mode', async () => {
  const uniforms = [3, MOST_VECTORS, 5].map((vectors) => ({ vectors, alignment: 16 }));
  const { wgsl } = await compile(passWith(uniforms));
  expect(new WgslReflect(wgsl).uniforms.map(({ size }) => size)).toEqual([48, 16_384, 80]);
});

test("locals and fields with a uniform's name stay as they are", async () => {
  // `items` is a uniform of the draw verb.
  const { wgsl } = await compile(
    `struct Varyings { @builtin(position) clip: vec4f, @location(0) items: f32 }
    fn vertex(items: u32, uniforms0: u32) -> Varyings { return Varyings(vec4f(), f32(items + uniforms0)); }
    fn fragment(in: Varyings) -> vec4f { return vec4f(in.items); }`,
    'draw',
  );
  expect(findFault(wgsl)).toBeUndefined();
  expect(wgsl).toContain('f32(items + uniforms0)');
});
