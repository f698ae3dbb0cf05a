import { describe, expect, test } from 'vitest';
import { framing } from '../../src/model/camera.ts';
import { number } from '../../src/model/params.ts';
import { planet, swarm } from '../../src/scenes/index.ts';
import {
  chunks,
  distance,
  dot,
  plus,
  project,
  scaled,
  slerp,
  sphericalSpline,
  unit,
} from '../support/reference.js';
import {
  BACKENDS,
  borrow,
  brightnessOf,
  countOf,
  differences,
  largest,
  mean,
  pixelsOf,
  sum,
} from './harness.js';
import slerpTrial from './slerp.wgsl?reader';

const radiusOf = (point) => Math.hypot(...point);
const tiny = { width: 16, height: 16 };
const anyNumber = number({ default: 0, min: -1, max: 1 });

const slerpScene = {
  name: 'slerp',
  params: { side: anyNumber, gap: anyNumber, t: anyNumber },
  describe: (trial) => ({
    uniforms: { trial },
    rig: framing([1, 1, 1]),
    draws: [],
    facts: {},
    readers: { trials: { shader: slerpTrial, records: 1000, components: 3, parts: 4 } },
  }),
};

describe.each(BACKENDS)('%s', (backend) => {
  test('slerp is finite, unit and reaches both ends for equal, close and opposite points', async () => {
    const { engine } = await borrow(backend, {}, { scene: slerpScene, ...tiny });
    for (const side of [1, -1]) {
      for (const gap of [0, 1e-7, 1e-5, 1e-3, 0.5]) {
        for (const t of [0, 0.3, 1]) {
          await engine.set({ side, gap, t });
          const trials = chunks(chunks(await engine.read('trials'), 3), 4);
          const worst = (error) => largest(trials.map(error));
          expect(worst(([, , point]) => Math.abs(radiusOf(point) - 1))).toBeLessThan(3e-5);
          if (t !== 0.3) expect(worst((points) => distance(points[2], points[t]))).toBeLessThan(1e-5);
          // Between opposite points any arc will do, so long as it is covered at the right pace.
          else if (side < 0 && gap < 0.5)
            expect(worst(([a, , point]) => Math.abs(dot(a, point) - Math.cos(t * Math.PI)))).toBeLessThan(
              1e-3,
            );
          else
            expect(worst(([a, b, point]) => distance(point, slerp(unit(a), unit(b), t)))).toBeLessThan(1e-4);
        }
      }
    }
  });

  test('a spherical spline eases along the arc between equal, close and opposite points', async () => {
    const { engine } = await borrow(backend, {}, { scene: slerpScene, ...tiny });
    const angleBetween = (a, b) => 2 * Math.atan2(distance(a, b), radiusOf(plus(a, b)));
    for (const side of [1, -1]) {
      for (const gap of [0, 1e-5, 0.5]) {
        for (const t of [0, 1e-4, 0.3, 0.9999, 1]) {
          await engine.set({ side, gap, t });
          const ease = t * t * (3 - 2 * t);
          const errors = chunks(chunks(await engine.read('trials'), 3), 4).flatMap(([a, b, , point]) => [
            Math.abs(radiusOf(point) - 1),
            Math.abs(angleBetween(a, point) - ease * angleBetween(a, b)),
            Math.abs(angleBetween(b, point) - (1 - ease) * angleBetween(a, b)),
          ]);
          expect(countOf(errors, (error) => !(error < 3e-5))).toBe(0);
        }
      }
    }
  });

  test.each([0, 7])(
    'with %d flocks, markers follow the spherical spline at their altitude above the peak',
    async (flocks) => {
      const shape = { level: 5, displacement: 0.3, seed: 21 };
      const { engine } = await borrow(backend, { ...shape, kind: 'asteroid' }, { scene: planet, ...tiny });
      const radius = largest(chunks(await engine.read('positions'), 3).map(radiusOf)) + 0.15;
      await engine.show(swarm, { ...shape, mode: 'orbit', count: 30_000, altitude: 0.15, flocks });
      engine.time = 604_800.4;
      const positions = chunks(await engine.read('positions'), 3);
      const points = chunks(chunks(await engine.read('controlPoints'), 3), 4);
      const phases = await engine.read('phases');

      expect(largest(points.flat().map((point) => Math.abs(radiusOf(point) - 1)))).toBeLessThan(2e-6);
      expect(largest(positions.map((point) => Math.abs(radiusOf(point) / radius - 1)))).toBeLessThan(2e-6);
      const errors = positions.map((point, i) =>
        distance(scaled(point, 1 / radius), sphericalSpline(points[i], phases[i])),
      );
      expect(countOf(errors, (error) => !(error < 1e-4))).toBeLessThanOrEqual(30);
    },
  );

  test('independent control points are uniform on the sphere', async () => {
    const { engine } = await borrow(backend, { mode: 'orbit', count: 25_000, flocks: 0, level: 0 }, tiny);
    const cells = new Array(100).fill(0);
    const tenth = (share) => Math.min(Math.floor(10 * share), 9);
    for (const [x, y, z] of chunks(await engine.read('controlPoints'), 3)) {
      cells[10 * tenth((z + 1) / 2) + tenth(Math.atan2(y, x) / (2 * Math.PI) + 0.5)]++;
    }
    // A chi-square with 99 degrees of freedom passes 150 once in a thousand times.
    expect(sum(cells.map((count) => (count - 1000) ** 2 / 1000))).toBeLessThan(150);
  });

  test.each([
    [60_000, 7],
    [1_100_000, 0],
  ])('of %d glowing markers, just those behind the planet are hidden', async (count, flocks) => {
    const { engine } = await borrow(
      backend,
      { mode: 'orbit', count, flocks, displacement: 0 },
      { width: 300, height: 300 },
    );
    await engine.renderAt(3);
    const [hits, positions, eye] = [
      await engine.read('hits'),
      await engine.read('positions'),
      engine.camera.position,
    ];
    const clearances = [];
    for (let i = 0; i < positions.length; i += 3) {
      const point = [...positions.subarray(i, i + 3)];
      const ray = unit(plus(point, eye, -1));
      if (dot(point, ray) > 0) clearances.push(radiusOf(plus(point, ray, -dot(point, ray))));
    }
    // A pixel is 0.01 wide, and one that the edge crosses hides nothing.
    const hidden = count - sum(hits);
    expect(hidden).toBeGreaterThan(
      Math.max(
        countOf(clearances, (clearance) => clearance < 0.99),
        count / 10,
      ),
    );
    expect(hidden).toBeLessThan(countOf(clearances, (clearance) => clearance < 1.002));
  });

  test.each(['solid', 'glow'])(
    'a lone %s marker shows in front of the planet and not behind it',
    async (style) => {
      const params = { mode: 'orbit', count: 1, flocks: 0, level: 3, style, size: 3 };
      const { engine, canvas } = await borrow(backend, params, { width: 160, height: 160 });
      const [x, y, z] = unit([...(await engine.read('positions'))]);
      const [yaw, pitch] = [Math.atan2(x, z), Math.asin(y)].map((angle) => (angle * 180) / Math.PI);
      const showing = async (orbit) => {
        engine.orbit = { ...engine.orbit, ...orbit };
        const pictures = [];
        for (const size of [3, 1]) {
          await engine.set({ size });
          await engine.renderAt(0);
          pictures.push(await pixelsOf(canvas()));
        }
        return largest(differences(...pictures));
      };
      expect(await showing({ yaw, pitch })).toBeGreaterThan(30);
      expect(await showing({ yaw: yaw - 180 * Math.sign(yaw), pitch: -pitch })).toBe(0);
    },
  );

  test('the asteroid takes the colour of the markers, most of all just under them', async () => {
    const params = { mode: 'orbit', count: 3000, flocks: 1, level: 4, displacement: 0, size: 0.5 };
    const { engine, canvas } = await borrow(backend, params, { look: { bloom: 0, palette: ['red'] } });
    await engine.renderAt(4.4);
    const [red, hits] = [await pixelsOf(canvas()), await engine.read('hits')];
    const markers = chunks(await engine.read('positions'), 3);
    await engine.setLook({ palette: ['blue'] });
    await engine.renderAt(4.4);
    const blue = await pixelsOf(canvas());
    const toEye = unit(engine.camera.position);
    const ground = Array.from({ length: 400 }, (_, i) =>
      unit(plus(toEye, [Math.sin(i), Math.cos(1.7 * i), Math.sin(2.3 * i)], 0.6)),
    )
      .map((point) => {
        const [x, y] = project(engine.camera.viewProjection, point, 320, 180).map(Math.floor);
        const pixel = 320 * y + x;
        const away = Math.min(...markers.map((marker) => Math.hypot(...plus(marker, point, -1))));
        return { away, isBare: hits[pixel] === 0, reddening: red[4 * pixel] - blue[4 * pixel] };
      })
      .filter(({ isBare }) => isBare)
      .sort((a, b) => a.away - b.away)
      .map(({ reddening }) => reddening);
    expect(mean(ground.slice(0, 30))).toBeGreaterThan(Math.max(20, 3 * mean(ground.slice(-30))));
  });

  test('a control point behind the asteroid shows faintly', async () => {
    const params = { mode: 'orbit', count: 1, flocks: 0, level: 4, displacement: 0, construction: true };
    const { engine, canvas } = await borrow(backend, params);
    engine.time = 4.4;
    const [x, y, z] = await engine.read('controlPoints');
    const levelFrom = async (side) => {
      const [yaw, pitch] = [Math.atan2(side * x, side * z), Math.asin(side * y)].map(
        (angle) => (angle * 180) / Math.PI,
      );
      engine.orbit = { ...engine.orbit, yaw, pitch };
      await engine.renderAt(4.4);
      const brightness = await brightnessOf(canvas());
      return brightness[320 * 90 + 160] - brightness[320 * 90 + 160 - 12];
    };
    const [inFront, behind] = [await levelFrom(1), await levelFrom(-1)];
    expect(behind).toBeGreaterThan(15);
    expect(behind).toBeLessThan(0.6 * inFront);
  });

  test('the construction marks the points of every tier', async () => {
    const params = {
      mode: 'orbit',
      count: 1,
      flocks: 0,
      level: 0,
      displacement: 0,
      altitude: 3,
      size: 0.5,
      construction: true,
    };
    const { engine, canvas } = await borrow(backend, params, { width: 500, height: 500 });
    await engine.renderAt(4.4);
    const [p0, p1, p2, p3] = chunks(await engine.read('controlPoints'), 3);
    const [t] = await engine.read('phases');
    const next = (tier) => tier.slice(1).map((point, i) => slerp(tier[i], point, t));
    const q = [p1, unit(plus(p1, plus(p2, p0, -1), 1 / 6)), unit(plus(p2, plus(p1, p3, -1), 1 / 6)), p2];
    const brightness = await brightnessOf(canvas());
    for (const point of [p0, p3, ...q, ...next(q), ...next(next(q))]) {
      const [x, y] = project(engine.camera.viewProjection, scaled(point, 4), 500, 500).map(Math.floor);
      expect(mean([-2, 2, -1000, 1000].map((offset) => brightness[500 * y + x + offset]))).toBeGreaterThan(
        150,
      );
    }
  });
});

test('the back ends draw the same orbit', async () => {
  const pictures = [];
  for (const backend of BACKENDS) {
    const { engine, canvas } = await borrow(backend, {
      mode: 'orbit',
      count: 30_000,
      level: 4,
      construction: true,
    });
    await engine.renderAt(7.3);
    pictures.push(await pixelsOf(canvas()));
  }
  expect(mean(differences(...pictures))).toBeLessThan(0.25);
});
