import { expect, test } from 'vitest';
import { number } from '../../src/model/params.ts';
import { nextTask } from '../../src/model/tasks.ts';
import { preparedSet } from '../../src/panel/prepared-set.ts';

function slowEngine() {
  const calls = [];
  const size = number({ default: 0, min: 0, max: 9 });
  const prepare = async ({ a, b }) => {
    calls.push(`prepare ${a} ${b}`);
    await nextTask();
  };
  const engine = {
    scene: { name: 'slow', params: { a: size, b: size }, prepare },
    params: { a: 0, b: 0 },
    async set(changes) {
      engine.params = { ...engine.params, ...changes };
      calls.push(`set ${engine.params.a} ${engine.params.b}`);
    },
  };
  return { engine, calls, set: preparedSet(engine) };
}

test("the library's panel has each change prepared, in order, and skips those that a drag has passed", async () => {
  const { set, calls } = slowEngine();
  await Promise.all([set({ a: 1 }), set({ a: 2 }), set({ b: 3 })]);
  expect(calls).toEqual(['prepare 2 0', 'set 2 0', 'prepare 2 3', 'set 2 3']);
});

test('a change is dropped if its scene goes while it is prepared', async () => {
  const { engine, set, calls } = slowEngine();
  engine.scene.prepare = async () => {
    engine.scene = {};
  };
  await set({ a: 1 });
  expect(calls).toEqual([]);
});
