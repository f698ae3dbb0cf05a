import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPath } from '../../src/curves/path.ts';
import { runWhole } from '../../src/index.ts';
import { randomCircuit, showcase } from '../../src/scenes/coaster/circuits.ts';
import { buildTrack, placeAt, progressAt } from '../../src/scenes/coaster/track/track.ts';
import { chunks, cross, distance, dot, plus, scaled } from '../support/reference.js';

/** With its lists as arrays of vectors. `flat` is the track as it was built. */
function trackOf(path, physics) {
  const flat = runWhole(buildTrack(path, 1, physics));
  const [positions, tangents, ups] = [flat.positions, flat.tangents, flat.ups].map((list) => chunks(list, 3));
  return { ...flat, positions, tangents, ups, flat };
}

const DEFAULTS = { friction: 0.022, minSpeed: 7, maxSpeed: 40 };
const steady = (speed) => ({ friction: 0, minSpeed: speed, maxSpeed: speed });
const ride = (points, physics = DEFAULTS, closed = false) => trackOf(checkPath({ points, closed }), physics);
const degrees = (a, b) => (Math.atan2(Math.hypot(...cross(a, b)), dot(a, b)) * 180) / Math.PI;
const series = (count, point) => Array.from({ length: count }, (_, i) => point(i));
const most = (values) => values.reduce((a, b) => Math.max(a, b));
const alongX = (...xs) => xs.map((x) => [x, 0, 0]);
const positionAt = (track, share) => placeAt(track.flat, share * (track.positions.length - 1)).position;
const UP = [0, 1, 0];

/** Between each sample and the next, the join included. */
const steps = (track, name, measure) =>
  track[name]
    .slice(0, track.closed ? undefined : -1)
    .map((value, i) => measure(value, track[name][(i + 1) % track[name].length]));

function expectSound(track) {
  const errors = track.tangents.map((tangent, i) => {
    const up = track.ups[i];
    return Math.abs(dot(tangent, tangent) - 1) + Math.abs(dot(up, up) - 1) + Math.abs(dot(tangent, up));
  });
  expect(most(errors)).toBeLessThan(1e-9);
  expect(
    [...track.positions.flat(), ...track.speeds, ...track.seatForces, ...track.times].every(Number.isFinite),
  ).toBe(true);
  expect(most(steps(track, 'positions', distance))).toBeLessThanOrEqual(0.5);
}

/** What the rider feels across the seat, in g, from the positions alone. */
function sidewaysForces({ positions, tangents, ups, speeds, spacing }) {
  const gap = 6;
  return positions.map((point, i) => {
    const [before, after] = [positions.at(i - gap), positions[(i + gap) % positions.length]];
    const bend = scaled(plus(plus(before, after), point, -2), 1 / (gap * spacing) ** 2);
    return Math.abs(dot(plus(UP, bend, speeds[i] ** 2 / 9.81), cross(tangents[i], ups[i])));
  });
}

