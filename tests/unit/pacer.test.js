import { describe, expect, test } from 'vitest';
import { Pacer } from '../../src/render/pacer.ts';
import { timeFrames } from '../../src/stress/frame-rate.ts';
import { SimulatedGpu } from '../support/simulated-gpu.js';

async function rig(timerMs, markersPerMs, fixedMs = 1) {
  const gpu = new SimulatedGpu(timerMs);
  const pacer = new Pacer(gpu.send, () => gpu.now);
  await gpu.until(pacer.calibrate());
  const spans = [];
  const queueFrame = async (items, watch = () => {}) => {
    await pacer.room();
    const record = (span) => {
      spans.push(span);
      gpu.spend(span.count / markersPerMs);
    };
    await pacer.run({ key: 'cloud', items, workPerItem: 1, record }, watch);
    await pacer.run({ key: 'tone map', items: 1, workPerItem: 2e6, record: () => gpu.spend(fixedMs) });
    return { finished: pacer.submit() };
  };
  const drawFrame = (...rest) => gpu.until(queueFrame(...rest).then(({ finished }) => finished));
  return { gpu, spans, queueFrame, drawFrame };
}

describe.each([
  ['at once', 0],
  ['on a 100 ms timer', 100],
])('when finished work is reported %s', (_, timerMs) => {
  test.each([1e3, 1e5, 1e6, 6e7])(
    'at %d markers a millisecond, slices are short and leave none out',
    async (rate) => {
      const { gpu, spans, drawFrame } = await rig(timerMs, rate);
      const count = Math.min(rate * 30_000, 4e9);
      await drawFrame(count);
      const ends = spans.map(({ first, count }) => first + count);
      expect(spans.map(({ first }) => first)).toEqual([0, ...ends.slice(0, -1)]);
      expect(ends.at(-1)).toBe(count);
      expect(Math.max(...gpu.submissionsMs)).toBeLessThanOrEqual(100);
      expect(gpu.longestBacklogMs).toBeLessThan(400);
    },
  );

  test('the GPU is kept busy', async () => {
    const { gpu, drawFrame } = await rig(timerMs, 1e5);
    await drawFrame(4e9);
    expect(gpu.now).toBeLessThan(1.1 * 40_000);
  });

  test('a costly tone map does not starve the GPU of markers', async () => {
    const { gpu, queueFrame } = await rig(timerMs, 1e5, 80);
    const measure = () =>
      gpu.until(
        timeFrames(
          () => queueFrame(2e6),
          () => gpu.now,
        ),
      );
    await measure();
    expect(await measure()).toBeCloseTo(100, -1);
  });

  test('a watcher sees progress and can abandon the work', async () => {
    const { spans, drawFrame } = await rig(timerMs, 1e5);
    const giveUp = (done) => {
      if (done > 0.1) throw new Error('enough');
    };
    await expect(drawFrame(4e9, giveUp)).rejects.toThrow('enough');
    expect(spans.at(-1).first / 4e9).toBeCloseTo(0.1, 2);
  });

  test.each([
    [4, 1e5],
    [6.9, 1e6],
    [16.7, 1e5],
    [16.7, 6e7],
    [33, 1e4],
  ])('a frame of %d ms at %d markers a millisecond is timed within 4%', async (frameMs, rate) => {
    const { gpu, queueFrame } = await rig(timerMs, rate);
    const measure = (count) =>
      gpu.until(
        timeFrames(
          () => queueFrame(count),
          () => gpu.now,
        ),
      );
    const count = Math.round((frameMs - 1) * rate);
    // The search always arrives by steps.
    for (let earlier = 1e5; earlier < count; earlier *= 4) await measure(earlier);
    expect(Math.abs((await measure(count)) / frameMs - 1)).toBeLessThan(0.04);
  });
});
