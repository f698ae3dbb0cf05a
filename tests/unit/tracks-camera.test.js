import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mat4n, vec4n } from 'wgpu-matrix';
import { runWhole } from '../../src/index.ts';
import { presetFromJson, presetToJson } from '../../src/io/preset.ts';
import { readLink, writeLink } from '../../src/links/link.ts';
import { carriedOver, viewHeight, viewProjectionAt } from '../../src/model/camera.ts';
import { checkOrbit, DEFAULT_ORBIT } from '../../src/model/orbit.ts';
import { homeView, tracksCameraRules, tracksRig } from '../../src/scenes/tracks/camera.ts';
import { measureSpace, toData, toWorld } from '../../src/scenes/tracks/space.ts';
import { scenes } from '../support/scenes.js';

const [WIDTH, HEIGHT] = [900, 600];
const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);

function setUp(layout, points, followed) {
  const space = runWhole(measureSpace({ positions: points.flat() }, layout));
  const rig = tracksRig(space, followed);
  const rules = tracksCameraRules(() => space);
  const params = { follow: Boolean(followed), selected: 0 };
  const pose = (orbit, aspect = WIDTH / HEIGHT) => rig(orbit, aspect, 0);
  return {
    rules,
    pose,
    home: { ...DEFAULT_ORBIT, ...homeView(space) },
    /** By the renderer's own matrix, counted from the target as a frame's is. */
    pixel(orbit, point, [width, height] = [WIDTH, HEIGHT]) {
      const { position, target, ...lens } = pose(orbit, width / height);
      const local = (place) => place.map((value, axis) => value - target[axis]);
      const matrix = viewProjectionAt(
        { ...lens, position: local(position), target: [0, 0, 0] },
        width / height,
      );
      const [x, y, , w] = vec4n.transformMat4([...local(toWorld(layout, point, 0, [])), 1], matrix);
      return [(width * (1 + x / w)) / 2, (height * (1 - y / w)) / 2];
    },
    steer(orbit, gesture) {
      const whole = {
        kind: 'turn',
        dx: 0,
        dy: 0,
        zoom: 1,
        pointers: [],
        width: WIDTH,
        height: HEIGHT,
        ...gesture,
      };
      return checkOrbit(rules.steer(params, orbit, whole), rules.limits);
    },
  };
}

const box = ([x, y, z], [dx, dy, dz]) =>
  Array.from({ length: 8 }, (_, i) => [x + (i & 1) * dx, y + ((i >> 1) & 1) * dy, z + (i >> 2) * dz]);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const anyWindow = fc.constantFrom([900, 600], [390, 800], [2400, 500]);

/** How far out the farthest point is, as a share of half the view. */
function fill({ pixel, home }, points, size) {
  const shares = points.flatMap((point) =>
    pixel(home, point, size).map((at, i) => Math.abs((2 * at) / size[i] - 1)),
  );
  return Math.max(...shares);
}

describe('at first', () => {
  test('plain data of any size, shape and place fills the view', () => {
    const sides = fc
      .tuple(...Array(3).fill(fc.constantFrom(0, 0.01, 0.3, 1)))
      .filter((list) => list.some(Boolean));
    const any = [
      fc.constantFrom('y', 'z'),
      fc.integer({ min: -9, max: 12 }),
      fc.constantFrom(0, -7, 1e6),
      sides,
      anyWindow,
    ];
    fc.assert(
      fc.property(...any, (layout, power, offset, shape, size) => {
        const scale = 10 ** power;
        const points = box(
          Array(3).fill(offset * scale),
          shape.map((side) => side * scale),
        );
        expect(fill(setUp(layout, points), points, size)).toBeCloseTo(0.78, 2);
      }),
    );
  });

  test.each(['flat', 'globe'])('degrees fill the %s map, with north up and east to the right', (layout) => {
    fc.assert(
      fc.property(
        between(-179, 140),
        between(-70, 50),
        between(-2.5, 1.2),
        anyWindow,
        (east, north, power, size) => {
          const points = box([east, north, 1500], [10 ** power, 10 ** power, 300]);
          const camera = setUp(layout, points);
          expect(fill(camera, points, size)).toBeCloseTo(0.78, 1);
          const [southWest, southEast, northWest] = points.map((point) => camera.pixel(camera.home, point));
          expect([southEast[0] > southWest[0], northWest[1] < southWest[1]]).toEqual([true, true]);
        },
      ),
    );
  });

  test.each([
    ['z', [5, 3, 0.1], 0, 1],
    ['z', [5, 0, 3], 0, 2],
    ['z', [0, 5, 3], 1, 2],
    ['y', [5, 3, 0], 0, 1],
    ['y', [0, 3, 5], 2, 1],
  ])(
    'with %s up, a set of %j is face on, with axis %d to the right and %d up',
    (layout, sides, right, up) => {
      const { pixel, home } = setUp(layout, box([0, 0, 0], sides));
      const step = (axis) =>
        pixel(home, [0, 0, 0].with(axis, 1)).map((at, i) => at - pixel(home, [0, 0, 0])[i]);
      const [pixels] = step(right);
      expect(pixels).toBeGreaterThan(100);
      expect([...step(right), ...step(up)]).toEqual([pixels, 0, 0, -pixels].map((n) => expect.closeTo(n, 3)));
    },
  );

  test.each([
    ['z', [0, 0, 0]],
    ['y', [1e15, -3, 1e-9]],
    ['flat', [179, 89, 0]],
    ['globe', [12, -90, 4000]],
  ])('a single point is in the middle (%s)', (layout, point) => {
    const { pixel, pose, home } = setUp(layout, [point]);
    expect(gap(pixel(home, point), [450, 300])).toBeLessThan(0.1);
    expect(mat4n.determinant(viewProjectionAt(pose(home), 1))).toBeTruthy();
  });
});

