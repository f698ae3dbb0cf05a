import { CORNERS } from '../../../wgsl/scenes/swarm/darts.wgsl?constants';
import { LINKS } from '../../../wgsl/scenes/swarm/guides.wgsl?constants';
import { FAINTNESS } from '../../../wgsl/scenes/swarm/stream.wgsl?constants';
import {
  type Cloud,
  clamp,
  type Draw,
  defineScene,
  framing,
  type Picture,
  type Uniforms,
  type Vector,
} from '../../index.ts';
import { radiusBound } from '../landform.ts';
import { landformShortcuts } from '../landform-params.ts';
import { newSeedShortcut } from '../seed.ts';
import { switcher } from '../shortcuts.ts';
import { checkLimits, findLimits, inOrbit, markerCount, params, type SwarmParams } from './params.ts';
import { describeRock } from './rock.ts';
import { ROUTE_STEPS, routes } from './route.ts';
import { type FlightShaders, FREE, ORBIT, STREAM } from './shaders.ts';

/** `auto` draws solid markers up to here. */
const FEW_MARKERS = 2000;
const TAIL_LINKS_PER_SECOND = 24;
const LAP_SECONDS = 32;
/** So many of a stream's markers stand out, within these shares of a crowd. */
const STANDOUTS = 14_000;
const STANDOUT_SHARES = { min: 1 / 256, max: 1 / 3 };
/** The share of its light that the crowd keeps under a construction. */
const DIMMED = 0.025;

/** A spline overshoots its control points, by at most a quarter, and very rarely on several axes at once. */
const CUBE_BOUNDS: Vector = [1.85, 1.85, 1.85];
const FLOCK_BOUNDS: Vector = [1.9, 1.4, 1.4];

const DESCRIPTIONS: Partial<Record<string, (values: SwarmParams) => Picture>> = {
  orbit: describeOrbit,
  stream: describeStream,
};

export const swarm = defineScene({
  name: 'swarm',
  params,
  check: checkLimits,
  limits: findLimits,
  prepare: async ({ mode, path }) => mode === 'stream' && routes.prepare(path),
  describe: (values) => (DESCRIPTIONS[values.mode] ?? describeFlight)(values),
  shortcuts: [
    switcher('p', 'mode', params.mode.options, 'Next mode'),
    newSeedShortcut,
    ...landformShortcuts.map((shortcut) => ({ ...shortcut, when: inOrbit })),
  ],
});

function describeFlight(values: SwarmParams): Picture {
  const flocks = values.mode === 'cloud' ? values.flocks : 0;
  const light =
    flocks > 0
      ? { shader: FREE.flock, area: 1.55 * Math.sqrt(flocks), haze: 1.9, ink: 1 }
      : { shader: FREE.independent, area: 4.5, haze: markerCount(values) > 1 ? 2.6 : 0 };
  const markers = describeMarkers({ ...values, flocks }, FREE, light);
  return {
    ...markers,
    rig: framing(flocks > 0 ? FLOCK_BOUNDS : CUBE_BOUNDS),
    draws:
      values.mode === 'controls' ? [...(markers.draws ?? []), ...construction(FREE, 4, 4, 4)] : markers.draws,
  };
}

function describeOrbit(values: SwarmParams): Picture {
  const { flocks } = values;
  const radius = radiusBound(values) + values.altitude;
  const light =
    flocks > 0
      ? { shader: ORBIT.flock, area: 0.8 * Math.sqrt(flocks), ink: 1.5 }
      : { shader: ORBIT.independent, area: 0.8, ink: 2 };
  const markers = describeMarkers(values, ORBIT, {
    ...light,
    area: light.area * radius ** 2,
    haze: 2 * radius,
  });
  const rock = describeRock(values, values.count, markers.uniforms);
  return {
    ...markers,
    uniforms: rock.uniforms,
    tables: rock.tables,
    rig: framing([radius, radius, radius]),
    draws: [
      rock.draw,
      ...(markers.draws ?? []),
      ...(values.construction ? construction(ORBIT, 10, 14, 8) : []),
    ],
    facts: { ...markers.facts, triangles: rock.draw.items },
  };
}

