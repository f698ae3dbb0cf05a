import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DeviceLostError } from '../../src/gpu/errors.ts';
import { hasScore, runStressTest } from '../../src/stress/index.ts';
import { holding, simulate } from '../support/simulated-stress.js';

const passes = ({ trials, targetFps }) => trials.filter(({ frameMs }) => frameMs <= 1000 / targetFps);
const largestPass = (result) => Math.max(...passes(result).map(({ count }) => count));
const anyLimit = fc.integer({ min: 30, max: 90 }).map((size) => 10 ** (size / 10));

describe('the search', () => {
  test('finds the limit of any slightly noisy GPU within 8%, in about half a minute', async () => {
    const noise = fc.infiniteStream(fc.integer({ min: -20, max: 20 }));
    await fc.assert(
      fc.asyncProperty(anyLimit, fc.integer({ min: 0, max: 8 }), noise, async (limit, emptyMs, jitter) => {
        const { result, seconds } = await simulate(
          (count) => holding(limit, emptyMs)(count) * (1 + jitter.next().value / 1000),
        );
        expect(result.settled).toBe(true);
        expect(Math.abs(result.markersSustained / limit - 1)).toBeLessThan(0.08);
        expect(result.sustainedRange.low).toBeLessThanOrEqual(result.markersSustained);
        expect(result.sustainedRange.high).toBeGreaterThan(result.markersSustained);
        expect(seconds).toBeGreaterThan(25);
        expect(seconds).toBeLessThan(35);
      }),
    );
  });

  test('is not unsettled by a floor just under the target', async () => {
    const { markersSustained } = (await simulate((count) => Math.max(16, count / 6e5))).result;
    expect(markersSustained / 1e7).toBeGreaterThan(0.96);
    expect(markersSustained / 1e7).toBeLessThanOrEqual(1);
  });

  test('is not trapped by one stalled trial', async () => {
    let trials = 0;
    const { result } = await simulate((count) => (++trials === 4 ? 500 : count / 6e5));
    expect(result.markersSustained / 1e7).toBeGreaterThan(0.96);
  });

  test('leaves the range open at the largest count', async () => {
    expect((await simulate(() => 1)).result).toMatchObject({
      settled: true,
      markersSustained: 4e9,
      sustainedRange: { low: 4e9, high: null },
    });
  });

  test('still gives markers a second when one marker misses the target', async () => {
    const { result } = await simulate((count) => 100 + count / 1e5);
    expect(result).toMatchObject({ holdsTarget: false, markersSustained: 0, check: { wrongFrames: 0 } });
    expect(result.markersPerSecond).toBeGreaterThan(0.75e8);
    expect(result.markersPerSecond).toBeLessThan(1e8);
  });

  test('owns up to 1,131,371 having passed, when the machine then slows and time runs out', async () => {
    const limits = [...Array(8).fill(1.2e6), ...Array(5).fill(1e5)];
    const { result } = await simulate(
      (count) => {
        const limit = limits.shift() ?? 2.5e5;
        return count <= limit ? 950 : 1900;
      },
      { targetFps: 1 },
    );
    expect(passes(result).at(-1).count).toBeLessThan(250_000);
    expect(result).toMatchObject({ settled: false, markersSustained: 1_131_371 });
    expect(result.sustainedRange.low).toBeLessThan(250_000);
    expect(result.sustainedRange.high).toBeGreaterThan(1_131_371);
  });

  test('gives the largest pass and the smallest miss when a steady GPU runs out of time', async () => {
    const { result } = await simulate((count) => (count <= 1.2e6 ? 900 : 5000), { targetFps: 1 });
    const misses = result.trials.filter(({ count }) => count > 1.2e6).map(({ count }) => count);
    expect(result.settled).toBe(false);
    expect(result.sustainedRange).toEqual({ low: largestPass(result), high: Math.min(...misses) });
  });

  test('never claims more than its trials show, however the GPU changes pace', async () => {
    const outcomes = new Set();
    const slowdowns = fc.array(fc.constantFrom(1, 1, 1.3, 2, 6), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(
        anyLimit,
        fc.constantFrom(1, 2, 10, 60, 240),
        slowdowns,
        async (limit, targetFps, slow) => {
          const { result, progress } = await simulate(
            (count, seconds) =>
              (60 / targetFps) * holding(limit)(count) * slow[Math.floor(seconds / 9) % slow.length],
            { targetFps },
          );
          const { low, high } = result.sustainedRange;
          outcomes.add(result.settled);
          expect(passes(result).map(({ count }) => count)).toContain(result.markersSustained);
          expect(low).toBeLessThanOrEqual(Math.min(result.markersSustained, 1.1 * limit));
          expect(high ?? Number.POSITIVE_INFINITY).toBeGreaterThanOrEqual(largestPass(result));
          expect(high).not.toBe(low);
          if (slow.every((factor) => factor === 1)) expect(high ?? limit).toBeGreaterThanOrEqual(limit);
          const shares = progress.map(({ done }) => done);
          expect(shares).toEqual(shares.toSorted((a, b) => a - b));
          expect([shares[0], shares.indexOf(1)]).toEqual([0, shares.length - 1]);
        },
      ),
      { numRuns: 300 },
    );
    expect(outcomes.size).toBe(2);
  });
});

