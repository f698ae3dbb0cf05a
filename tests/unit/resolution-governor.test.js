import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResolutionGovernor } from '../../src/engine/resolution-governor.ts';

const [HALF, QUARTER, EIGHTH] = [1, 2, 3].map((halvings) => 2 ** (-halvings / 2));

/**
 * A screen, a frame loop and a GPU. A frame takes `markerMs`, and `pixelMs` more at full resolution. Finished frames
 * are reported on a timer of `timerMs`.
 */
function simulate({
  hz = 60,
  maxFps = 1000,
  pixelRatio = 2,
  timerMs = 0,
  noise = 0,
  seed = 1,
  ...firstLoad
}) {
  const governor = new ResolutionGovernor(maxFps);
  const load = { pixelMs: 0, markerMs: 0, ...firstLoad };
  const reportsAt = [];
  let [now, busyUntil, nextFrameAt, frames] = [0, 0, 0, 0];
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };

  function tick() {
    now += 1000 / hz;
    for (; reportsAt[0] <= now; reportsAt.shift()) frames++;
    governor.tick(now, frames, pixelRatio);
    const frameMs = load.markerMs + load.pixelMs * governor.scale ** 2;
    const hasRoom = reportsAt.length < 2 || reportsAt.length * frameMs < 25 + 2 * timerMs;
    if (!hasRoom || now < nextFrameAt - 1) return;
    nextFrameAt = Math.max(nextFrameAt, now - 500 / maxFps) + 1000 / maxFps;
    busyUntil = Math.max(busyUntil, now) + frameMs * (1 + noise * (2 * random() - 1));
    reportsAt.push(timerMs ? Math.ceil(busyUntil / timerMs) * timerMs : busyUntil);
  }

  /** Each trial that is taken back makes two `resizes`. `kept` lists the scales that it settled on, in turn. */
  function run(seconds, eachTick = () => {}) {
    const seen = { resizes: 0, kept: [governor.keptScale], lowest: 1 };
    const [endAt, framesBefore] = [now + 1000 * seconds, frames];
    while (now < endAt) {
      const { scale } = governor;
      eachTick(now / 1000);
      tick();
      if (governor.scale !== scale) seen.resizes++;
      if (governor.keptScale !== seen.kept.at(-1)) seen.kept.push(governor.keptScale);
      seen.lowest = Math.min(seen.lowest, governor.scale);
    }
    return { ...seen, fps: (frames - framesBefore) / seconds };
  }
  const stall = (ms) => {
    busyUntil = Math.max(busyUntil, now) + ms;
  };
  return { governor, load, run, stall };
}

test.each([
  ['a 60 Hz screen', {}],
  ['a 144 Hz screen', { hz: 144 }],
  ["Firefox's timer", { timerMs: 100 }],
  ['frames that vary by half', { noise: 0.5 }],
])('with %s, dear pixels are halved until the rate holds, and no further', (_, device) => {
  const { run } = simulate({ pixelMs: 52, markerMs: 2, ...device });
  expect(run(8).kept).toEqual([1, HALF, QUARTER]);
  const later = run(300);
  expect([later.kept, later.fps > 55]).toEqual([[QUARTER], true]);
});

test.each([
  ['markers', { markerMs: 60, pixelMs: 10 }],
  ["markers, on Firefox's timer", { markerMs: 130, pixelMs: 10, timerMs: 100 }],
  ['a 30 Hz screen', { hz: 30, pixelMs: 20 }],
])('where the limit is %s, it tries a few times in ten minutes, and keeps nothing', (_, device) => {
  expect(simulate(device).run(600)).toMatchObject({ kept: [1], lowest: HALF, resizes: 6 });
});

test.each([
  ['holds 60 frames a second', { pixelMs: 15 }],
  ['holds 60 on a 144 Hz screen', { hz: 144, pixelMs: 15 }],
  ['holds a 50 Hz screen', { hz: 50, pixelMs: 15 }],
  ['holds its maxFps', { maxFps: 24, pixelMs: 35 }],
  ['takes seconds for a frame', { markerMs: 3000 }],
  ['is at the lowest pixel ratio', { pixelMs: 100, pixelRatio: 0.5 }],
])('an animation that %s is left alone, also after a hiccup', (_, device) => {
  const { run, stall } = simulate(device);
  const before = run(30.5);
  stall(600);
  expect([before.resizes, run(30).resizes]).toEqual([0, 0]);
});

