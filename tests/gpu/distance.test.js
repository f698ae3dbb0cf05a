import { describe, expect, test } from 'vitest';
import { BACKENDS, borrow, brightnessOf, countOf } from './harness.js';

describe.each(BACKENDS)('%s', (backend) => {
  test.each([
    { count: 20_000 },
    { count: 1_100_000 },
    { count: 3000, trail: 0.5, size: 0.5 },
    { count: 1, style: 'glow', size: 16 },
    { count: 200 },
    { mode: 'marker' },
    { mode: 'orbit', count: 20_000 },
    { mode: 'stream', count: 20_000, spread: 0 },
  ])('at the least zoom, the swarm %o is a small bright spot', async (params) => {
    const { engine, canvas } = await borrow(backend, params);
    engine.orbit = { ...engine.orbit, zoom: 0.001 };
    await engine.renderAt(1.3);
    const lit = countOf(await brightnessOf(canvas()), (brightness) => brightness > 120);
    expect(lit).toBeGreaterThan(0);
    expect(lit).toBeLessThan(400);
  });
});
