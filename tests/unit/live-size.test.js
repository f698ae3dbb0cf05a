import { expect, test } from 'vitest';
import { swarm } from '../../src/scenes/index.ts';
import { NullGpu } from '../support/null-backend.js';

test('a change between two lowered frames does not go back to the full size, and renderAt does', async () => {
  const renderer = await new NullGpu().start(swarm);
  await renderer.resize(1024, 1024);
  await renderer.renderAt(0);
  const fullBytes = renderer.stats.gpuBytes;

  renderer.scaleLiveFrames(() => 0.5);
  await renderer.drawLive({ chooseTime: () => 0, followsLast: false, onFailure: expect.unreachable });
  const loweredBytes = renderer.stats.gpuBytes;
  expect([loweredBytes < fullBytes / 2, renderer.isCurrent]).toEqual([true, false]);
  await renderer.set({ seed: 2 });
  expect(renderer.stats.gpuBytes).toBe(loweredBytes);
  await renderer.renderAt(0);
  expect([renderer.stats.gpuBytes, renderer.isCurrent]).toEqual([fullBytes, true]);
});