describe('the curve', () => {
  test('two points make a straight line at an even pace', () => {
    expect(distance(positionAt(ride(alongX(0, 10)), 0.25), [2.5, 0, 0])).toBeLessThan(1e-9);
  });

  test.each([[[]], [alongX(1)], [alongX(1, 1, 1)]])('%j is refused', (points) => {
    expect(() => ride(points)).toThrow('two different points');
  });

  test.each([
    [
      {
        points: [
          [0, 0, 0],
          [1, Number.NaN, 0],
        ],
      },
      'point 2 must be three numbers',
    ],
    [
      {
        points: [
          [0, 0],
          [1, 1],
        ],
      },
      'point 1 must be three numbers',
    ],
    [{ points: alongX(0, 1), ups: [UP] }, 'one up for each point'],
    [{ points: new Array(200_001) }, 'at most 200,000 points'],
    ['loop', 'path must be null, or'],
  ])('a bad path is refused with the reason', (path, reason) => {
    expect(() => checkPath(path)).toThrow(reason);
  });

  test('a track can be 100 km long, and one of a million km is refused before it is sampled', () => {
    expect(ride(alongX(0, 1e5)).length).toBeCloseTo(1e5, 3);
    expect(() => ride(alongX(0, 1e9))).toThrow('at most 120 km long');
  });

  test('it never runs backwards between uneven points', () => {
    expect(most(steps(ride(alongX(0, 10, 11, 21)), 'positions', (a, b) => a[0] - b[0]))).toBeLessThan(0);
  });

  test('it is measured by length', () => {
    const track = ride(alongX(0, 1, 4, 9, 16, 25));
    expect(track.length).toBeCloseTo(25, 6);
    expect(positionAt(track, 0.5)[0]).toBeCloseTo(12.5, 6);
    expect(
      most(steps(track, 'positions', (a, b) => Math.abs(distance(a, b) / track.spacing - 1))),
    ).toBeLessThan(1e-4);
  });

  test("it is three.js's centripetal Catmull-Rom spline", async () => {
    const { CatmullRomCurve3, Vector3 } = await import('three');
    const { points } = randomCircuit(5);
    const peer = new CatmullRomCurve3(
      points.map((point) => new Vector3(...point)),
      true,
      'centripetal',
    );
    peer.arcLengthDivisions = 50_000;
    const { positions } = ride(points, DEFAULTS, true);
    expect(
      most(positions.map((point, i) => distance(point, peer.getPointAt(i / positions.length).toArray()))),
    ).toBeLessThan(1e-3);
  });
});