const LAYOUTS = {
  plane: ['z', box([5e6, 1e6, 0], [400, 300, 0]), [5e6 + 90, 1e6 + 220, 0]],
  map: ['flat', box([-100, -40, 0], [220, 100, 9000]), [-73.98, 40.75, 0]],
  globe: ['globe', box([-20, 10, 0], [100, 50, 9000]), [18.07, 59.33, 0]],
};

describe.each(Object.entries(LAYOUTS))('on a %s', (name, [layout, points, place]) => {
  const { steer, pixel, pose, home } = setUp(layout, points);
  const zoomAt = (orbit, pointer, steps, zoom) =>
    Array.from({ length: steps }).reduce(
      (last) => steer(last, { kind: 'move', zoom, pointers: [pointer] }),
      orbit,
    );

  test('the wheel zooms about the pointer, all the way in and out again', () => {
    const pointer = pixel(home, place);
    const close = zoomAt(home, pointer, 120, 1.2);
    expect(gap(pixel(close, place), pointer)).toBeLessThan(0.5);
    expect(viewHeight(pose(close)) / HEIGHT).toBeLessThan(name === 'plane' ? 1e-5 : 0.05);
    const far = zoomAt(close, [450, 300], 200, 1 / 1.2);
    expect(viewHeight(pose(far))).toBeGreaterThan(name === 'plane' ? 4000 : 1.3e7);
  });

  test('a drag keeps the ground under one pointer or two, at any zoom, bearing and tilt', () => {
    const any = [
      fc.integer({ min: 12, max: 70 }),
      between(-180, 180),
      between(35, 90),
      between(-80, 80),
      between(-80, 80),
    ];
    fc.assert(
      fc.property(...any, fc.boolean(), (steps, yaw, pitch, dx, dy, hasTwo) => {
        const start = pixel(home, place);
        const centred = steer(zoomAt(home, start, steps, 1.2), {
          dx: 400 - start[0],
          dy: 330 - start[1],
          pointers: [[400, 330]],
        });
        const orbit = { ...centred, yaw, pitch };
        const [x, y] = pixel(orbit, place);
        const pointers = (hasTwo ? [-30, 30] : [0]).map((aside) => [x + dx + aside, y + dy]);
        const after = steer(orbit, { kind: hasTwo ? 'move' : 'turn', dx, dy, pointers });
        expect(gap(pixel(after, place), [x + dx, y + dy])).toBeLessThan(0.05);
        expect([after.yaw, after.pitch]).toEqual([yaw, pitch]);
      }),
    );
  });

  test.each([
    ['Shift', { kind: 'move', pointers: [[9, 9]] }],
    ['three fingers', { kind: 'move', zoom: 2, pointers: Array(3).fill([9, 9]) }],
    ['the keys that turn', { kind: 'turn' }],
  ])('%s tilt and turn it', (_, gesture) => {
    expect(steer(home, { ...gesture, dx: 100, dy: -100 })).toEqual({ ...home, yaw: -30, pitch: 60 });
  });

  test('no gesture loses the camera', () => {
    const far = between(-3000, 3000);
    const gesture = fc.record({
      kind: fc.constantFrom('turn', 'move'),
      dx: far,
      dy: far,
      zoom: fc.constantFrom(1, 1e-3, 0.5, 30),
      pointers: fc.array(fc.tuple(far, far), { maxLength: 3 }),
    });
    fc.assert(
      fc.property(fc.array(gesture, { minLength: 10 }), (gestures) => {
        const last = pose(gestures.reduce(steer, home));
        expect(viewProjectionAt(last, 1).every(Number.isFinite)).toBe(true);
        if (name !== 'plane') expect(toData(layout, last.position)[2]).toBeGreaterThan(0);
      }),
    );
  });

  test('a followed marker is the target, and the view can be held when it is let go', () => {
    const marker = place.with(2, name === 'plane' ? 0 : 5000);
    const following = setUp(layout, points, () => toWorld(layout, marker, 0, []));
    const orbit = following.steer(home, { dx: 50, dy: -90, zoom: 3000, pointers: [[9, 9]] });
    expect(gap(following.pixel(orbit, marker), [450, 300])).toBeLessThan(1e-3);
    const held = carriedOver(orbit, following.pose(orbit), pose(orbit), following.rules.limits);
    expect(gap(pixel(held, place), following.pixel(orbit, place))).toBeLessThan(1e-3);
  });
});

