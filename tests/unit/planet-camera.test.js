import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { lighterLoad } from '../../src/app/status/lighten.ts';
import { readLink, writeLink } from '../../src/links/link.ts';
import { framing, halfAngleTangent, viewProjectionAt } from '../../src/model/camera.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { checkOrbit, DEFAULT_ORBIT, spun } from '../../src/model/orbit.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { parseColour } from '../../src/render/colour.ts';
import { describeContent, setParams } from '../../src/render/state.ts';
import { planet } from '../../src/scenes/index.ts';
import '../support/scenes.js';
import { describeBody, sunDirection, turnAt } from '../../src/scenes/planet/body.ts';
import { findSite } from '../../src/scenes/planet/camera/site.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { findViewpoint } from '../../src/scenes/planet/viewpoint.ts';

const [WIDTH, HEIGHT] = [900, 600];
const DEGREES = 180 / Math.PI;
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);
const inLog = (min, max) => between(0, 1).map((share) => Math.min(min * (max / min) ** share, max));
const unit = (vector) => vec3n.scale(vector, 1 / vec3n.length(vector));
const ahead = ({ position, target }) => unit(vec3n.subtract(target, position));
const angle = (a, b) => 2 * Math.asin(vec3n.distance(unit(a), unit(b)) / 2) * DEGREES;

const anySeed = fc.integer({ min: 0, max: 1e6 });
const anyAspect = fc.constantFrom(0.3, 0.5, 1, 16 / 9, 4);
const anyBody = fc.record({
  seed: anySeed,
  kind: fc.constantFrom('earth', 'asteroid'),
  level: fc.constantFrom('auto', 'auto', 'auto', 0, 1, 4, 11),
  displacement: fc.constantFrom(0, 0.12, 0.12, 0.45),
  seaLevel: fc.constantFrom(0.5, 1, 1.01, 1.5),
  craters: fc.constantFrom(0, 1),
  elongation: fc.constantFrom(0, 1),
});
const anyOffset = fc.oneof(fc.constant(0), between(-2, 2), between(-200, 200));
const anyOrbit = fc.record({
  yaw: between(-180, 180),
  pitch: between(-90, 90),
  zoom: fc.oneof(inLog(0.001, 100), inLog(2, 100), fc.constant(100)),
  x: anyOffset,
  y: anyOffset,
  z: anyOffset,
});

function setUp(changes) {
  const content = describeContent(planet, changes);
  const { params, picture } = content;
  const body = describeBody(params);
  const onBody = (point, time = 0) => vec3n.rotateY(point, [0, 0, 0], -turnAt(body, time));
  return {
    params,
    onBody,
    home: homeOrbit(planet, params),
    pose: (orbit, time = 0, aspect = WIDTH / HEIGHT) => picture.rig(orbit, aspect, time),
    /** Before the body is stretched. */
    height(point, time = 0) {
      const place = vec3n.divide(onBody(point, time), body.stretch);
      return vec3n.length(place) - footing(body, place, body.level, body.seaLevel).radius;
    },
    isLand: (point) => footing(body, point).radius > body.seaLevel,
    steer(orbit, gesture) {
      const still = {
        kind: 'move',
        dx: 0,
        dy: 0,
        zoom: 1,
        pointers: [],
        width: WIDTH,
        height: HEIGHT,
        time: 0,
      };
      return checkOrbit(planet.cameraRules.steer(params, orbit, { ...still, ...gesture }));
    },
    set(orbit, changed, time, spin = 0) {
      const look = { ...DEFAULT_LOOK, spin };
      const state = { ...content, orbit, look, size: { width: WIDTH, height: HEIGHT } };
      const next = setParams(changed, time)(state);
      const seen = spun(checkOrbit(next.orbit), spin, time);
      return { orbit: next.orbit, params: next.params, pose: next.picture.rig(seen, WIDTH / HEIGHT, time) };
    },
  };
}

