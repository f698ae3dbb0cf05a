import { expect, test } from 'vitest';
import { attemptFrom, onOutcome } from '../../src/panel/outcome.ts';

test('a slow success is not told after a later failure, whose message it would clear', async () => {
  const [panel, told] = [new EventTarget(), []];
  onOutcome(panel, ({ row, hasFailed }) => told.push([row, hasFailed]));
  let finish;
  const slow = attemptFrom(panel, 'backend', () => new Promise((resolve) => (finish = resolve)));
  await attemptFrom(panel, 'count', () => Promise.reject(new Error('Too many.')));
  finish();
  expect(await slow).toBe(true);
  await attemptFrom(panel, 'count', () => {});
  expect(told).toEqual([
    ['count', true],
    ['count', false],
  ]);
});
