import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileShader } from '../../src/compiler/compile.ts';

const library = Object.fromEntries(
  readdirSync('wgsl', { recursive: true })
    .filter((name) => name.endsWith('.wgsl'))
    .map((name) => [name.replaceAll('\\', '/'), readFileSync(`wgsl/${name}`, 'utf8')]),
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

const CLOUD = `import package::lib::time::{Time, toSeconds};
import package::lib::noise::noise;
struct Mine {
  size: f32,
}
var<uniform> mine: Mine;
fn marker() -> f32 { return 1.0; }
fn position(i: u32,  t: Time,) -> vec3<f32> {
  let s = toSeconds(t) * mine.size * marker();
  let at = vec3f(s);
  return at;
}
fn colour(i: u32, at: vec3f) -> vec3f { return at; }
struct Inner { a: vec4f }`;
const compileCloud = (source) =>
  compileShader({ ...library, 'outside/mine.wgsl': source }, 'outside/mine.wgsl', 'cloud', { SHARED: false });

test('a cloud needs only a position, and may have a helper named marker', async () => {
  expect((await compileCloud(CLOUD)).webgpu.bindings.map(({ name }) => name)).toContain('mine');
});

test.each([
  ['t: Time,', 't: f32', '8: this must be fn position(index: u32, time: Time)'],
  ['at: vec3f) -> vec3f', 'at: vec3f) -> vec4f', '13: this must be fn colour'],
  ['fn colour', 'fn color', '13: to colour the markers'],
  ['  return at;', '  return s;', '11: '],
  ['  return at;', '  return vec3f(noise(s));', '11: '],
  [/noise::noise;(.*)vec3f\(s\)/s, 'noise::nois;$1nois(s)', '2: there is nothing named nois'],
  ['toSeconds}', 'toSecs as toSeconds}', '1: there is nothing named toSecs'],
  ['size: f32,', 'size: f32, inner: Inner', '4: The uniform field "inner" is a Inner'],
  [/mine: Mine;(.*)mine\.size/s, 'mine: f32;$1mine', '6: The uniform "mine" must be a struct'],
  [/\bmine\b/g, 'frame', '6: the engine has an input named frame'],
])("changing %s to %j is blamed on the user's line", async (right, wrong, message) => {
  await expect(compileCloud(CLOUD.replace(right, wrong))).rejects.toThrow(`outside/mine.wgsl:${message}`);
});
