import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cameraAt } from '../../src/model/camera.ts';
import { OVERLAY_PARTS } from '../../src/model/overlay.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { describeContent, setParams } from '../../src/render/state.ts';
import { spline } from '../../src/scenes/spline/index.ts';
import { evenLengths } from '../../src/scenes/spline/lengths.ts';
import { locate, pointOn, speedOn, weightsOn } from '../../src/scenes/spline/spline.ts';
import { cross, distance, dot, plus, project, unit } from '../support/reference.js';
import {
  AWKWARD_PATHS,
  anyPath,
  anySphericalPath,
  BASES,
  lengthsAlong,
  referenceSpline,
  sampled,
  velocityOf,
} from '../support/spline-reference.js';

const figureOf = (params) => describeContent(spline, params).picture.details.figure;
const splineOf = (params) => figureOf(params).splines[0];
const evaluate = (on, built, t) => on(built, locate(built, t).segment, locate(built, t).u);
const anyT = fc.integer({ min: 0, max: 1000 }).map((step) => step / 1000);
const anyEnds = fc.constantFrom('mirror', 'trim');
const FEW_RUNS = { numRuns: 25 };

describe.each(BASES)('%s', (basis) => {
  test.each([
    ['space', anyPath],
    ['sphere', anySphericalPath],
  ])('follows the closed form in %s', (space, paths) => {
    const property = fc.property(paths, anyEnds, anyT, (path, ends, t) => {
      const expected = referenceSpline(path, basis, { space, ends })(t);
      expect(distance(evaluate(pointOn, splineOf({ basis, path, space, ends }), t), expected)).toBeLessThan(
        1e-7,
      );
    });
    fc.assert(property, FEW_RUNS);
  });

  test('the plotted weights add up to 1 and give the point, and the plotted speed is the true one', () => {
    const property = fc.property(anyPath, anyT, (path, step) => {
      const t = 0.0001 + 0.9997 * step;
      const [built, at] = [splineOf({ basis, path, space: 'space' }), referenceSpline(path, basis)];
      const weights = evaluate(weightsOn, built, t);
      expect(weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 9);
      const point = path.points.reduce((sum, own, i) => plus(sum, own, weights[i]), [0, 0, 0]);
      expect(distance(point, at(t))).toBeLessThan(1e-9);
      expect(evaluate(speedOn, built, t)).toBeCloseTo(Math.hypot(...velocityOf(at, t)), 3);
    });
    fc.assert(property, FEW_RUNS);
  });

  test('the rings are at even steps of length', () => {
    const property = fc.property(anyPath, (path) => {
      const at = referenceSpline(path, basis);
      const steps = evenLengths(splineOf({ basis, path, space: 'space' }), 7);
      const lengths = steps.slice(1).map((t, i) => lengthsAlong(sampled(at, 400, steps[i], t)).at(-1));
      expect([steps[0], steps[7]]).toEqual([0, expect.closeTo(1, 9)]);
      expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.005);
    });
    fc.assert(property, { numRuns: 6 });
  });
});

