import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PointerWake } from '../../src/engine/pointer-wake.ts';

const coordinate = fc.double({ min: -1, max: 1, noNaN: true });
const move = fc.tuple(
  fc.option(fc.tuple(coordinate, coordinate), { nil: undefined }),
  fc.integer({ min: 1, max: 500 }),
);

test('after any moves the wake comes to rest on the pointer, and is gone soon after that leaves', () => {
  fc.assert(
    fc.property(fc.array(move), fc.integer({ min: 1, max: 240 }), (moves, rate) => {
      const wake = new PointerWake();
      for (const [place, ms] of moves) {
        wake.point(place);
        wake.advance(ms / 1000);
        expect(wake.touches.flat().filter((value) => !(Math.abs(value) <= 1))).toEqual([]);
      }
      const wait = () => {
        for (let frame = 0; frame < 4 * rate; frame++) wake.advance(1 / rate);
        expect(wake.isSettled).toBe(true);
      };
      wake.point([0.25, -0.5]);
      wait();
      expect(wake.touches.map(([x, y]) => [x, y])).toEqual(Array(4).fill([0.25, -0.5]));
      wake.point();
      expect(wake.isSettled).toBe(false);
      wait();
      expect(wake.touches).toEqual([]);
    }),
  );
});

test('the touches trail behind a pointer that moves, the weakest last', () => {
  const wake = new PointerWake();
  for (let frame = 0; frame <= 60; frame++) {
    wake.point([frame / 60, 0]);
    wake.advance(1 / 60);
  }
  for (const part of [0, 2]) {
    const values = wake.touches.map((touch) => touch[part]);
    expect([...new Set(values)].sort((a, b) => b - a)).toEqual(values);
  }
});
