import { STRIDE } from '../../../wgsl/scenes/coaster/axes.wgsl?constants';
import axes from '../../../wgsl/scenes/coaster/axes.wgsl?draw';
import { SIDES } from '../../../wgsl/scenes/coaster/plan.wgsl?constants';
import rails from '../../../wgsl/scenes/coaster/rails.wgsl?draw';
import read from '../../../wgsl/scenes/coaster/read.wgsl?reader';
import {
  type Computation,
  type Draw,
  defineScene,
  isPause,
  partReaders,
  type Telemetry,
} from '../../index.ts';
import { memoize } from '../memoize.ts';
import { countTriangles } from '../triangles.ts';
import { createRigs, VIEWS } from './cameras.ts';
import { randomCircuit, showcase } from './circuits.ts';
import { planLanes, surveyTrack } from './lanes.ts';
import { type CoasterParams, params } from './params.ts';
import { planRelief } from './relief.ts';
import { backdropDraws, sceneryDraws, seaUniforms } from './sea.ts';
import { shortcuts } from './shortcuts.ts';
import { planSite } from './site.ts';
import { buildStructure } from './structure.ts';
import { LONGEST_TRACK_METRES, largestScaleAt } from './track/limits.ts';
import { buildTrack, progressAt, type Track } from './track/track.ts';

const courses = memoize(
  ({ path, track, seed, scale, friction, minSpeed, maxSpeed }: CoasterParams) => [
    path ?? (track === 'random' ? seed : track),
    scale,
    friction,
    minSpeed,
    maxSpeed,
  ],
  function* (values) {
    const path = values.path ?? (values.track === 'random' ? randomCircuit(values.seed) : showcase());
    const track = yield* buildTrack(path, values.scale, values);
    const site = yield* planSite(track);
    return {
      path,
      scale: values.scale,
      track,
      site,
      relief: planRelief(track, site),
      surveys: yield* surveyTrack(track, site),
      structure: yield* buildStructure(track, site),
      telemetry: yield* describeTelemetry(track),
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
  limits(values) {
    const { path, track } = courses.get(values);
    const most = Math.min((values.scale * LONGEST_TRACK_METRES) / track.length, largestScaleAt(path));
    return {
      minSpeed: { max: values.maxSpeed },
      maxSpeed: { min: values.minSpeed },
      // A little short, since a slider's value is rounded.
      scale: { max: Number((0.99 * most).toPrecision(3)) },
    };
  },
  shortcuts,
  prepare: courses.prepare,
  describe(values) {
    const course = courses.get(values);
    const { track, site, relief, structure, telemetry } = course;
    const lanes = planLanes(course.surveys, relief, values.fish);
    const { samples } = track;
    const draws: Draw[] = [
      ...backdropDraws(track, site),
      { shader: rails, surface: 'opaque', items: structure.bands, vertices: SIDES * 6 },
      ...sceneryDraws(site, values.fish),
    ];
    if (values.frames)
      draws.push({
        shader: axes,
        surface: 'translucent',
        items: Math.ceil(samples / STRIDE),
        vertices: 3 * 6,
      });
    return {
      uniforms: { ...structure.uniforms, relief },
      tables: structure.tables,
      animate: (time) => seaUniforms(track, site, lanes, time, values),
      origin: site.centre,
      rig: createRigs(track, site)[values.view],
      draws,
      mesh: structure.mesh,
      details: { route: course, telemetry },
      facts: { triangles: countTriangles(draws) },
      readers: partReaders(read, samples, { positions: 3, tangents: 3, ups: 3, speeds: 1 }),
    };
  },
});

function* describeTelemetry(track: Track): Computation<Telemetry> {
  const heights = new Float64Array(track.samples);
  for (let i = 0; i < track.samples; i++) {
    heights[i] = track.positions[3 * i + 1];
    if (isPause(i)) yield;
  }
  return {
    spacing: track.spacing,
    series: [
      { name: 'height', unit: 'm', values: heights },
      { name: 'speed', unit: 'm/s', values: track.speeds },
      { name: 'g-force', unit: 'g', values: track.seatForces },
    ],
    sampleAt: (time) => Math.floor(progressAt(track, time)),
  };
}
