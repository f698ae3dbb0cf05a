import { describe, expect, test } from 'vitest';
import { createData } from '../../src/index.ts';
import { coaster } from '../../src/scenes/index.ts';
import { RINGS, SECTORS } from '../../wgsl/scenes/coaster/floor.wgsl?constants';
import { CELLS } from '../../wgsl/scenes/coaster/plots.wgsl?constants';
import { LIP_BANDS, TUNNEL_SIDES, WALL_BANDS } from '../../wgsl/scenes/coaster/tunnel.wgsl?constants';
import { chunks, distance, dot, plus, project, scaled, unit } from '../support/reference.js';
import { BACKENDS, borrow, differences, largest, mean, pixelsOf } from './harness.js';
import probe from './sea-probe.wgsl?reader';

const TO_SUN = [0.48, 0.8, -0.36];
const FISH_READ = 1200;
const POINTS = 4096;
const points = createData(new Float32Array(4 * POINTS));

const series = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const least = (values) => -largest(values.map((value) => -value));
const pathOf = (count, point, more) => ({ closed: false, points: series(count, point), ...more });
const TANGLE = pathOf(80, (i) => [50 * Math.sin(i * 0.61), 14 * Math.sin(i * 0.37), 50 * Math.sin(i * 0.47)]);
const STRAIGHT = pathOf(2, (i) => [400 * i, 0, 0]);
/** Its tunnel hangs as low as one can. */
const INVERTED = { ...STRAIGHT, ups: series(2, () => [0, -1, 0]) };

/** The coaster with the probe's readers, and with only the draws of some files. */
function probed(...files) {
  return {
    ...coaster,
    describe(params) {
      const picture = coaster.describe(params);
      const tunnel = 2 * (WALL_BANDS + LIP_BANDS) * TUNNEL_SIDES;
      const counts = {
        fish: Math.min(params.fish, FISH_READ),
        reef: 8 * CELLS ** 2,
        floor: RINGS * SECTORS,
        tunnel,
        normals: tunnel,
        points: POINTS,
      };
      const readers = Object.entries(counts).map(([name, records], firstPart) => [
        name,
        { shader: probe, records, components: 4, firstPart },
      ]);
      return {
        ...picture,
        draws: picture.draws.filter(({ shader }) =>
          files.some((file) => shader.label.endsWith(`${file}.wgsl`)),
        ),
        uniforms: { ...picture.uniforms, probe: { stride: params.fish > FISH_READ ? 83 : 1 } },
        tables: { ...picture.tables, points },
        readers: Object.fromEntries(readers),
      };
    },
  };
}

const open = (backend, params, scene = probed(), size = 8) =>
  borrow(backend, params, { scene, width: size, height: size });
const courseOf = ({ params }) => coaster.describe(params).details.route;
const readProbe = async (engine, name) => chunks(await engine.read(name), 4);

async function heightsUnder(engine, places) {
  points.update(Float32Array.from(places.flatMap((place) => [...place, 0])));
  return (await readProbe(engine, 'points')).slice(0, places.length).map(([, , , height]) => height);
}

/** Balls that hold the track and the tunnel, counted from the centre as the shaders do. */
function ballsOf(engine) {
  const { track, site } = courseOf(engine);
  const [positions, ups] = [track.positions, track.ups].map((list) => chunks(list, 3));
  const balls = positions.map((position) => [...plus(position, site.centre, -1), 1]);
  const { first, count } = site.tunnel;
  return [
    ...balls,
    ...series(count, (i) => [...plus(balls[first + i].slice(0, 3), ups[first + i], 1.4), 3.3]),
  ];
}

/** Gives a point's distance from the nearest ball or the column under it, where a support may stand, up to 4 m. */
function columnGauge(balls) {
  const cells = Map.groupBy(
    balls.flatMap((ball) => series(9, (i) => [ball, (i % 3) - 1, Math.floor(i / 3) - 1])),
    ([[x, , z], right, ahead]) => 1e5 * (Math.floor(x / 8) + right) + Math.floor(z / 8) + ahead,
  );
  return ([x, y, z]) => {
    let gap = 4;
    for (const [ball] of cells.get(1e5 * Math.floor(x / 8) + Math.floor(z / 8)) ?? [])
      gap = Math.min(
        gap,
        Math.sqrt((x - ball[0]) ** 2 + Math.max(y - ball[1], 0) ** 2 + (z - ball[2]) ** 2) - ball[3],
      );
    return gap;
  };
}