function describeStream(values: SwarmParams): Picture {
  const route = routes.get(values.path);
  const { centre, radius } = route.bounds;
  const spread = values.spread * radius;
  const standouts = values.count > FEW_MARKERS ? clamp(STANDOUTS / values.count, STANDOUT_SHARES) : 1;
  const meanEmphasis = standouts * (1 + (FAINTNESS / 2) * (1 - standouts) ** 2);
  // A loop holds whole laps, as near their usual speed as can be.
  const period = values.loop || LAP_SECONDS;
  const lapRate = Math.max(Math.round(period / LAP_SECONDS), 1) / period;
  const markers = describeMarkers(
    values,
    STREAM,
    {
      shader: STREAM.cloud,
      area: (5 * radius * (spread + 0.02 * radius)) / meanEmphasis,
      haze: 1.2 * (radius + spread),
      ink: 1.5,
    },
    radius / 1.8,
  );
  const reach = 1.04 * radius + 0.6 * spread;
  return {
    ...markers,
    uniforms: {
      ...markers.uniforms,
      stream: { centre, spread, steps: ROUTE_STEPS, isClosed: route.path.closed, period, lapRate, standouts },
    },
    tables: { route: route.table },
    origin: centre,
    rig: framing([reach, reach, reach], centre),
    details: { route },
  };
}

function describeMarkers(
  values: SwarmParams,
  { darts, tails, read }: FlightShaders,
  light: Pick<Cloud, 'shader' | 'area' | 'ink' | 'haze'>,
  extent = 1,
): Omit<Picture, 'rig'> & { uniforms: Uniforms } {
  const { mode, seed, flocks, style, size, trail, altitude, loop } = values;
  const count = markerCount(values);
  const tailLinks = Math.ceil(trail * TAIL_LINKS_PER_SECOND);
  // Darts shrink and tails fade as they multiply, so that a crowd does not become a wall.
  const crowding = count ** -0.2;
  const dimming = mode === 'orbit' && values.construction && count > 1 ? DIMMED : 1;

  const common = {
    palette: 'aurora',
    uniforms: {
      swarm: {
        seed,
        flocks,
        isCrowd: mode !== 'controls' && mode !== 'marker',
        period: loop,
        altitude,
        extent,
        dartLength: 0.15 * size * crowding,
        trail,
        tailLinks,
        tailOpacity: Math.min(2 * crowding, 1) * Math.sqrt(dimming),
        brightness: Math.sqrt(dimming),
        lamps: Math.sqrt(dimming) * Math.min(count / FEW_MARKERS, 1),
      },
    },
    facts: { markers: count },
    readers: {
      positions: { shader: read, records: count, components: 3, firstPart: 4 },
      controlPoints: { shader: read, records: count, components: 3, parts: 4 },
      phases: { shader: read, records: count, components: 1, firstPart: 5 },
    },
  } as const;

  const glows = mode !== 'controls' && (style === 'auto' ? count > FEW_MARKERS : style === 'glow');
  if (glows)
    return {
      ...common,
      cloud: {
        ...light,
        area: light.area * dimming,
        count,
        size,
        trail,
        keepsToPalette: true,
        isEndless: count > FEW_MARKERS,
      },
    };
  const draws: Draw[] = [{ shader: darts, surface: 'opaque', items: count, vertices: CORNERS }];
  if (trail > 0) draws.push({ shader: tails, surface: 'translucent', items: count * tailLinks, vertices: 6 });
  return { ...common, draws };
}

/** The first so many items of guides.wgsl, pins.wgsl and labels.wgsl. */
function construction(
  { guides, pins, labels }: typeof FREE,
  lines: number,
  points: number,
  named: number,
): Draw[] {
  return [
    { shader: guides, surface: 'translucent', items: lines, vertices: LINKS * 6 },
    { shader: pins, surface: 'translucent', items: points, vertices: 6 },
    { shader: labels, surface: 'translucent', items: named, vertices: 6 },
  ];
}
