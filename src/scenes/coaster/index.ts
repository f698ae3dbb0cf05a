import { STRIDE } from '../../../wgsl/scenes/coaster/axes.wgsl?constants';
import axes from '../../../wgsl/scenes/coaster/axes.wgsl?draw';
import { SIDES } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import rails from '../../../wgsl/scenes/coaster/rails.wgsl?draw';
import read from '../../../wgsl/scenes/coaster/read.wgsl?reader';
import {
  choice,
  type Draw,
  defineScene,
  integer,
  number,
  partReaders,
  path,
  type Telemetry,
  toggle,
  turned,
  type Values,
} from '../../index.ts';
import { memoizeLast } from '../memoize.ts';
import { newSeedShortcut, seed } from '../seed.ts';
import { switcher } from '../shortcuts.ts';
import { createRigs, VIEWS } from './cameras.ts';
import { randomCircuit, showcase } from './circuits.ts';
import { seaDraws, seaUniforms } from './sea.ts';
import { planSite } from './site.ts';
import { buildStructure } from './structure.ts';
import { buildTrack, progressAt, type Track } from './track/track.ts';

const params = {
  view: choice(['ride', 'chase', 'overview'], { default: 'ride' }),
  track: choice(['showcase', 'random'], { default: 'showcase', when: { path: [null] } }),
  seed,
  path: path(),
  scale: number({
    default: 1,
    min: 0.0001,
    max: 100_000,
    slider: 'log',
    hint: "Metres for each of the path's units",
  }),
  friction: number({ default: 0.022, min: 0, max: 1, hint: 'A deceleration, as a share of g' }),
  minSpeed: number({ default: 7, min: 0.5, max: 80, hint: 'In m/s. A lift pulls at this speed' }),
  maxSpeed: number({ default: 40, min: 0.5, max: 80, hint: 'In m/s' }),
  fish: integer({ default: 1200, min: 0, max: 100_000 }),
  frames: toggle({ default: false, hint: "Show the track's forward, up and sideways" }),
};

/** Yaw and pitch, in degrees. */
const LOOKS: Record<string, [number, number]> = {
  ArrowLeft: [10, 0],
  ArrowRight: [-10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

const buildCourse = memoizeLast(
  ({ path, track, seed, scale, friction, minSpeed, maxSpeed }: Values<typeof params>) => [
    path ?? (track === 'random' ? seed : track),
    scale,
    friction,
    minSpeed,
    maxSpeed,
  ],
  (values) => {
    const path = values.path ?? (values.track === 'random' ? randomCircuit(values.seed) : showcase());
    const track = buildTrack(path, values.scale, values);
    const site = planSite(track);
    return {
      path,
      scale: values.scale,
      track,
      site,
      structure: buildStructure(track, site),
      telemetry: describeTelemetry(track),
    };
  },
);

export const coaster = defineScene({
  name: 'coaster',
  params,
  views: VIEWS,
  // A path's scale would not suit the built-in tracks.
  amend: (changes, { path }) =>
    'track' in changes && !('path' in changes)
      ? { path: null, ...(path && { scale: 1 }), ...changes }
      : changes,
  check({ minSpeed, maxSpeed }) {
    if (minSpeed > maxSpeed)
      throw new RangeError(`minSpeed (${minSpeed}) must be at most maxSpeed (${maxSpeed}).`);
  },
  shortcuts: [
    switcher('v', 'view', params.view.options, 'Next view'),
    {
      keys: Object.keys(LOOKS),
      help: 'Look round',
      when: { view: ['ride'] },
      look: (orbit, key) => turned(orbit, ...LOOKS[key]),
    },
    { keys: ['0'], help: 'Look ahead', when: { view: ['ride', 'chase'] }, change: ({ view }) => ({ view }) },
    switcher('f', 'frames', [false, true], 'Show the frames'),
    {
      ...newSeedShortcut,
      help: 'New random track',
      change: () => ({ ...newSeedShortcut.change(), track: 'random' }),
    },
  ],
  describe(values) {
    const course = buildCourse(values);
    const { track, site, structure, telemetry } = course;
    const samples = track.positions.length;
    const draws: Draw[] = [
      { shader: rails, surface: 'opaque', items: structure.bands, vertices: SIDES * 6 },
      ...seaDraws(site, values.fish),
    ];
    if (values.frames)
      draws.push({
        shader: axes,
        surface: 'translucent',
        items: Math.ceil(samples / STRIDE),
        vertices: 3 * 6,
      });
    return {
      uniforms: structure.uniforms,
      tables: structure.tables,
      animate: (time) => seaUniforms(track, site, time, values),
      origin: site.centre,
      rig: createRigs(track, site)[values.view],
      draws,
      mesh: structure.mesh,
      details: { route: course, telemetry },
      facts: { triangles: draws.reduce((sum, { items, vertices }) => sum + (items * vertices) / 3, 0) },
      readers: partReaders(read, samples, { positions: 3, tangents: 3, ups: 3, speeds: 1 }),
    };
  },
});

function describeTelemetry(track: Track): Telemetry {
  return {
    spacing: track.spacing,
    series: [
      { name: 'height', unit: 'm', values: Float64Array.from(track.positions, ([, y]) => y) },
      { name: 'speed', unit: 'm/s', values: track.speeds },
      { name: 'g-force', unit: 'g', values: track.seatForces },
    ],
    sampleAt: (time) => Math.floor(progressAt(track, time)),
  };
}
