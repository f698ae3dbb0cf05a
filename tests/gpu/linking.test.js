import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openBackend } from '../../src/gpu/open.ts';
import doubled from '../shaders/doubled.wgsl?kernel';

const COMPLETION_STATUS_KHR = 0x91b1;

describe.each([
  ['with', { COMPLETION_STATUS_KHR }],
  ['without', null],
])('%s KHR_parallel_shader_compile', (_, extension) => {
  const shaders = [1, 2, 3].map((n) => ({ ...doubled, id: `copy ${n}` }));

  /** A context whose links go on until the test lets them end. It notes each call that would wait for one. */
  async function openSlowDriver() {
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2');
    const driver = { isBusy: true, polls: 0, blockingCalls: [], gl, links: vi.spyOn(gl, 'linkProgram') };
    const poll = (busy, done) => {
      driver.polls++;
      return driver.isBusy ? busy : done;
    };
    const { getExtension, getSyncParameter } = gl;
    gl.getExtension = (name) => (name.startsWith('KHR_parallel') ? extension : getExtension.call(gl, name));
    if (!extension) gl.getSyncParameter = (...rest) => poll(gl.UNSIGNALED, getSyncParameter.apply(gl, rest));
    const questions = ['ProgramParameter', 'ShaderParameter', 'UniformBlockIndex', 'UniformLocation'];
    for (const name of [...questions.map((name) => `get${name}`), 'useProgram', 'finish']) {
      const original = gl[name];
      gl[name] = (...rest) => {
        if (extension && rest[1] === COMPLETION_STATUS_KHR) return poll(false, true);
        if (driver.isBusy) driver.blockingCalls.push(name);
        return original.apply(gl, rest);
      };
    }
    const backend = await openBackend('webgl2', { canvas });
    onTestFinished(() => backend.dispose());
    const outcomes = Promise.allSettled(shaders.map((shader) => backend.compile(shader, 'rgba32uint')));
    await expect.poll(() => [driver.links.mock.calls.length, driver.polls > 6]).toEqual([3, true]);
    return { driver, backend, outcomes };
  }

  test('all links start, and nothing waits for one before it is ready', async () => {
    const { driver, outcomes } = await openSlowDriver();
    expect(driver.blockingCalls).toEqual([]);
    driver.isBusy = false;
    expect((await outcomes).map(({ status }) => status)).toEqual(Array(3).fill('fulfilled'));
  });

  test('a lost context ends the wait, and once restored is asked nothing about old programs', async () => {
    const { driver, outcomes } = await openSlowDriver();
    driver.gl.getExtension('WEBGL_lose_context').loseContext();
    expect((await outcomes).map(({ reason }) => reason.name)).toEqual(Array(3).fill('DeviceLostError'));
    await expect.poll(() => driver.gl.isContextLost()).toBe(false);
    const { polls } = driver;
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect([driver.polls, driver.gl.getError()]).toEqual([polls, 0]);
  });

  test('disposing deletes the programs that are still being linked', async () => {
    const { driver, backend, outcomes } = await openSlowDriver();
    backend.dispose();
    await outcomes;
    expect(driver.links.mock.calls.map(([program]) => driver.gl.isProgram(program))).toEqual([
      false,
      false,
      false,
    ]);
  });
});