describe('the presets show what their lessons say', () => {
  /** The preset's main and compared bases. */
  function curvesOf(name) {
    const { path, splines, lesson } = figureOf(spline.presets[name]);
    expect(lesson).toBeTypeOf('string');
    return { ...Object.fromEntries(splines.map(({ basis }) => [basis, referenceSpline(path, basis)])), path };
  }
  const middleOf = (at, steps) => sampled(at, steps, at.knots[1], at.knots[2]);
  const speeds = (at) => sampled((t) => Math.hypot(...velocityOf(at, t)), 2000);
  const spread = (values) => Math.max(...values) / Math.min(...values);
  const chords = (points) => points.slice(1).map((point, i) => plus(point, points[i], -1));
  const sharpestTurn = (points) =>
    Math.max(
      ...chords(points).map((chord, i, all) =>
        Math.acos(Math.min(dot(unit(chord), unit(all[i + 1] ?? chord)), 1)),
      ),
    );

  function crossesItself(points) {
    const side = (a, b, c) => Math.sign(cross(plus(b, a, -1), plus(c, a, -1))[2]);
    const parts = (a, b, c, d) => side(a, b, c) * side(a, b, d) < 0;
    const lines = points.slice(1).map((point, i) => [points[i], point]);
    return lines.some((one, i) =>
      lines.slice(i + 2).some((other) => parts(...one, ...other) && parts(...other, ...one)),
    );
  }

  test('cusp', () => {
    const { uniform, centripetal } = curvesOf('cusp');
    expect(Math.hypot(...velocityOf(uniform, 0.5))).toBeLessThan(1e-6);
    expect(sharpestTurn(middleOf(uniform, 200))).toBeGreaterThan(3.1);
    expect(sharpestTurn(middleOf(centripetal, 200))).toBeLessThan(0.05);
  });

  test('loop', () => {
    const { uniform, centripetal } = curvesOf('loop');
    expect(crossesItself(middleOf(uniform, 101))).toBe(true);
    expect(crossesItself(sampled(centripetal, 501))).toBe(false);
  });

  test('overshoot', () => {
    const { uniform, centripetal, path } = curvesOf('overshoot');
    const [, p1, p2] = path.points;
    const overshoot = (at) => Math.max(...sampled(at, 1000).map(([x]) => x - p1[0])) / distance(p1, p2);
    expect(overshoot(uniform)).toBeGreaterThan(1);
    expect(overshoot(centripetal)).toBeLessThan(0.2);
  });

  test('speed', () => {
    const { uniform, chordal } = curvesOf('speed');
    expect(spread(speeds(uniform))).toBeGreaterThan(5);
    expect(spread(speeds(chordal))).toBeLessThan(1.25);
  });

  test('corner', () => {
    const { bezier, bspline, path } = curvesOf('corner');
    expect(sharpestTurn(sampled(bezier, 2000))).toBeGreaterThan(2);
    expect(sharpestTurn(sampled(bspline, 2000))).toBeLessThan(0.05);
    const inLine = { points: path.points.with(3, [0, path.points[2][1], 0]) };
    expect(sharpestTurn(sampled(referenceSpline(inLine, 'bezier'), 2000))).toBeLessThan(0.05);
  });

  test('star', () => {
    const { bspline, centripetal, path } = curvesOf('star');
    const gaps = (at) =>
      path.points.map((point) => Math.min(...sampled(at, 800).map((on) => distance(on, point))));
    expect(Math.min(...gaps(bspline))).toBeGreaterThan(0.2);
    expect(Math.max(...gaps(centripetal))).toBeLessThan(1e-9);
    const built = splineOf(spline.presets.star);
    expect(Math.min(...sampled((t) => evaluate(weightsOn, built, t), 80).flat())).toBeGreaterThan(-1e-12);
  });

  test.each(Object.entries(spline.presets))('the lesson of %s goes once it may not be true', (_, preset) => {
    const { path, lesson } = figureOf(preset);
    expect(lesson).toBeTypeOf('string');
    expect(figureOf({ ...preset, path }).lesson).toBeUndefined();
    expect(
      figureOf({ ...preset, basis: preset.basis === 'bezier' ? 'chordal' : 'bezier' }).lesson,
    ).toBeUndefined();
  });
});

test('the plane flattens points, and the sphere takes their directions or wraps a flat path round its front', () => {
  const path = {
    points: [
      [0, 3, 4],
      [2, 0, 0],
      [0, 0, -1],
    ],
  };
  const placed = (params) => figureOf(params).path.points;
  expect(placed({ path })).toEqual(path.points);
  expect(placed({ path, space: 'plane' })).toEqual([
    [0, 3, 0],
    [2, 0, 0],
    [0, 0, 0],
  ]);
  expect(placed({ path, space: 'sphere' })).toEqual([
    [0, 0.6, 0.8],
    [1, 0, 0],
    [0, 0, -1],
  ]);
  for (const point of placed({ space: 'sphere' })) {
    expect(Math.hypot(...point)).toBeCloseTo(1, 12);
    expect(point[2]).toBeGreaterThan(0.4);
  }
  const equator = [
    [1, 0, 0],
    [0, 1, 0],
    [-1, 0, 0],
  ];
  expect(placed({ path: { points: equator }, space: 'sphere' })).toEqual(equator);
});