/** The direction of a point of the picture, from -1 to 1 to the right and up, as far as a depth of 1. */
function rayThrough(pose, x, y, aspect = WIDTH / HEIGHT) {
  const slope = halfAngleTangent(pose.fieldOfView);
  const right = unit(vec3n.cross(ahead(pose), pose.up));
  const up = vec3n.cross(right, ahead(pose));
  return vec3n.addScaled(vec3n.addScaled(ahead(pose), right, x * slope * aspect), up, y * slope);
}

/** Where a ray meets the ground or the sea, if it does. */
function hit(world, pose, ray) {
  let point = pose.position;
  const start = world.height(point);
  for (let step = 0; step < 400 && vec3n.length(point) < 5; step++) {
    const height = world.height(point);
    if (height < start / 300) return point;
    point = vec3n.addScaled(point, unit(ray), 0.7 * height);
  }
  return undefined;
}

function expectClear(world, pose, time, aspect) {
  expect(viewProjectionAt(pose, aspect).every(Number.isFinite)).toBe(true);
  const height = world.height(pose.position, time);
  expect(height).toBeGreaterThan(7.9e-6);
  const near = 0.01 * vec3n.distance(pose.position, pose.target);
  for (const x of [-1, 1])
    for (const y of [-1, 1]) {
      const corner = vec3n.addScaled(pose.position, rayThrough(pose, x, y, aspect), near);
      expect(world.height(corner, time)).toBeGreaterThan(height / 4);
    }
}

test.each(['free', 'fly'])(
  'in the view %s, no orbit takes the eye or its near plane into the ground',
  (view) => {
    fc.assert(
      fc.property(anyBody, anyOrbit, anyAspect, between(0, 600), (body, orbit, aspect, time) => {
        const { picture, params } = describeContent(planet, { ...body, view });
        const world = setUp({ ...params, view: 'free' });
        expectClear(world, picture.rig(orbit, aspect, time), view === 'free' ? time : 0, aspect);
      }),
      { numRuns: view === 'free' ? 300 : 40 },
    );
  },
);

