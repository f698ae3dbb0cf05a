import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../support/compile.js';
import { unportableLines } from '../support/glsl.js';

test('a shader that uses structs and arrays in every way has no struct or array constructor in GLSL', async () => {
  const { glsl } = await compile(readFileSync('tests/shaders/structs.wgsl', 'utf8'), 'reader');
  expect(unportableLines(glsl)).toEqual([]);
});

test('a stage leaves out the functions that only the other one calls', async () => {
  const { glsl } = await compile('fn shade(pixel: vec2f) -> vec4f { return sin(pixel.xyxy); }');
  expect([glsl.vertex.includes('sin('), glsl.fragment.includes('sin(')]).toEqual([false, true]);
});

test("a uniform's size can come from constants and aliases, in any order", async () => {
  const { bindings } = await compile(`
    var<uniform> row: Row;
    struct Row { cells: Cells }
    alias Cells = array<vec4f, LENGTH>;
    const LENGTH = 2 * HALF;
    const HALF = 3;
    fn shade(pixel: vec2f) -> vec4f { return row.cells[5]; }`);
  expect(bindings.map(({ bytes }) => bytes)).toEqual([96]);
});