test('64 points are taken, and more are refused with the limit', () => {
  const pathOf = (length) => ({ points: Array.from({ length }, (_, i) => [i, i % 2, 0]) });
  expect(splineOf({ path: pathOf(64) }).segments).toHaveLength(63);
  expect(() => figureOf({ path: pathOf(65) })).toThrow('at most 64 points in the spline lab, not 65.');
  expect(() => figureOf({ path: pathOf(200_000) })).toThrow('not 200,000.');
});

test.each(['plane', 'space', 'sphere'])('an edit in the %s leaves the camera where it is', (space) => {
  const property = fc.property(anyPath, anyPath, fc.constantFrom(0.6, 1.8), (before, path, aspect) => {
    const orbit = { yaw: 40, pitch: -20, zoom: 1.7, x: 1, y: -2, z: 0 };
    const view = { orbit, look: { spin: 0 }, size: { width: 1000 * aspect, height: 1000 } };
    const state = { ...describeContent(spline, { path: before, space }), ...view };
    const [from, to] = [state, setParams({ path }, 0, true)(state)].map((own) =>
      own.picture.rig(own.orbit, aspect, 0),
    );
    expect(distance(from.position, to.position) + distance(from.target, to.target)).toBeLessThan(1e-9);
  });
  fc.assert(property, FEW_RUNS);
});

describe('the overlay', () => {
  /** Paints on a context that notes its text, and refuses numbers that are not finite. */
  async function paint(params, width, height, time = 3) {
    const { picture, params: all } = describeContent(spline, params);
    const texts = [];
    const state = {};
    const size = () => Number(/(\d+)px/.exec(state.font)[1]);
    const measureText = (text) => ({ width: 0.62 * size() * text.length });
    const fillText = (text, x, y) => texts.push({ text, x, y, size: size(), ...measureText(text) });
    const checked =
      (name) =>
      (...values) => {
        if (values.some((value) => typeof value === 'number' && !Number.isFinite(value)))
          throw new Error(`${name}(${values})`);
        return { measureText, fillText }[name]?.(...values);
      };
    const context = new Proxy(state, { get: (_, name) => checked(name) });
    const camera = cameraAt(picture.rig(homeOrbit(spline, all), width / height, time), width / height);
    const colours = { text: 'white', paper: 'black', swatch: () => 'red' };
    (await picture.details.overlay())(context, {
      width,
      height,
      time,
      camera,
      colours,
      parts: OVERLAY_PARTS,
    });
    const pixels = picture.details.route.path.points.map((point) =>
      project(camera.viewProjection, point, width, height),
    );
    return { texts, pixels };
  }
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < (a.size + b.size) / 2;

  test.each([
    [375, 420],
    [900, 560],
  ])('at %d × %d every point has a label that covers no other text and no point', async (width, height) => {
    const crowded = anyPath.map(({ points, closed }) => ({
      points: [...points, ...Array(5).fill(points[1])],
      closed,
    }));
    const spaces = fc.constantFrom('plane', 'space', 'sphere');
    const property = fc.asyncProperty(crowded, spaces, async (path, space) => {
      const { texts, pixels } = await paint({ path, space }, width, height);
      const labels = texts.filter(({ text, size }) => /^P\d+$/.test(text) && size === 14);
      expect(labels.map(({ text }) => text)).toEqual(path.points.map((_, i) => `P${i}`));
      const others = [...texts, ...pixels.map(([x, y]) => ({ x: x - 6, y, width: 12, size: 12 }))];
      expect(
        labels.filter((label) => others.some((other) => other !== label && overlap(label, other))),
      ).toEqual([]);
    });
    await fc.assert(property, FEW_RUNS);
  });

  test('the lesson shows on a phone, but not where it would cover the points', async () => {
    const hasLesson = async (width, height) =>
      (await paint(spline.presets.overshoot, width, height)).texts.some(({ text }) =>
        text.includes('overshoots'),
      );
    expect([await hasLesson(375, 400), await hasLesson(740, 205), await hasLesson(420, 232)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('coincident and opposite points give only finite numbers', async () => {
    for (const path of AWKWARD_PATHS)
      for (const space of ['plane', 'sphere'])
        for (const basis of BASES) {
          const { texts } = await paint({ path, space, basis }, 900, 560);
          expect(texts.map(({ text }) => text).join()).not.toMatch(/NaN|Infinity|∞/);
        }
  });
});
