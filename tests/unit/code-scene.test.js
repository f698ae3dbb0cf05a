import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ShaderError } from '../../src/compiler/index.ts';
import { MOST_WORKLOADS, Throughput } from '../../src/render/throughput.ts';
import { code } from '../../src/scenes/code/index.ts';
import { compileProgram, findProgram } from '../../src/scenes/code/program.ts';
import { findSettings } from '../../src/scenes/code/settings.ts';
import { readUniforms, settingValue, uniformValues, withSetting } from '../../src/scenes/code/uniforms.ts';
import { NullGpu } from '../support/null-backend.js';

const pointAt = (x, declarations = '') =>
  `import midge::lib::time::Time;\n${declarations}\nfn position(index: u32, time: Time) -> vec3f { return vec3f(${x}); }`;

test('calls keep their order while code compiles, and bad code changes nothing', async () => {
  const gpu = new NullGpu();
  const renderer = await gpu.start(code, { source: pointAt(1), count: 5 });
  const seen = () =>
    renderer.inspect(0, async (_, { picture }) => [picture.details.code.source, picture.cloud.count]);
  const outcomes = await Promise.allSettled([
    seen(),
    renderer.set({ source: pointAt(2) }),
    renderer.set({ source: pointAt('oops'), count: 6 }),
    renderer.set({ size: 3 }),
    seen(),
    renderer.show(code, { source: pointAt('index + 0.5') }),
    renderer.set({ count: 7 }),
    seen(),
  ]);
  expect(outcomes.map(({ value, reason }) => reason?.line ?? value)).toEqual([
    [pointAt(1), 5],
    undefined,
    3,
    undefined,
    [pointAt(2), 5],
    3,
    undefined,
    [pointAt(2), 7],
  ]);
  expect(renderer.params).toMatchObject({ source: pointAt(2), count: 7, size: 3 });
  await renderer.renderAt(1);
  expect(gpu.misuses).toEqual([]);
});

test('code that is shown is drawn, though bad code right behind it is refused', async () => {
  const renderer = await new NullGpu().start(code, { source: pointAt(1) });
  await Promise.allSettled([
    renderer.set({ size: 3 }),
    renderer.show(code, { source: pointAt(21), count: 5 }),
    renderer.setLook({ bloom: 0 }),
    renderer.set({ source: pointAt('oops') }),
  ]);
  expect([renderer.details.code?.source, renderer.facts.markers]).toEqual([pointAt(21), 5]);
});

test('bad code at the start opens no device, and a dispose ends a wait for the compiler', async () => {
  const gpu = new NullGpu();
  await expect(gpu.start(code, { source: '' })).rejects.toBeInstanceOf(ShaderError);
  expect(gpu.backends).toEqual([]);
  const renderer = await gpu.start(code, { running: { program: null } });
  const change = renderer.set({ source: pointAt(3) });
  renderer.dispose();
  await expect(change).rejects.toThrow('disposed');
});

test('with running given, source is neither compiled nor drawn, until a change of source alone', async () => {
  const program = await compileProgram(pointAt(1));
  const renderer = await new NullGpu().start(code, { source: pointAt(4), running: { program: null } });
  await renderer.renderAt(0);
  expect([renderer.facts, findProgram(pointAt(4))]).toEqual([{}, undefined]);

  await renderer.set({ source: 'broken', running: { program, mostMarkers: 10 } });
  await renderer.set({ source: 'broken', count: 20 });
  expect([renderer.facts.markers, renderer.details.code]).toEqual([10, program]);
  await expect(renderer.set({ running: JSON.parse(JSON.stringify({ program })) })).rejects.toThrow(
    'a compiled program',
  );

  await renderer.set({ source: pointAt(2) });
  expect([renderer.facts.markers, renderer.params.running]).toEqual([20, null]);
});

test('code that asks for a table, or for too many settings, is refused at its line', async () => {
  const source = pointAt('f32(textureLoad(points, vec2u(), 0).x)', 'var points: texture_2d<u32>;');
  await expect(compileProgram(source)).rejects.toThrow('code.wgsl:2:5: Nothing here can fill `points`');
  const fields = Array.from({ length: 101 }, (_, i) => `a${i}: f32`);
  await expect(
    compileProgram(pointAt('many.a0', `struct Many { ${fields} }\nvar<uniform> many: Many;`)),
  ).rejects.toThrow('code.wgsl:3:14: Uniforms can have at most 100 fields');
});

test('a program is forgotten once no picture has it', async () => {
  setFlagsFromString('--expose-gc');
  const renderer = await new NullGpu().start(code, { source: pointAt(10) });
  await renderer.renderAt(0);
  await renderer.set({ source: pointAt(11) });
  await renderer.renderAt(0);
  await new Promise(setImmediate);
  runInNewContext('gc')();
  expect([10, 11].map((x) => findProgram(pointAt(x)) !== undefined)).toEqual([false, true]);
});