test.each([
  ['a fast GPU', holding(1e9), {}],
  ['a low target', (count) => 100 + count / 2e4, { targetFps: 2 }],
  ['a search that runs out of time', (count) => (count <= 1.2e6 ? 900 : 5000), { targetFps: 1 }],
  ['a target out of reach', (count) => 250 + count / 3e4, {}],
  ['a soak', holding(1e7), { soak: 300 }],
])('the bar keeps near the share of time gone, with %s', async (_, frameMs, settings) => {
  const { progress, seconds } = await simulate(frameMs, settings);
  for (const step of progress) expect(Math.abs(step.done - step.seconds / seconds)).toBeLessThan(0.2);
  expect(progress.find(({ done }) => done > 0.97).seconds / seconds).toBeGreaterThan(0.93);
  expect(progress.findLast(({ phase }) => phase === 'search').done).toBeLessThan(0.97);
});

test('one wrong marker costs the whole score', async () => {
  let checks = 0;
  const { result } = await simulate(holding(1e9), { wrongMarkers: () => (++checks === 2 ? 1 : 0) });
  expect(hasScore(result)).toBe(false);
  expect(result).toMatchObject({
    holdsTarget: false,
    markersSustained: null,
    sustainedRange: null,
    markersPerSecond: null,
    markersPerSecondRange: null,
    check: { frames: checks, wrongFrames: 1, wrongMarkers: 1 },
  });
});

describe('a soak', () => {
  test('of an hour shows throttling, ignores one hiccup, and stays small', async () => {
    const { result, seconds } = await simulate(
      (count, at) => holding(1e8)(count) * (at > 1000 && at < 1001.5 ? 9 : at > 630 ? 1.25 : 1),
      { soak: 3600 },
    );
    const { soak } = result;
    expect(soak).toMatchObject({ ending: 'finished', askedSeconds: 3600, wrongFrames: 0, wrongAt: [] });
    expect(seconds - 3600).toBeLessThan(35);
    expect(soak.seconds).toBeGreaterThanOrEqual(3600);
    expect(soak.stability).toBeCloseTo(0.8, 3);
    expect(soak.samples.find(({ fps }) => fps < 55).seconds).toBeCloseTo(610, -2);
    expect(soak.samples.length).toBeLessThanOrEqual(360);
    expect(soak.checkedFrames).toBeGreaterThan(900);
    expect(JSON.stringify(result, null, 2).length).toBeLessThan(40_000);
    expect(hasScore(result)).toBe(true);
  });

  test('says when frames went wrong, lists no more than 100, and gives no score', async () => {
    const { result } = await simulate(holding(1e8), {
      soak: 3600,
      wrongMarkers: (at) => (at > 1830 ? 3 : 0),
    });
    expect(result.soak.wrongAt[0]).toBeCloseTo(1803, -1);
    expect(result.soak.wrongAt).toHaveLength(100);
    expect(result.soak.wrongFrames).toBeGreaterThan(400);
    expect(result.check.wrongFrames).toBe(result.soak.wrongFrames);
    expect(hasScore(result)).toBe(false);
  });

  test('ends with a check, however short it is', async () => {
    expect((await simulate(holding(1e8), { soak: 0.1 })).result.soak.checkedFrames).toBe(1);
  });

  const interrupted = (interrupt, after) => {
    const stop = new AbortController();
    const frameMs = (count, at) => {
      if (at > after) interrupt(stop);
      return holding(1e8)(count);
    };
    return simulate(frameMs, { soak: 3600, signal: stop.signal });
  };
  const cancel = (stop) => stop.abort();
  const lose = () => {
    throw new DeviceLostError('Lost.');
  };

  test.each([
    ['cancelled', cancel, true, 'aborted'],
    ['lost', lose, false, 'Lost.'],
  ])('that is %s keeps what it measured, as a search does not', async (ending, interrupt, scores, error) => {
    const { result } = await interrupted(interrupt, 630);
    expect(result.soak.ending).toBe(ending);
    expect(result.soak.samples.at(-1).seconds).toBeCloseTo(602, -1);
    expect(hasScore(result)).toBe(scores);
    await expect(interrupted(interrupt, 10)).rejects.toThrow(error);
  });
});

test.each([
  [null, 'The options must be an object'],
  [{ fps: 30 }, 'There is no option "fps"'],
  [{ targetFps: 0 }, 'targetFps must be a number from 1 to 240, not 0'],
  [{ soak: 3601 }, 'soak must be a number from 0 to 3,600'],
  [{ soak: '60' }, 'soak must be a number'],
  [{ label: 7 }, 'label must be a string'],
  [{ label: 'two\nlines' }, 'label must be one line'],
  [{ label: 'x'.repeat(81) }, 'at most 80 characters'],
  [{ backend: 'metal' }, 'backend must be one of'],
  [{ device: {} }, 'device must be a GPUDevice'],
  [{ canvas: 'view' }, 'canvas must be'],
  [{ signal: new AbortController() }, 'signal must be an AbortSignal'],
  [{ onProgress: true }, 'onProgress must be a function'],
  [undefined, 'In Node, pass a device'],
])('runStressTest refuses %o', async (options, message) => {
  await expect(runStressTest(options)).rejects.toThrow(message);
});