describe('the frames', () => {
  test.each([
    [
      'a repeated point',
      [
        [0, 0, 0],
        [0, 0, 0],
        [1, 1, 1],
      ],
      false,
    ],
    [
      'a vertical drop',
      [
        [0, 0, 0],
        [0, -10, 0],
      ],
      false,
    ],
    ['a loop of two points', alongX(0, 10), true],
    ['a dead reversal', alongX(0, 10, 0), false],
  ])('%s has unit frames', (_, points, closed) => {
    expectSound(ride(points, DEFAULTS, closed));
  });

  test('any track at all is sound, and a closed one has no jump at its join', () => {
    const coordinate = fc.integer({ min: -60, max: 60 });
    const anyPoints = fc.uniqueArray(fc.tuple(coordinate, coordinate, coordinate), {
      minLength: 2,
      maxLength: 9,
      selector: String,
    });
    fc.assert(
      fc.property(anyPoints, fc.boolean(), fc.integer({ min: 1, max: 30 }), (points, closed, minSpeed) => {
        const track = ride(points, { ...DEFAULTS, minSpeed }, closed);
        expectSound(track);
        const [turns, bends] = ['ups', 'tangents'].map((name) => steps(track, name, degrees));
        const mostRoll = Math.max(13, 750 / track.length) * track.spacing;
        expect(most(turns.map((turn, i) => turn - bends[i]))).toBeLessThan(mostRoll);
        const gains = steps({ ...track, speeds: [...track.speeds] }, 'speeds', (a, b) =>
          Math.abs(a * a - b * b),
        );
        expect(most(gains)).toBeLessThan(2 * 9.81 * 1.03 * track.spacing);
      }),
    );
  });

  test('a helix has the same bank on every turn', () => {
    const points = series(81, (i) => [
      10 * Math.cos((i * Math.PI) / 8),
      (10 * i) / 16,
      10 * Math.sin((i * Math.PI) / 8),
    ]);
    const track = ride(points, steady(10));
    const leans = [0.2, 0.4, 0.6, 0.8].map((share) =>
      degrees(placeAt(track.flat, share * track.ups.length).up, UP),
    );
    expect(Math.max(...leans) - Math.min(...leans)).toBeLessThan(0.5);
    expect(leans[0]).toBeGreaterThan(40);
  });

  test.each([1, -1])('a level circle of 40 m at 20 m/s is banked 45.5° inward', (direction) => {
    const points = series(36, (i) => [
      40 * Math.cos((i * Math.PI) / 18),
      0,
      direction * 40 * Math.sin((i * Math.PI) / 18),
    ]);
    const { ups, positions } = ride(points, steady(20), true);
    expect(most(ups.map((up) => Math.abs(degrees(up, UP) - 45.5)))).toBeLessThan(0.3);
    expect(most(ups.map((up, i) => dot(up, positions[i])))).toBeLessThan(0);
  });

  test.each([
    [0, 1e-6],
    [0.02, 3],
  ])('over a sharp crest that wanders by %d m, the car stays upright', (wander, mostLean) => {
    const points = series(21, (i) => [5 * i, 8 * Math.exp(-(((i - 10) / 3) ** 2)), wander * Math.sin(i)]);
    const { ups, seatForces } = ride(points, steady(25));
    expect(Math.min(...seatForces)).toBeLessThan(-1);
    expect(most(ups.map(([, , z]) => Math.abs(degrees([0, Math.sqrt(1 - z * z), z], UP))))).toBeLessThan(
      mostLean,
    );
    expect(most(ups.map(([, y]) => -y))).toBeLessThan(0);
  });

  test.each([3, 9.9, 25])('a vertical loop at %d m/s is upside down at the top, with no roll', (speed) => {
    const loop = series(25, (i) => [
      10 * Math.sin((i * Math.PI) / 12),
      10 - 10 * Math.cos((i * Math.PI) / 12),
      0,
    ]);
    for (const track of [
      ride([...alongX(-30, -10), ...loop, ...alongX(10, 30)], steady(speed)),
      ride(loop.slice(12).concat(loop.slice(1, 12)), steady(speed), true),
    ]) {
      const heights = track.positions.map(([, y]) => y);
      expect(track.ups[heights.indexOf(most(heights))][1]).toBeLessThan(-0.99);
      expect(most(track.ups.map(([, , z]) => Math.abs(z)))).toBeLessThan(1e-6);
    }
  });

  /** A planar track from legs of [metres, degrees of pitch], with a point every 3 m, and noise across it. */
  function turtle(legs, noise = 0) {
    const points = [[0, 0, 0]];
    let pitch = 0;
    for (const [metres, turn = 0] of legs) {
      for (let done = 0; done < metres; done += 3) {
        const middle = ((pitch + (1.5 * turn) / metres) * Math.PI) / 180;
        points.push(plus(points.at(-1), [Math.cos(middle), Math.sin(middle), 0], 3));
        pitch += (3 * turn) / metres;
      }
    }
    return points.map((point, i) =>
      plus(point, [Math.sin(i * i), Math.sin(7 * i * i), Math.sin(3 * i * i)], noise),
    );
  }

  test.each([
    ['a loop with a flat top', [[21], [30, 180], [9], [30, 180], [30]], 0],
    ['a loop of 600 m', [[60], [3768, 360], [60]], 0],
    ['an overhanging drop', [[21], [21, -125], [15], [30, 125], [30]], 0],
    ['a top hat', [[21], [30, 125], [15], [45, -250], [15], [30, 125], [21]], 0],
    ['a noisy loop', [[30], [252, 360], [30]], 0.1],
    ['a noisy vertical drop', [[21], [21, -90], [60], [30, 90], [39]], 0.05],
  ])('%s never rolls the car over', (_, legs, noise) => {
    const { ups, tangents } = ride(turtle(legs, noise));
    // In the plane, the rider's right is always +Z.
    expect(most(ups.map((up, i) => degrees(cross(tangents[i], up), [0, 0, 1])))).toBeLessThan(
      noise ? 60 : 1e-3,
    );
  });

  test('a steep spiral keeps its bank', () => {
    const track = ride(
      series(81, (i) => [10 * Math.cos((i * Math.PI) / 8), -12.5 * i, 10 * Math.sin((i * Math.PI) / 8)]),
      steady(5),
    );
    const heights = [0.2, 0.4, 0.6, 0.8].map((share) => placeAt(track.flat, share * track.ups.length).up[1]);
    expect(Math.min(...heights)).toBeGreaterThan(0.25);
  });

  test('after half a loop, a level straight is upright again', () => {
    const half = series(13, (i) => [
      10 * Math.sin((i * Math.PI) / 12),
      10 - 10 * Math.cos((i * Math.PI) / 12),
      0,
    ]);
    const { ups } = ride([...alongX(-20), ...half, ...series(8, (i) => [-5 - 8 * i, 20, 0])], steady(15));
    expect(degrees(ups.at(-30), UP)).toBeLessThan(0.01);
  });

  test("a path's own ups are followed", () => {
    const path = checkPath({ points: alongX(0, 20, 40), closed: false, ups: [UP, [0, 0, 1], [0, -1, 0]] });
    const track = trackOf(path, DEFAULTS);
    expect([0, 128, 256].map((i) => degrees(track.ups[i], path.ups[i / 128]))).toEqual(
      series(3, () => expect.closeTo(0, 5)),
    );
  });
});

