import fc from 'fast-check';
import { expect, test } from 'vitest';
import { search } from '../../src/stress/search.ts';

async function score(frameMsOf, targetFps = 60) {
  const progress = [];
  let spentMs = 0;
  const measure = async (count) => {
    const frameMs = frameMsOf(count);
    const trialMs = 200 + Math.max(500, 4 * frameMs);
    spentMs += trialMs;
    return { frameMs, spentMs: trialMs };
  };
  const result = await search(
    { mostMarkers: 4e9, measure, progress: (done) => progress.push(done) },
    targetFps,
  );
  return { ...result, spentMs, progress };
}

test('it finds the crossing of any noisy machine within 8%, in about half a minute', async () => {
  const noise = fc.infiniteStream(fc.integer({ min: -20, max: 20 }));
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 30, max: 90 }),
      fc.integer({ min: 0, max: 8 }),
      noise,
      async (size, fixedMs, jitter) => {
        const truth = 10 ** (size / 10);
        const result = await score(
          (count) => (fixedMs + ((1000 / 60 - fixedMs) * count) / truth) * (1 + jitter.next().value / 1000),
        );
        expect(Math.abs(result.markersSustained / truth - 1)).toBeLessThan(0.08);
        expect(result.sustainedRange.low).toBeLessThanOrEqual(result.markersSustained);
        expect(result.sustainedRange.high).toBeGreaterThan(result.markersSustained);
        expect(result.spentMs).toBeGreaterThan(25_000);
        expect(result.spentMs).toBeLessThan(35_000);
        expect(result.progress).toEqual(result.progress.toSorted());
      },
    ),
  );
});

test('a floor just under the target does not unsettle it', async () => {
  const { markersSustained } = await score((count) => Math.max(16, count / 6e5));
  expect(markersSustained / 1e7).toBeGreaterThan(0.96);
  expect(markersSustained / 1e7).toBeLessThanOrEqual(1);
});

test('one stalled trial does not trap it', async () => {
  let trials = 0;
  const { markersSustained } = await score((count) => (++trials === 4 ? 500 : count / 6e5));
  expect(markersSustained / 1e7).toBeGreaterThan(0.96);
});

test('it stops at the largest count', async () => {
  expect((await score(() => 1)).markersSustained).toBe(4e9);
});

test('when one marker misses the target, it still gives markers a second', async () => {
  const result = await score((count) => 100 + count / 1e5);
  expect(result.markersSustained).toBe(0);
  expect(result.markersPerSecond).toBeGreaterThan(0.75e8);
  expect(result.markersPerSecond).toBeLessThan(1e8);
});
