import { expect, test } from 'vitest';
import { compileCloud } from '../../src/compiler/compile.ts';
import { library } from '../support/compile.js';

const cloudWith = ({ type, value, declarations = '' }) => `
  import package::lib::marker::Marker;
  import package::lib::time::Time;
  ${declarations}
  fn family(id: u32, time: Time) -> ${type} { ${value} }
  fn marker(shared_part: ${type}, index: u32) -> Marker { return Marker(vec3f(0.0), vec3f(1.0)); }`;

const filled = (length) => ({
  type: `array<f32, ${length}>`,
  value: `var all: array<f32, ${length}>; all[0] = f32(id); return all;`,
});

test.each([
  ['one number', { type: 'u32', value: 'return id;' }, true],
  ['64 numbers', filled(64), true],
  ['65 numbers', filled(65), false],
  [
    'a private variable',
    { type: 'u32', value: 'kept = id; return 0u;', declarations: 'var<private> kept: u32;' },
    false,
  ],
])('whether a family of %s goes in a table', async (_, family, isTabulated) => {
  const cloud = await compileCloud({
    sources: { ...library, 'mine.wgsl': cloudWith(family) },
    file: 'mine.wgsl',
  });
  expect('families' in cloud).toBe(isTabulated);
  expect(cloud.shared.glsl.bindings.some(({ name }) => name === 'families')).toBe(isTabulated);
});

test.each(['N + 1', '(2 * N + 3) / 2', 'countOneBits(N + 5)', 'vec2(N, 3).y'])(
  'no part of an array of length %s is left out of a table',
  async (length) => {
    const source = cloudWith({ ...filled(length), declarations: 'const N = 2;' });
    const { shared } = await compileCloud({
      sources: { ...library, 'mine.wgsl': source },
      file: 'mine.wgsl',
    });
    const loaded = shared.glsl.vertex.match(/\[\d\] = uintBitsToFloat/g) ?? [];
    expect(loaded).toHaveLength(shared.glsl.bindings.some(({ name }) => name === 'families') ? 3 : 0);
  },
);