describe('the ride', () => {
  test('a drop of 20 m with no friction adds 392.4 to the square of the speed', () => {
    const { speeds } = ride(
      [
        [0, 20, 0],
        [30, 0, 0],
      ],
      { ...DEFAULTS, friction: 0 },
    );
    expect([speeds[0], speeds.at(-1) ** 2 - 49]).toEqual([7, expect.closeTo(392.4, 6)]);
  });

  test('friction is a deceleration as a share of g', () => {
    const { speeds, length } = ride(
      [
        [0, 40, 0],
        [30, 0, 0],
      ],
      { ...DEFAULTS, friction: 0.25 },
    );
    expect(speeds.at(-1) ** 2 - 49).toBeCloseTo(2 * 9.81 * (40 - 0.25 * length), 6);
  });

  test('the car moves at the speed of the track, lap after lap', () => {
    const track = trackOf(showcase(), DEFAULTS);
    for (let time = 604_800; time < 604_870; time += 0.37) {
      const [here, next] = [time, time + 1e-3].map(
        (at) => placeAt(track.flat, progressAt(track, at)).position,
      );
      const speed = track.speeds[Math.floor(progressAt(track, time))];
      expect(Math.abs(distance(here, next) / 1e-3 / speed - 1)).toBeLessThan(0.07);
    }
  });

  test('an open track starts again at its end', () => {
    const track = ride(alongX(0, 100), steady(10));
    expect([9.9, 10.1].map((time) => placeAt(track.flat, progressAt(track, time)).position[0])).toEqual([
      expect.closeTo(99, 6),
      expect.closeTo(1, 6),
    ]);
  });
});

describe('the built-in tracks', () => {
  function expectRideable(path) {
    const track = trackOf(path, DEFAULTS);
    expectSound(track);
    expect(most(steps(track, 'ups', degrees)) / track.spacing).toBeLessThan(30);
    const sideways = sidewaysForces(track).filter((_, i) => track.seatForces[i] > 0.5);
    expect(sideways.toSorted((a, b) => a - b)[Math.floor(0.95 * sideways.length)]).toBeLessThan(0.25);
    expect(most(track.seatForces)).toBeLessThan(6);
    // No part comes near another.
    const posts = track.positions.filter((_, i) => i % 4 === 0);
    const gaps = posts.flatMap((a, i) =>
      posts.slice(i + 10, i < 10 ? i - 10 : undefined).map((b) => distance(a, b)),
    );
    expect(-most(gaps.map((gap) => -gap))).toBeGreaterThan(3);
    return track;
  }

  test('the showcase starts level and upright, has one inversion, and needs its lift only once', () => {
    const { ups, speeds, positions } = expectRideable(showcase());
    expect(degrees(ups[50], UP)).toBeLessThan(0.01);
    expect(ups.filter(([, y], i) => y < -0.9 && ups.at(i - 1)[1] >= -0.9)).toHaveLength(1);
    expect(most([...speeds])).toBeGreaterThan(25);
    expect(positions.filter((_, i) => speeds[i] === 7 && i > positions.length / 4)).toEqual([]);
  });

  test('every random circuit is rideable, and never upside down', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), (seed) => {
        expect(most(expectRideable(randomCircuit(seed)).ups.map(([, y]) => -y))).toBeLessThan(0);
      }),
      { numRuns: 30 },
    );
  });
});
