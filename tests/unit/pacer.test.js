import { describe, expect, test } from 'vitest';
import { Pacer } from '../../src/render/pacer.ts';
import { paced } from '../../src/render/steps.ts';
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
    await paced(pacer.steps({ key: 'cloud', items, workPerItem: 1, record }, watch));
    await paced(
      pacer.steps({ key: 'tone map', items: 1, workPerItem: 2e6, record: () => gpu.spend(fixedMs) }),
    );
    return { finished: pacer.submit() };
  };
  const drawFrame = (...rest) => gpu.until(queueFrame(...rest).then(({ finished }) => finished));
  /** The time of a frame, as the stress test finds it: it always arrives by steps. */
  const measure = async (count) => {
    const time = (markers) =>
      gpu.until(
        timeFrames(
          () => queueFrame(markers),
          () => gpu.now,
        ),
      );
    for (let earlier = 1e5; earlier < count; earlier *= 4) await time(earlier);
    return time(count);
  };
  return { gpu, pacer, spans, queueFrame, drawFrame, measure };
}

describe.each([
  ['at once', 0],
  ['on a 100 ms timer', 100],
])('when finished work is reported %s', (_, timerMs) => {
  test.each([1e3, 1e5, 1e6, 6e7, 1.2e8])(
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
    [4, 1.2e8],
    [4, 9e6],
    [2, 1e6],
    [16.7, 1.2e8],
  ])('a frame of %d ms at %d markers a millisecond is timed within 4%', async (frameMs, rate) => {
    const { measure } = await rig(timerMs, rate);
    const count = Math.round((frameMs - 1) * rate);
    expect(Math.abs((await measure(count)) / frameMs - 1)).toBeLessThan(0.04);
  });

  const mostInFlight = timerMs ? 74 : 8;

  test(`however short the frames are, at most ${mostInFlight} submissions are in flight`, async () => {
    const { gpu, measure } = await rig(timerMs, 1e6, 0.2);
    await measure(1);
    expect(gpu.mostInFlight).toBeLessThanOrEqual(mostInFlight);
  });

  test('so it is when the back end sends some by itself, and nobody waits for room', async () => {
    const { gpu, pacer } = await rig(timerMs, 1e6);
    const record = () => {
      pacer.track(gpu.send());
      gpu.spend(5);
    };
    const buildTables = async () => {
      let finished;
      for (let build = 0; build < 200; build++) {
        await paced(pacer.steps({ key: 'table', items: 1, workPerItem: 1, record }));
        finished = pacer.submit();
      }
      await finished;
    };
    const startedAt = gpu.now;
    await gpu.until(buildTables());
    expect(gpu.mostInFlight).toBeLessThanOrEqual(mostInFlight);
    expect(gpu.now - startedAt).toBeLessThanOrEqual(200 * 5 + timerMs + 1);
  });

  test.each([
    [1e6, 30],
    [2e7, 13],
    [6e7, 5],
    [1.2e8, 4],
  ])(
    'at %d markers a millisecond, a billion come to take about %d submissions',
    async (rate, submissions) => {
      const { gpu, queueFrame } = await rig(timerMs, rate, 0.1);
      const sent = [];
      const drawFrames = async () => {
        while (sent.length < 4 || gpu.now < 3000) {
          await queueFrame(1e9);
          sent.push(gpu.submissionsMs.length);
        }
      };
      await gpu.until(drawFrames());
      expect(sent.at(-1) - sent.at(-2)).toBeGreaterThanOrEqual(submissions);
      expect(sent.at(-1) - sent.at(-2)).toBeLessThanOrEqual(submissions + 1);
    },
  );

  test.each([
    ['a phone', 1e5, 1e4],
    ['a laptop', 2e6, 1e5],
    ['a desktop', 2e7, 3e5],
    ['the fastest GPU', 1.2e8, 3e5],
  ])(
    'when all markers suddenly land on one pixel, no submission of %s takes a second',
    async (_, rate, piledRate) => {
      const { gpu, pacer, measure } = await rig(timerMs, rate);
      await measure(16 * rate);
      const record = ({ count }) => gpu.spend(count / piledRate);
      const drawClouds = async () => {
        for (let cloud = 0; cloud < 150; cloud++)
          await paced(pacer.steps({ key: 'cloud', items: 2 * rate, workPerItem: 1, record }));
        await pacer.submit();
      };
      await gpu.until(drawClouds());
      expect(Math.max(...gpu.submissionsMs)).toBeLessThan(1000);
      expect(gpu.submissionsMs.at(-1)).toBeLessThanOrEqual(100);
    },
  );
});

test('a short submission behind a long one does not leave the GPU idle until the report comes', async () => {
  const { measure } = await rig(4, 1e6, 0.2);
  expect(await measure(2 ** 25)).toBeLessThan(1.02 * (2 ** 25 / 1e6 + 0.2));
});

test.each([0, 100])(
  'with reports every %d ms, a phone comes to send all the draws of a frame together',
  async (timerMs) => {
    const { gpu, pacer } = await rig(timerMs, 1e5);
    const sent = [];
    const drawFrames = async () => {
      for (let frame = 0; frame < 80; frame++) {
        await pacer.room();
        for (let draw = 0; draw < 12; draw++) {
          const record = ({ count }) => gpu.spend(count / 2e5);
          await paced(pacer.steps({ key: `draw ${draw}`, items: 1e5 + 2e4 * draw, workPerItem: 1, record }));
        }
        void pacer.submit();
        sent.push(gpu.submissionsMs.length);
      }
    };
    await gpu.until(drawFrames());
    expect(sent.at(-1) - sent.at(-41)).toBe(40);
  },
);