describe.each(BACKENDS)('%s', (backend) => {
  test.each([
    ['the showcase', {}],
    ['a tangle', { path: TANGLE, seed: 7 }],
    ['an inverted straight', { path: INVERTED, seed: 3 }],
  ])('on %s fish keep out of the track, the tunnel, the supports and the floor', async (_, params) => {
    const { engine } = await open(backend, params);
    const gauge = columnGauge(ballsOf(engine));
    for (const fish of [60, 1200, 100_000]) {
      await engine.set({ fish });
      const seen = [];
      // A lap takes 40 seconds.
      for (const time of [...series(7, (i) => 5.7 * i), 1e6]) {
        engine.time = time;
        seen.push(...(await readProbe(engine, 'fish')));
      }
      const gap = least(seen.map(gauge));
      expect(gap).toBeGreaterThan(0.5);
      expect(least(seen.map(([, y, , floor]) => y - floor))).toBeGreaterThan(2);
      // They have not simply left.
      if (fish === 1200) expect(gap).toBeLessThan(4);
    }
  });

  test('fish move on, and are where they were when a time comes again', async () => {
    const { engine } = await open(backend, { fish: 24 });
    const moments = [];
    for (const time of [3, 9, 3]) {
      engine.time = time;
      moments.push(await readProbe(engine, 'fish'));
    }
    expect(moments[2]).toEqual(moments[0]);
    expect(
      least(moments[0].map((at, i) => distance(at.slice(0, 3), moments[1][i].slice(0, 3)))),
    ).toBeGreaterThan(5);
  });

  test.each([
    ['the showcase', {}],
    ['a long showcase', { scale: 8, view: 'overview' }],
    ['an inverted straight', { path: INVERTED }],
  ])('under %s the floor has relief, and it and the reef keep below the track', async (_, params) => {
    const { engine } = await open(backend, params);
    const underside = least(ballsOf(engine).map(([, y, , radius]) => y - radius + 0.05));
    const { extent } = courseOf(engine).site;
    const isUnderTrack = ([x, , z]) => Math.abs(x) < extent[0] + 5 && Math.abs(z) < extent[2] + 5;
    const heights = (await readProbe(engine, 'floor')).filter(isUnderTrack).map(([, y]) => y);
    expect(largest(heights)).toBeLessThan(underside - 1.5);
    expect(largest(heights) - least(heights)).toBeGreaterThan(3);

    const reef = await readProbe(engine, 'reef');
    expect(largest(reef.filter(isUnderTrack).map(([, y]) => y))).toBeLessThan(underside);
    // The first four of each eight are at a thing's foot.
    const feet = reef.filter((_, i) => i % 8 < 4).map(([, y, , floor]) => y - floor);
    expect(largest(feet)).toBeLessThan(0.02);
    expect(least(feet)).toBeGreaterThan(-1.5);
  });

  test('the tunnel is within 4 mm of a cylinder, and its normals are those of one', async () => {
    const { engine } = await open(backend, { path: STRAIGHT });
    const [corners, normals] = [await readProbe(engine, 'tunnel'), await readProbe(engine, 'normals')];
    for (const [ring, radius, facing] of [
      [WALL_BANDS / 2, 3.25, 1],
      [1.5 * WALL_BANDS + LIP_BANDS, 2.9, -1],
    ]) {
      const fromAxis = (side) => {
        const [, y, z] = corners[ring * TUNNEL_SIDES + (side % TUNNEL_SIDES)];
        return [0, y - 1.4, z];
      };
      for (let side = 0; side < TUNNEL_SIDES; side++) {
        const middle = scaled(plus(fromAxis(side), fromAxis(side + 1)), 0.5);
        expect(Math.abs(Math.hypot(...middle) - radius)).toBeLessThan(0.004);
        expect(facing * dot(normals[ring * TUNNEL_SIDES + side], unit(fromAxis(side)))).toBeGreaterThan(
          0.9999,
        );
      }
    }
  });

  test('shadows fall where sunlight through the track meets the dunes, and dim the caustics', async () => {
    const SIZE = 256;
    const params = { path: STRAIGHT, view: 'overview' };
    const { engine, canvas } = await open(backend, params, probed('floor'), SIZE);
    const { site, track } = courseOf(engine);
    const tunnelStart = site.tunnel.first * track.spacing - 200;
    const pictures = [];
    for (const scene of [probed('floor'), probed('floor', 'shadows')]) {
      await engine.show(scene, params);
      engine.orbit = { ...engine.orbit, pitch: 90, zoom: 9, x: tunnelStart - 5 };
      await engine.renderAt(0);
      pictures.push(await pixelsOf(canvas()));
    }
    /** The red of each picture where the light through some points lands, found by marching down it. */
    const redsBehind = async (casters) => {
      const rays = casters.map((caster) => series(160, (step) => plus(caster, TO_SUN, -0.125 * step)));
      const heights = chunks(await heightsUnder(engine, rays.flat()), 160);
      const pixels = rays.map((ray, i) => {
        const hit = ray.find(([, y], step) => y < heights[i][step]);
        const [x, y] = project(engine.camera.viewProjection, plus(hit, [200, 0, 0]), SIZE, SIZE);
        return 4 * (SIZE * Math.floor(y) + Math.floor(x));
      });
      return pictures.map((picture) => pixels.map((pixel) => picture[pixel]));
    };
    const darkening = ([lit, shaded]) => lit.map((red, i) => 1 - shaded[i] / red);
    const along = (from, y, z) => series(20, (i) => [tunnelStart + from + i, y, z]);

    const tunnel = await redsBehind(along(4, 1.4, 0));
    expect(least(darkening(tunnel))).toBeGreaterThan(0.15);
    const [litRange, shadedRange] = tunnel.map((reds) => largest(reds) - least(reds));
    expect(shadedRange).toBeLessThan(0.3 * litRange);
    expect(least(darkening(await redsBehind(along(-26, -0.42, 0))))).toBeGreaterThan(0.08);
    // On the side away from the supports' shadows. The reef's fall here and there.
    const beside = darkening(await redsBehind(along(-26, 0, 2.5)));
    expect(beside.filter((share) => share === 0).length).toBeGreaterThan(beside.length / 2);
  });

  test("the sun's shafts hang below it, and move", async () => {
    const { engine, canvas } = await open(backend, { path: STRAIGHT }, probed('sun'), 48);
    engine.orbit = { ...engine.orbit, yaw: 37, pitch: -23 };
    const pictures = [];
    for (const time of [0, 2]) {
      await engine.renderAt(time);
      pictures.push((await pixelsOf(canvas())).filter((_, i) => i % 4 === 1));
    }
    const [above, below] = chunks(pictures[0], 48 * 24).map(mean);
    expect(below).toBeGreaterThan(above + 3);
    expect(largest(differences(...pictures))).toBeGreaterThan(15);
  });
});