describe('free', () => {
  const world = setUp({});
  const at = (zoom, more) => ({ ...DEFAULT_ORBIT, zoom, ...more });

  test('up to zoom 3 it is the usual orbit', () => {
    fc.assert(
      fc.property(
        anyOrbit,
        inLog(0.001, 3),
        anyAspect,
        between(0, 600),
        ({ yaw, pitch }, zoom, aspect, time) => {
          const orbit = at(zoom, { yaw, pitch, x: zoom < 1.5 ? 0.4 : 0 });
          const usual = viewProjectionAt(framing([1.24, 1.24, 1.24])(orbit, aspect), aspect);
          const matrix = viewProjectionAt(world.pose(orbit, time, aspect), aspect);
          expect(Math.max(...matrix.map((value, i) => Math.abs(value - usual[i])))).toBeLessThan(1e-9);
        },
      ),
    );
  });

  test('each step of a zoom is shorter than the last, down to the lowest height', () => {
    let orbit = at(1.01);
    const heights = [];
    while (orbit.zoom < 100 && heights.length < 100) {
      orbit = world.steer(orbit, { zoom: 1.2 });
      heights.push(world.height(world.pose(orbit).position));
    }
    const falls = heights.slice(1).map((height, i) => heights[i] - height);
    expect(falls.slice(1).filter((fall, i) => !(fall > 0 && fall < falls[i]))).toEqual([]);
    expect(heights.length).toBeLessThan(55);
    expect(heights.at(-1)).toBeCloseTo(8e-6, 9);
  });

  test('a low camera stays over the same ground as the body turns', () => {
    const [early, late] = [0, 100].map((time) => world.onBody(world.pose(at(60), time).position, time));
    expect(vec3n.distance(early, late)).toBeLessThan(1e-12);
  });

  test('nothing jumps as a zoom starts or stops turning with the body, even after a pan', () => {
    fc.assert(
      fc.property(between(0, 600), between(-0.3, 0.3), anyAspect, (time, x, aspect) => {
        let orbit = at(2, { x });
        for (const zoom of [...Array(60).fill(1.02), ...Array(40).fill(1 / 1.02)]) {
          const next = world.steer(orbit, { zoom, time, width: HEIGHT * aspect });
          const [before, after] = [orbit, next].map((from) => world.pose(from, time, aspect));
          expect(vec3n.distance(before.position, after.position)).toBeLessThan(
            0.08 * world.height(before.position, time),
          );
          expect(angle(ahead(before), ahead(after))).toBeLessThan(2);
          orbit = next;
        }
        expect(orbit.x).toBe(0);
      }),
      { numRuns: 10 },
    );
  });

  test('the ground stays under a drag and under the wheel', () => {
    const sea = setUp({ seaLevel: 1.3 });
    fc.assert(
      fc.property(inLog(4, 90), between(-60, 60), fc.boolean(), (zoom, pitch, isWheel) => {
        const orbit = at(zoom, { pitch });
        const gesture = isWheel ? { zoom: 1.1, dx: 0, dy: 0 } : { kind: 'turn', dx: 20, dy: 15 };
        const [before, after] = [orbit, sea.steer(orbit, { ...gesture, pointers: [[540, 390]] })].map(
          (from) => sea.pose(from),
        );
        const ray = (pose, x, y) => rayThrough(pose, (2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT);
        const held = hit(sea, before, ray(before, 540 - gesture.dx, 390 - gesture.dy));
        const slip = angle(vec3n.subtract(held, after.position), ray(after, 540, 390));
        expect((slip / after.fieldOfView) * HEIGHT).toBeLessThan(5);
      }),
      { numRuns: 40 },
    );
  });
});

describe('descent', () => {
  const anySun = fc.record({ sunAzimuth: between(-180, 180), sunElevation: between(-90, 90) });

  test('it starts as the view free does, and holds still after a minute', () => {
    const world = setUp({ view: 'descent' });
    for (const aspect of [0.5, 2]) {
      const [first, usual] = [world, setUp({})].map(({ pose }) =>
        viewProjectionAt(pose(DEFAULT_ORBIT, 0, aspect), aspect),
      );
      expect(mat4n.equalsApproximately(first, usual)).toBe(true);
    }
    expect(world.pose(DEFAULT_ORBIT, 1e6)).toEqual(world.pose(DEFAULT_ORBIT, 60));
  });

  test('on any body it is one smooth shot that keeps clear of the ground', () => {
    const STEP = 0.25;
    fc.assert(
      fc.property(anyBody, anySun, anyAspect, (body, sun, aspect) => {
        const world = setUp({ ...body, ...sun, view: 'descent' });
        const poses = Array.from({ length: 61 / STEP }, (_, i) =>
          world.pose(DEFAULT_ORBIT, i * STEP, aspect),
        );
        for (let i = 1; i < poses.length - 1; i++) {
          const [before, pose, after] = poses.slice(i - 1, i + 2);
          if (i % 8 === 0) expectClear(world, pose, 0, aspect);
          const swerve = vec3n.distance(vec3n.midpoint(before.position, after.position), pose.position);
          expect(swerve / world.height(pose.position)).toBeLessThan(0.03);
          expect(angle(ahead(pose), ahead(after)) / STEP).toBeLessThan(20);
          expect(angle(pose.up, after.up) / STEP).toBeLessThan(25);
        }
        if (body.level === 'auto') expect(world.height(poses.at(-1).position)).toBeLessThan(1e-4);
      }),
      { numRuns: 16 },
    );
  });

  test('on an earth it ends low and by day, with near land, near sea and sky in the picture', () => {
    fc.assert(
      fc.property(anySeed, fc.oneof(fc.constant({}), anySun), (seed, sun) => {
        const world = setUp({ seed, ...sun, view: 'descent' });
        const pose = world.pose(DEFAULT_ORBIT, 60);
        expect(world.height(pose.position)).toBeLessThan(3e-5);
        expect(angle(pose.position, sunDirection(world.params))).toBeLessThan(90);
        const seen = (y) => [-0.9, -0.3, 0.3, 0.9].map((x) => hit(world, pose, rayThrough(pose, x, y)));
        const near = [...seen(-0.1), ...seen(-0.6)].filter(
          (point) => point && vec3n.distance(point, pose.position) < 3e-4,
        );
        expect(new Set(near.map(world.isLand))).toEqual(new Set([true, false]));
        expect(seen(0.9)).toContain(undefined);
      }),
      { numRuns: 25 },
    );
  });

  test('the site is found in many short steps, and `describe` then need not search', async () => {
    const params = { ...setUp({}).params, view: 'descent', sunAzimuth: 77 };
    expect([...findSite(describeBody(params), sunDirection(params))].length).toBeGreaterThan(200);
    const prepared = await planet.prepare(params);
    expect(planet.describe(params).rig).toBe(prepared);
  });

  test('on the preset glacial it ends where it is too cold for trees', () => {
    const { position } = setUp({ ...planet.presets.glacial, view: 'descent' }).pose(DEFAULT_ORBIT, 60);
    // The climate's warmth at sea level, before its noise. Water freezes at 0, and trees grow from 0.3.
    const warmth = 0.95 - 1.15 * unit(position)[1] ** 2 + 0.6 * planet.presets.glacial.warmth;
    expect(warmth).toBeLessThan(0.15);
  });

  test.each([3, 8, 11, 13])('on the jagged shard of seed %d it ends with ground and sky in view', (seed) => {
    const world = setUp({ ...planet.presets.shard, seed, view: 'descent' });
    const pose = world.pose(DEFAULT_ORBIT, 60);
    const seen = (y) => [-0.9, -0.3, 0.3, 0.9].map((x) => hit(world, pose, rayThrough(pose, x, y)));
    expect(seen(0.9)).toContain(undefined);
    expect(seen(-0.6)).not.toContain(undefined);
  });
});

describe('fly', () => {
  const world = setUp({ view: 'fly' });
  const sea = setUp({ view: 'fly', seaLevel: 1.5 });
  const place = (more) => ({ yaw: 0, pitch: 0, zoom: 1, x: 10, y: 20, z: 1e-3, ...more });
  const anyGesture = fc.oneof(
    fc.record({ kind: fc.constantFrom('turn', 'move'), dx: between(-400, 400), dy: between(-400, 400) }),
    fc.record({ zoom: inLog(0.3, 30) }),
  );

  test('the speed follows the height', () => {
    fc.assert(
      fc.property(inLog(1e-4, 0.1), (z) => {
        const [from, to] = [place({ z }), sea.steer(place({ z }), { zoom: 1.1 })].map((orbit) =>
          sea.pose(orbit),
        );
        expect(vec3n.distance(from.position, to.position) / z).toBeCloseTo(0.15, 1);
        expect(angle(vec3n.subtract(to.position, from.position), ahead(from))).toBeLessThan(1);
      }),
    );
  });

  test('it goes straight and level over a pole', () => {
    let orbit = place({ y: 89.9, z: 1e-4 });
    const first = sea.pose(orbit);
    for (let step = 0; step < 30; step++) orbit = sea.steer(orbit, { zoom: 2 });
    expect([orbit.x, Math.abs(orbit.yaw)]).toEqual([expect.closeTo(-170, 5), expect.closeTo(180, 5)]);
    expect(angle(ahead(first), ahead(sea.pose(orbit)))).toBeLessThan(0.3);
  });

  test('pressed against the ground it slides on, and level flight keeps its height over hills', () => {
    fc.assert(
      fc.property(between(-180, 180), between(-180, 180), (yaw, x) => {
        const low = place({ yaw, x, pitch: 45, z: 0 });
        const slid = world.steer(low, { zoom: 20 });
        expect(vec3n.distance(world.pose(low).position, world.pose(slid).position)).toBeGreaterThan(4e-5);
        expect(world.steer(place({ yaw, x }), { zoom: 100 }).z).toBeGreaterThan(2e-4);
      }),
      { numRuns: 30 },
    );
  });

  test('after any flight the horizon is level, and a link holds the place exactly', () => {
    fc.assert(
      fc.property(fc.array(anyGesture, { maxLength: 12 }), (gestures) => {
        const orbit = gestures.reduce((from, gesture) => world.steer(from, gesture), world.home);
        const pose = world.pose(orbit);
        expectClear(world, pose, 0, WIDTH / HEIGHT);
        expect(vec3n.dot(vec3n.cross(ahead(pose), pose.up), unit(pose.position))).toBeCloseTo(0, 8);
        const read = (link) => readLink(link, undefined, parseColour).state;
        const link = writeLink({ ...read('?scene=planet&view=fly'), orbit }, parseColour);
        expect(world.pose(read(link).orbit)).toEqual(pose);
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    ['descent', DEFAULT_ORBIT, 0],
    ['descent', DEFAULT_ORBIT, 47],
    ['free', { ...DEFAULT_ORBIT, zoom: 2 }, 0],
    ['free', { ...DEFAULT_ORBIT, zoom: 2 }, 200],
    ['free', { ...DEFAULT_ORBIT, zoom: 40 }, 100],
  ])('it carries on from the view %s at %o and %d s', (view, orbit, time) => {
    const before = setUp({ view });
    const from = before.pose(orbit, time);
    const { pose, params } = before.set(orbit, { view: 'fly' }, time);
    // The same ground is beneath it, and it has the same place under the sun and the stars.
    const place = setUp(params).onBody(pose.position, time + 50);
    expect(vec3n.distance(place, before.onBody(from.position, time))).toBeLessThan(1e-10);
    expect(angle(pose.position, from.position)).toBeLessThan(1e-4);
    expect(angle(ahead(pose), ahead(from))).toBeLessThan(1e-4);
    expect(angle(pose.up, from.up)).toBeLessThan(1e-4);
    expect(pose.fieldOfView).toBeCloseTo(from.fieldOfView, 6);
  });

  test('a turn that is given wins, and only a flight keeps one', () => {
    expect(setUp({}).set(DEFAULT_ORBIT, { view: 'fly' }, 192).params.turn).toBe(-90);
    expect(setUp({}).set(DEFAULT_ORBIT, { view: 'fly', turn: 10 }, 192).params.turn).toBe(10);
    const turned = setUp({ view: 'fly', turn: 10 });
    expect(turned.set(place(), { view: 'fly', seed: 2 }, 192).params.turn).toBe(10);
    expect(turned.set(place(), { view: 'free' }, 192).params.turn).toBe(0);
  });

  test("it keeps the heading under a look's spin", () => {
    const before = setUp({ view: 'descent' });
    const { pose } = before.set(DEFAULT_ORBIT, { view: 'fly' }, 47, 20);
    expect(angle(ahead(pose), ahead(before.pose(DEFAULT_ORBIT, 47)))).toBeLessThan(1e-4);
  });

  test('a new seed keeps the place and the height, and only another view sends the camera home', () => {
    const { orbit, pose } = world.set(place(), { seed: 9, view: 'fly' }, 0);
    expect(orbit).toEqual(place());
    expect(setUp({ seed: 9 }).height(pose.position)).toBeCloseTo(1e-3, 10);
    expect(world.set(place(), { view: 'free' }, 0).orbit).toEqual(DEFAULT_ORBIT);
  });
});

test('the parts of a frame share one viewpoint, and another frame or body has its own', () => {
  const { params, pose } = setUp({});
  const camera = pose(DEFAULT_ORBIT);
  const first = findViewpoint(describeBody(params), 3, camera);
  expect(findViewpoint(describeBody({ ...params, clouds: 1 }), 3, camera)).toBe(first);
  expect(findViewpoint(describeBody({ ...params, seed: 2 }), 3, camera).groundRadius).not.toBe(
    first.groundRadius,
  );
  expect(findViewpoint(describeBody(params), 4, camera).eye).not.toEqual(first.eye);
});

test('a lighter load than the level auto is a level below 8', () => {
  expect(lighterLoad(planet, setUp({}).params, 10)).toEqual({ level: 6 });
});
