import fc from 'fast-check';
import { init } from 'naga-wasm';
import nagaUrl from 'naga-wasm/naga_bg.wasm?url';
import { expect, onTestFinished, test } from 'vitest';
import { compileFile } from '../../src/compiler/compile.ts';
import { createRenderer } from '../../src/index.ts';
import quad from '../../wgsl/lib/quad.wgsl?raw';
import kernel from '../../wgsl/verbs/kernel.wgsl?raw';
import { anyStruct, structReader } from '../support/any-struct.js';
import { STRUCTS } from '../support/awkward-pictures.js';
import { sceneWith } from '../support/pictures.js';
import { BACKENDS } from './harness.js';

async function show(backend, picture) {
  const renderer = await createRenderer({ scene: sceneWith(picture), backend, width: 16, height: 16 });
  onTestFinished(() => renderer.dispose());
  return renderer;
}

test.each(BACKENDS)('structs and arrays keep their meaning wherever they stand, on %s', async (backend) => {
  const { seed, rows } = STRUCTS.uniforms.given;
  const total = ([bits, first, second]) => bits + 3 * first + 5 * second;
  const keys = [
    [0x7fff0001, 11, 12],
    [0, 0, 0],
    [5, 6, 7],
  ];
  const record = (i) => {
    const [bits, first, second] = keys[(i + 1) % 3];
    const made = i === 0 ? keys[0] : [i * seed, i * seed + 1, i * seed + 2];
    return [
      [0x10001 + i * 0x10002, total(keys[i]), total(made), (i + 1) * seed],
      [total([bits, second, first]), total([0, second, first]), total([seed + 2, seed, 9]), 3 + (i % 2)],
      [0, total(keys[i]) + 5 * seed, (i > 0 ? 11 : 8) * seed, 1],
      [70_000 + i, 2 + i, 3, 5],
      rows.slice(4 * (i % 2), 4 * (i % 2) + 4).map((value) => value + seed),
    ];
  };
  const renderer = await show(backend, STRUCTS);
  expect(await renderer.read('records')).toEqual(Uint32Array.from([0, 1, 2].flatMap(record).flat()));
});

test('any nest of structs and arrays gives on WebGL2 what it does on the CPU', async () => {
  await init({ module_or_path: nagaUrl });
  const renderer = await show('webgl2', {});
  const agrees = async (nest) => {
    const { source, expected } = structReader(nest);
    const sources = { 'lib/quad.wgsl': quad, 'verbs/kernel.wgsl': kernel, 'nest.wgsl': source };
    const compiled = compileFile({ sources, file: 'nest.wgsl' }, 'reader').only;
    const shader = { ...compiled, loadWgsl: async () => compiled.wgsl, loadGlsl: async () => compiled.glsl };
    await renderer.show(
      sceneWith({ readers: { nest: { shader, records: 3, components: 4, isInteger: true } } }),
    );
    expect([...(await renderer.read('nest'))]).toEqual([0, 1, 2].flatMap(expected));
  };
  await fc.assert(fc.asyncProperty(anyStruct, agrees), { numRuns: 8 });
});