test.each([
  [1, QUARTER],
  [3, EIGHTH],
])('at a pixel ratio of %d, the floor is %d', (pixelRatio, floor) => {
  expect(simulate({ pixelMs: 600, pixelRatio }).run(60).lowest).toBe(floor);
});

test.each([
  ['a setting makes room', { pixelMs: 8 }, true, 10],
  ['a setting makes markers the cost', { markerMs: 300 }, true, 20],
  ['room comes unannounced', { pixelMs: 8 }, false, 70],
])('it goes back up when %s', (_, change, isAnnounced, seconds) => {
  const { governor, load, run } = simulate({ pixelMs: 52 });
  run(300);
  Object.assign(load, change);
  if (isAnnounced) governor.noteChange(false);
  expect(run(seconds).kept).toEqual([QUARTER, HALF, 1]);
});

test('after a change it tries again if frames take another time, or the view is new', () => {
  const afterChange = (change, isNewView) => {
    const { governor, load, run } = simulate({ markerMs: 200 });
    run(300);
    Object.assign(load, change);
    governor.noteChange(isNewView);
    return run(7).lowest;
  };
  expect(afterChange({}, false)).toBe(1);
  expect(afterChange({ markerMs: 0, pixelMs: 30 }, false)).toBe(HALF);
  expect(afterChange({ markerMs: 0, pixelMs: 200 }, true)).toBeLessThan(1);
});

test('a step that follows a change is not put on trial again at once', () => {
  const { governor, run } = simulate({ pixelMs: 30 });
  governor.noteChange(true);
  expect(run(11)).toMatchObject({ kept: [1, HALF], resizes: 1 });
});

test('a pause in a trial ends it, and is not taken for a slow frame', () => {
  const { governor, run, stall } = simulate({ pixelMs: 30 });
  while (governor.scale === 1) run(0.1);
  governor.interrupt();
  stall(5000);
  expect(governor.scale).toBe(1);
  expect(run(10).kept).toEqual([1, HALF]);
});

const anyDevice = fc.record({
  pixelMs: fc.integer({ min: 0, max: 300 }),
  markerMs: fc.integer({ min: 0, max: 200 }),
  hz: fc.constantFrom(30, 60, 144),
  maxFps: fc.constantFrom(1000, 1000, 30, 12),
  pixelRatio: fc.constantFrom(1, 1.25, 2, 3),
  timerMs: fc.constantFrom(0, 100),
  noise: fc.constantFrom(0, 0.1, 0.3),
  seed: fc.integer({ min: 1, max: 2 ** 30 }),
});

test('on any device it settles where it should, and does not flicker', () => {
  const holds = (device) => {
    const { governor, run } = simulate(device);
    run(300);
    const { resizes, kept } = run(600);
    // A trial a minute, and at a threshold noise may move it a step and back.
    expect(resizes).toBeLessThanOrEqual(26);
    expect(kept.length).toBeLessThanOrEqual(4);

    const { pixelMs, markerMs, hz, maxFps, pixelRatio } = device;
    const frameMs = (scale) => Math.max(markerMs + pixelMs * scale ** 2, 1000 / Math.min(hz, maxFps, 60));
    const scale = governor.keptScale;
    const isAtFloor = scale * HALF * pixelRatio < 0.49 || scale === EIGHTH;
    if (!isAtFloor) expect(frameMs(scale * HALF) / frameMs(scale)).toBeGreaterThan(0.68);
    if (scale < 1) expect(frameMs(scale / HALF) / frameMs(scale)).toBeGreaterThan(1.05);
  };
  fc.assert(fc.property(anyDevice, holds), { numRuns: 100 });
});

test('nor does it flicker under a load that swings, and a script that changes a setting each frame', () => {
  const holds = (device, period) => {
    const { governor, load, run } = simulate(device);
    const swing = (seconds) => {
      load.pixelMs = device.pixelMs * (1 + 0.6 * Math.sin(seconds / period));
      governor.noteChange(false);
    };
    run(200, swing);
    expect(run(300, swing).resizes).toBeLessThanOrEqual(30);
  };
  fc.assert(fc.property(anyDevice, fc.integer({ min: 1, max: 20 }), holds), { numRuns: 50 });
});
