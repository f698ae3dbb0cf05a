// All that is worked out from the parameters. Each part is done again only when something that it uses changes.
import { type Computation, checkTracks, type Data, runWhole, type Tracks } from '../../index.ts';
import { memoize } from '../memoize.ts';
import { type Crowd, measureCrowd } from './crowd.ts';
import { type Grid, gridOver, tabulateSamples } from './grid.ts';
import { type Painting, type Paints, paintSamples } from './paints.ts';
import type { Params } from './params.ts';
import { indexRuns, type RunIndex } from './runs.ts';
import { generateSample } from './sample.ts';
import { chooseLayout, measureSpace } from './space.ts';
import type { Motion } from './spline.ts';
import { measureTiming, type Timing } from './timing.ts';
import { findValues, hasValues, type SampleValues } from './values.ts';

export interface Model {
  readonly motion: Motion;
  readonly index: { readonly timing: Timing } & RunIndex;
  readonly placed: { readonly grid: Grid; readonly samples: Data };
  readonly crowd: Crowd;
  readonly colours?: SampleValues;
  readonly filtered?: SampleValues;
  readonly paints: Paints;
}

const sample = memoize(() => [], generateSample);

const indexes = memoize(
  (data: Tracks) => [data],
  function* (data): Computation<Model['index']> {
    yield* checkTracks(data);
    const timing = yield* measureTiming(data);
    return { timing, ...(yield* indexRuns(data, timing)) };
  },
);

const placings = memoize(
  ({ data, layout }: Motion) => [data, layout],
  function* ({ data, timing, layout }): Computation<Model['placed']> {
    const grid = gridOver(yield* measureSpace(data, layout));
    return { grid, samples: yield* tabulateSamples(data, timing, grid) };
  },
);

const crowds = memoize(
  ([{ data, layout, maxGap }]: [Motion, Grid]) => [data, layout, maxGap],
  ([motion, grid]) => measureCrowd(motion, grid),
);

const values = memoize(
  ([{ data, maxGap }, name]: [Motion, string]) => [data, name, name === 'speed' && maxGap],
  ([motion, name]) => findValues(motion, name),
);

const paintings = memoize(
  ({ samples, colours, filtered, filter }: Painting) => [samples, colours, filtered, filter],
  paintSamples,
);

/** Holding the result keeps all its parts known. */
export function* buildModel(params: Params): Computation<Model> {
  const { colourBy, filterBy, filter } = params;
  const { motion, index, placed } = yield* placeTracks(params);
  const { data } = motion;
  checkFit(data, params);
  const crowd = yield* crowds.work([motion, placed.grid]);
  const colours = colourBy === 'track' ? undefined : yield* values.work([motion, colourBy]);
  const filtered = filterBy === '' ? undefined : yield* values.work([motion, filterBy]);
  const paints = yield* paintings.work({ samples: data.times.length, colours, filtered, filter });
  return { motion, index, placed, crowd, colours, filtered, paints };
}

export function findSpace(params: Params): Grid {
  return runWhole(placeTracks(params)).placed.grid;
}

function* placeTracks(params: Params): Computation<Pick<Model, 'motion' | 'index' | 'placed'>> {
  const { up, projection, maxGap } = params;
  const data = params.data ?? (yield* sample.work(undefined));
  const index = yield* indexes.work(data);
  const motion = { data, timing: index.timing, layout: chooseLayout(data, up, projection), maxGap };
  return { motion, index, placed: yield* placings.work(motion) };
}

function checkFit(data: Tracks, { colourBy, filterBy, selected }: Params): void {
  const refuse = (name: string, value: string, others: string): never => {
    const names = ['speed', 'time', ...Object.keys(data.columns ?? {})].join(', ');
    throw new RangeError(`${name} must be ${others}one of ${names}, not "${value.slice(0, 40)}".`);
  };
  if (colourBy !== 'track' && !hasValues(data, colourBy)) refuse('colourBy', colourBy, 'track, or ');
  if (filterBy !== '' && !hasValues(data, filterBy)) refuse('filterBy', filterBy, 'empty, or ');
  const last = data.starts.length - 2;
  if (selected > last)
    throw new RangeError(`selected must be a track's number, from 0 to ${last}, or -1, not ${selected}.`);
}