test("the pacer's records forget the oldest edits, and keep what is in use", () => {
  const throughput = new Throughput();
  const unproven = throughput.slice('unknown');
  for (let edit = 0; edit <= MOST_WORKLOADS; edit++) {
    const load = new Map([`edit ${edit}`, 'finish'].map((key) => [key, 1e7]));
    throughput.report(load, 100 * edit, 100 * edit + 10);
  }
  const isKnown = (key) => throughput.slice(key) > unproven;
  expect(['edit 0', 'edit 2', 'finish'].map(isKnown)).toEqual([false, true, true]);
  expect(throughput.rates.size).toBeLessThanOrEqual(MOST_WORKLOADS + 1);
});

test.each(Object.entries(code.presets))(
  'the example %s gives each uniform a default of its own',
  async (_, { source }) => {
    const { settings } = await compileProgram(source);
    const fields = source.match(/^ {2}\w+: \w+, \/\/ [#\d].*/gm);
    expect(settings.map(({ field }) => field)).toEqual(fields.map((line) => /\w+/.exec(line)[0]));
    // A link's values are kept to these ranges, so no link can make an example slow.
    expect(settings.filter(({ kind, max }) => kind === 'number' && max > 400)).toEqual([]);
    // It must fit in a link, with room for edits.
    expect(String(new URLSearchParams({ source })).length).toBeLessThan(4000);
  },
);

test("the tutorial's galaxy, which has no comments, gets defaults that are not zero", async () => {
  const [, source] = /```wgsl galaxy.wgsl\n(.*?)```/s.exec(readFileSync('docs/tutorial.md', 'utf8'));
  expect(uniformValues((await compileProgram(source)).settings, '')).toEqual({
    galaxy: { arms: 3, twist: 1 },
  });
});

test('code that was copied with no-break spaces is the same program', async () => {
  const source = pointAt(
    'mine.a',
    'struct Mine {\n  a: f32, // 2 (1 to 3) A hint\n}\nvar<uniform> mine: Mine;',
  );
  const [plain, pasted] = await Promise.all(
    [source, source.replaceAll(' ', '\u00a0')].map((text) => compileProgram(text)),
  );
  expect([pasted.shader.shared.id, pasted.settings]).toEqual([plain.shader.shared.id, plain.settings]);
});

/** The setting for one field of a struct, such as `a: f32, // 2`. */
function settingFor(line) {
  const [, name, type] = /(\w+): (\w+)/.exec(line);
  const [, size = 1, letter = type[0]] = /vec(\d)(\w)/.exec(type) ?? [];
  const field = {
    name,
    scalar: type === 'mat4x4f' ? 'f' : letter,
    length: type === 'mat4x4f' ? 16 : Number(size),
  };
  const source = `// struct Mine { ${name}: f32 // 99\nstruct Mine {\r\n  ${line}\r\n}\nvar<uniform> mine: Mine;`;
  return findSettings(source, [{ name: 'mine', file: 'code.wgsl', kind: 'uniform', fields: [field] }])[0];
}

test.each([
  [
    'a: u32, // 2 (1 to 12) Spiral arms',
    { default: [2], min: 1, max: 12, isInteger: true, hint: 'Spiral arms' },
  ],
  ['a: f32, // -0.5', { default: [-0.5], sliderRange: { min: -1, max: 1 }, max: 1e9 }],
  ['a: f32, // (0 to 0.2)', { default: [0.1], max: 0.2 }],
  ['a: f32, // 7 (0 to 2)', { default: [2] }],
  ['a: f32, // Just words (really)', { default: [1], hint: 'Just words (really)' }],
  ['a: u32, // -1.5 (-3 to 2.2)', { default: [0], min: 0, max: 2 }],
  ['a: f32, b: f32, // 5', { default: [1] }],
  ['a: vec3f, // 0, 1, 0.5', { kind: 'number', default: [0, 1, 0.5], sliderRange: { min: -2, max: 2 } }],
  ['a: vec2i, // 4', { default: [4, 4], isInteger: true }],
  ['a: vec4f, // #f00 Red', { kind: 'colour', default: [1, 0, 0, 1], hint: 'Red' }],
  ['glowColor: vec3f,', { kind: 'colour' }],
  ['a: mat4x4f,', { kind: 'fixed', default: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] }],
])('the field %s', (line, expected) => expect(settingFor(line)).toMatchObject(expected));

test('values outlast edits, keep to their ranges, and give way if they no longer suit', () => {
  const [arms, wind, tint] = ['arms: u32, // 2 (1 to 12)', 'wind: vec2f,', 'tint: vec3f,'].map(settingFor);
  const text = 'gone:7,arms:99.5,wind:1 2 3,tint:#00ff00';
  expect(uniformValues([arms, wind, tint], text)).toEqual({
    mine: { arms: 12, wind: [1, 1], tint: [0, 1, 0] },
  });
  expect(withSetting(withSetting(text, arms, [2]), wind, [0, -1])).toBe('gone:7,wind:0 -1,tint:#00ff00');
  for (const bad of ['arms', 'arms:x', 'a:1:2', 'a:Infinity'])
    expect(() => readUniforms(bad)).toThrow('must be like');
});

test('any value that is set is read back', () => {
  const wind = settingFor('wind: vec3f,');
  const vector = fc.array(
    fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((x) => x + 0),
    { minLength: 3, maxLength: 3 },
  );
  fc.assert(
    fc.property(vector, (value) => {
      expect(settingValue(wind, readUniforms(withSetting('other:1', wind, value)))).toEqual(value);
    }),
  );
});
