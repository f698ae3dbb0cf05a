import { expect, onTestFinished, test, vi } from 'vitest';
import { compileShader } from '../../src/compiler/index.ts';
import { SPARE_PIPELINES } from '../../src/gpu/pipeline-cache.ts';
import { createPanel } from '../../src/panel/index.ts';
import { code } from '../../src/scenes/code/index.ts';
import { compileProgram } from '../../src/scenes/code/program.ts';
import { BACKENDS, borrow, differences, largest, makeElement, start, sum } from './harness.js';
import { trackLiveObjects, trackPipelines } from './live-objects.js';

const LINE = `import midge::lib::time::{Time, toSeconds};
struct Line {
  step: f32, // 0.25 (0 to 1)
  offset: vec2f, // 0.5 -0.5
  tint: vec3f, // #ff0000
}
var<uniform> line: Line;
fn position(index: u32, time: Time) -> vec3f {
  return vec3f(line.step * f32(index), line.offset * toSeconds(time)) + 0.125 * line.tint;
}`;
const SMALL = { scene: code, width: 48, height: 32 };

test.each(BACKENDS)(
  'on %s code is drawn and read with its uniforms, and bad code leaves it',
  async (backend) => {
    const { engine } = await borrow(backend, { source: LINE, count: 2, uniforms: 'step:0.5' }, SMALL);
    const expected = [0.125, 0.5, -0.5, 0.625, 0.5, -0.5];
    await engine.renderAt(1);
    expect([...(await engine.read('positions'))]).toEqual(expected);

    await expect(engine.set({ source: LINE.replace('f32(index)', 'index') })).rejects.toMatchObject({
      line: 9,
    });
    expect([engine.params.source, sum(await engine.read('hits'))]).toEqual([LINE, 2]);

    const change = engine.set({ source: LINE.replace('f32(index)', 'f32(countOneBits(index))') });
    if (backend === 'webgl2')
      await expect(change).rejects.toThrow('code.wgsl:9:32: WebGL2 has no `countOneBits`');
    else await change;
    expect([...(await engine.read('positions'))]).toEqual(expected);
  },
);

test('the examples put their markers in the same places on both back ends, and about fill their radius', async () => {
  const count = 500;
  const engines = [];
  for (const backend of BACKENDS) engines.push((await borrow(backend, { source: LINE }, SMALL)).engine);
  for (const [name, example] of Object.entries(code.presets)) {
    const positions = [];
    for (const engine of engines) {
      await engine.set({ ...example, count });
      engine.time = 7;
      positions.push(await engine.read('positions'));
    }
    expect(largest(differences(...positions)), name).toBeLessThan(0.005);
    expect(Math.abs(largest(positions[0].map(Math.abs)) / example.radius - 1.1), name).toBeLessThan(0.3);
  }
});

test("the library's panel has a row for each uniform, which outlasts an edit", async () => {
  const { engine } = await borrow('webgpu', { source: LINE, count: 1 }, SMALL);
  const container = makeElement();
  onTestFinished(createPanel(engine, { container }).dispose);
  const field = (name) => container.querySelector(`[name="uniforms.${name}"]`);
  const names = () =>
    Array.from(container.querySelectorAll('[name^="uniforms."]'), ({ ariaLabel }) => ariaLabel);
  const enter = (name, value) => {
    for (const type of ['input', 'blur'])
      Object.assign(field(name), { value }).dispatchEvent(new Event(type));
  };
  await expect.poll(names).toEqual(['step', 'offset.x', 'offset.y', 'tint']);
  expect(container.querySelector('[name=source], [name=uniforms]')).toBe(null);

  enter('offset.x', '2');
  enter('offset.y', '3');
  enter('tint', 'lime');
  await expect.poll(() => engine.params.uniforms).toBe('offset:2 3,tint:#00ff00');
  await engine.set({ source: LINE.replaceAll('step', 'gap') });
  expect([names()[0], Number(field('offset.y').value)]).toEqual(['gap', 3]);
});

test.each(BACKENDS)('on %s a hundred edits leak no GPU object and no pipeline', async (backend) => {
  const liveObjects = trackLiveObjects();
  // On WebGL2 a pipeline is among the objects.
  const livePipelines = backend === 'webgpu' ? trackPipelines().live : () => 0;
  const program = await compileProgram(LINE);
  // To the renderer a shader with another id is other code, and this spares compiling it a hundred times.
  const edit = (number) => {
    const variants = Object.entries(program.shader).map(([name, shader]) => [
      name,
      { ...shader, id: `${name} ${number}` },
    ]);
    return { running: { program: { ...program, shader: Object.fromEntries(variants) } } };
  };
  const { engine } = await start(backend, { ...edit(0), count: 2 }, { scene: code, width: 8, height: 8 });
  const holdings = async () => {
    await engine.renderAt(0);
    return [liveObjects() + (await livePipelines()), engine.stats.gpuBytes];
  };
  const [objects, bytes] = await holdings();
  for (let number = 1; number <= 100; number++) await engine.set(edit(number));
  await expect.poll(holdings).toEqual([objects + SPARE_PIPELINES, bytes]);
});

test('one Worker serves every compile, and a crash of the translator costs only that compile', async () => {
  const shade = (value) => `fn shade(pixel: vec2f) -> vec4f { return vec4f(${value}); }`;
  await compileShader(shade(0), 'pass');
  const sent = vi.spyOn(Worker.prototype, 'postMessage');
  const ended = vi.spyOn(Worker.prototype, 'terminate');
  const outcomes = await Promise.allSettled(
    [1, 2, `pixel.x${' + pixel.x'.repeat(3000)}`, 3].map((value) => compileShader(shade(value), 'pass')),
  );
  expect(outcomes.map(({ value, reason }) => value?.verb ?? reason.problem)).toEqual([
    'pass',
    'pass',
    expect.stringContaining('too much for the compiler'),
    'pass',
  ]);
  const [first] = sent.mock.contexts;
  expect(sent.mock.contexts.map((worker) => worker === first)).toEqual([true, true, true, false]);
  expect(ended.mock.contexts).toEqual([first]);
});