test('in a volume a plain drag turns, and Shift pans', () => {
  const { steer, pixel, home } = setUp('z', box([0, 0, 0], [2e-9, 2e-9, 2e-9]));
  const gesture = { dx: 100, dy: 10, pointers: [[9, 9]] };
  expect(steer(home, gesture)).toEqual({ ...home, yaw: -5, pitch: 28 });
  expect(gap(pixel(steer(home, { ...gesture, kind: 'move' }), [1e-9, 1e-9, 1e-9]), [550, 310])).toBeLessThan(
    1e-3,
  );
});

test('a link and a preset keep a street exactly, and other scenes keep their limits', () => {
  const orbit = {
    yaw: 0.1 + 0.2,
    pitch: 90,
    zoom: 412_345.678_912_3,
    x: -8_235_417.123_456_7,
    y: 0,
    z: 3e21,
  };
  const state = { ...readLink('?scene=tracks').state, orbit };
  const link = writeLink(state);
  expect(readLink(link)).toMatchObject({ state: { orbit }, problems: [] });
  expect(presetFromJson(presetToJson(state), scenes).orbit).toEqual(orbit);
  expect(String(readLink(link.replace('tracks', 'swarm')).problems)).toContain(
    'zoom must be a number from 0.001 to 100',
  );
});

test('close to a pole, a drag slides the ice over it without whirling', () => {
  const buoys = [
    [0, 89.9, 0],
    [120, 89.8, 0],
    [-100, 89.9, 0],
  ];
  const { steer, pixel, home } = setUp('globe', buoys);
  for (const [dx, dy] of [
    [0, 250],
    [0, -250],
    [-200, 3],
  ]) {
    const after = steer(home, { dx, dy, pointers: [[450 + dx, 300 + dy]] });
    for (const buoy of buoys) {
      const [x, y] = pixel(home, buoy);
      expect(gap(pixel(after, buoy), [x + dx, y + dy])).toBeLessThan(0.1);
    }
  }
});

describe.each([
  ['z', [500, 20, 0], [-4e7, 9e6, 3e5]],
  ['flat', [-74.2, 40.6, 0], [131.9, 43.1, 0]],
  ['flat', [179.8, -17, 0], [0, 0, 0]],
  ['globe', [-74.2, 40.6, 0], [0, 0, 0]],
])('with strays (%s, %j)', (layout, [x, y], stray) => {
  const wrap = (east) => (layout !== 'z' && east > 180 ? east - 360 : east);
  const bulk = (count) =>
    Array.from({ length: count }, (_, i) => [wrap(x + (0.4 * i) / count), y + 0.2 + 0.2 * Math.sin(i), 0]);
  const viewOf = (points) => {
    const { pose, home } = setUp(layout, points);
    return viewHeight(pose(home));
  };

  test.each([
    [60, 1],
    [20_000, 90],
  ])('%d samples are framed as if their %d strays were not there', (count, strays) => {
    const points = [...Array(strays).fill(stray), ...bulk(count)];
    expect(viewOf(points) / viewOf(bulk(count))).toBeCloseTo(1, 2);
    const { steer, pose, home } = setUp(layout, points);
    expect(viewHeight(pose(steer(home, { zoom: 1e-30 })))).toBeGreaterThan(layout === 'z' ? 8e7 : 1.3e7);
  });

  test('a second site is no stray', () => {
    expect(viewOf([...bulk(2000), ...Array(15).fill(stray)])).toBeGreaterThan(50 * viewOf(bulk(2000)));
  });
});
