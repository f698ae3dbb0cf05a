import { expect, test } from 'vitest';
import { Clock } from '../../src/engine/clock.ts';
import { toFixedPoint } from '../../src/model/time.ts';
import { FrameTimer } from '../../src/render/frame-timer.ts';

function playingClock() {
  const wall = { ms: 5000 };
  const clock = new Clock(() => wall.ms);
  clock.playing = true;
  return { wall, clock };
}

test.each([30, 360])('at %d Hz, ten seconds take ten seconds', (hertz) => {
  const { wall, clock } = playingClock();
  for (let frame = 1; frame <= 10 * hertz; frame++) {
    wall.ms = 5000 + (1000 * frame) / hertz;
    expect(clock.time).toBeCloseTo(frame / hertz, 12);
  }
  expect(clock.time).toBe(10);
});

test('changing speed and pausing make no jump', () => {
  const { wall, clock } = playingClock();
  wall.ms += 2000;
  clock.speed = 3;
  expect(clock.time).toBe(2);
  wall.ms += 1000;
  clock.playing = false;
  wall.ms += 9000;
  expect(clock.time).toBe(5);
  clock.playing = true;
  wall.ms += 1000;
  expect(clock.time).toBe(8);
});

test.each([Number.NaN, -1, Number.POSITIVE_INFINITY, '3'])(
  '%s is refused as a time and as a speed',
  (bad) => {
    const { clock } = playingClock();
    expect(() => Object.assign(clock, { time: bad })).toThrow(/^time must be/);
    expect(() => Object.assign(clock, { speed: bad })).toThrow(/^speed must be/);
    expect([clock.time, clock.speed]).toEqual([0, 1]);
  },
);

test('fixed-point time keeps its fraction after a week', () => {
  expect(toFixedPoint(604_800.25)).toEqual({ seconds: 604_800, ticks: 2 ** 30 });
  expect(toFixedPoint(1 - 2 ** -53)).toEqual({ seconds: 0, ticks: 2 ** 32 - 1 });
});

test('the frame time holds steady when frames are reported in bursts', () => {
  const [timer, load] = [new FrameTimer(), { markers: 1000 }];
  for (let frame = 0; frame < 600; frame++) timer.record(frame * 10, Math.ceil((frame + 1) / 10) * 100, load);
  expect(timer.timingsFor(load).frameMs).toBeCloseTo(10, 3);
  expect(timer.timingsFor(load).markersPerSecond).toBeCloseTo(100_000, -1);
  expect(timer.timingsFor({ markers: 4e9 })).toEqual({ frames: 600, frameMs: 0, markersPerSecond: 0 });
});
