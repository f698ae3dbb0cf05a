import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileShader } from '../../src/vite/compile.ts';

const library = Object.fromEntries(
  ['verbs/pass.wgsl', 'lib/quad.wgsl'].map((name) => [name, readFileSync(`wgsl/${name}`, 'utf8')]),
);
const compile = (source) => compileShader({ ...library, 'mine.wgsl': source }, 'mine.wgsl', 'pass');

test('uniforms are laid out by the rules of WGSL, under the name in the file', async () => {
  // The pass has a local named `position` too, so the linker renames this one.
  const { webgpu, webgl2 } = await compile(`
    struct Place { scale: f32, offset: vec3f, layer: u32, cell: vec2i }
    var<uniform> position: Place;
    fn shade(pixel: vec2f) -> vec4f { return vec4f(position.offset, position.scale); }`);
  const fields = [
    { name: 'scale', word: 0, scalar: 'f' },
    { name: 'offset', word: 4, scalar: 'f' },
    { name: 'layer', word: 7, scalar: 'u' },
    { name: 'cell', word: 8, scalar: 'i' },
  ];
  expect(webgpu.bindings).toEqual([{ name: 'position', kind: 'uniform', bytes: 48, fields }]);
  expect(webgl2.bindings).toEqual(webgpu.bindings);
});

test('a uniform that the back ends would lay out differently is refused', async () => {
  const source = `
    struct Turn { matrix: mat2x2f }
    var<uniform> turn: Turn;
    fn shade(pixel: vec2f) -> vec4f { return (turn.matrix * pixel).xyxy; }`;
  await expect(compile(source)).rejects.toThrow('"matrix" is a mat2x2f');
});

test('a type error names the file and the line', async () => {
  await expect(
    compile('// A comment.\nfn shade(pixel: vec2f) -> vec4f {\n  let a = 1.0;\n  return pixel * 2u;\n}'),
  ).rejects.toThrow('mine.wgsl:4:');
});
