// What the scene draws: all the tracks, and the selected one whole.

import alive from '../../../wgsl/scenes/tracks/alive.wgsl?reader';
import discs from '../../../wgsl/scenes/tracks/discs.wgsl?draw';
import markers from '../../../wgsl/scenes/tracks/markers.wgsl?cloud';
import { TICKS } from '../../../wgsl/scenes/tracks/playback.wgsl?constants';
import { RUN } from '../../../wgsl/scenes/tracks/trails.wgsl?constants';
import globeTrails from '../../../wgsl/scenes/tracks/trails.wgsl?curves';
import paintedTrails from '../../../wgsl/scenes/tracks/trails.wgsl?NO_GLOBE&curves';
import plainTrails from '../../../wgsl/scenes/tracks/trails.wgsl?NO_GLOBE&NO_PAINTS&curves';
import wholeTrack from '../../../wgsl/scenes/tracks/trails.wgsl?WHOLE&curves';
import {
  type CurveShaders,
  type Draw,
  type Layer,
  type Picture,
  runWhole,
  type Sight,
  type Uniforms,
} from '../../index.ts';
import { saturate } from '../math.ts';
import { probe } from './crowd.ts';
import { onGrid } from './grid.ts';
import type { Model } from './model.ts';
import type { Params } from './params.ts';
import { gapInTicks, selectRuns } from './runs.ts';
import { EARTH_RADIUS } from './space.ts';
import { longestStep, phaseAt, splitTicks } from './timing.ts';

/** For labels and a few tracks. They can be told apart on a night sky and on white. */
const SWATCHES = [
  '#2f8bff',
  '#ff7a1a',
  '#14c48a',
  '#f0429a',
  '#e6b800',
  '#9a5cff',
  '#19c3e0',
  '#f04438',
  '#84c225',
  '#b98a6a',
];
/** More tracks than this take their colours from a ramp, since so many swatches would blend to grey. */
const MOST_SWATCHED_TRACKS = 40;
const TRAIL_WIDTH = 1 / 3;
/** A disc is at most this share of the way from one marker to the next. */
const DISC_SHARE = 0.22;
/** In markers' widths. However small they are on screen, a few markers keep the discs that they would have in this. */
const LEAST_SPREAD = 50;
/** The brightness of the other tracks round a selected one. */
const UNSELECTED = 0.3;
/** That of the oldest part of a whole history. */
const OLDEST = 0.4;
const INK = 1.5;

export function choosePalette(model: Model): Picture['palette'] {
  if (countSwatches(model) > 0) return SWATCHES;
  return model.colours ? 'dusk' : 'aurora';
}

export function describeAll(model: Model, params: Params): Layer & Pick<Picture, 'readers'> {
  const { motion, index, crowd, paints } = model;
  const { duration, size } = params;
  const count = motion.data.starts.length - 1;
  const shown = crowd.alive * paints.shownShare;
  const trail = params.trail / duration;
  const faintest = OLDEST * saturate(2 * trail - 1);
  const selectAt = (time: number): ReturnType<typeof selectRuns> => {
    const now = ticksAt(model, time, duration);
    return selectRuns(index, now - trail * TICKS, now);
  };
  const discsAt = ({ pixelsPerUnit }: Sight): { radius: number; opacity: number } => {
    const spread = Math.max(pixelsPerUnit * Math.sqrt(crowd.area), LEAST_SPREAD * size);
    const diameter = Math.min((DISC_SHARE * spread) / Math.sqrt(shown), size);
    return {
      radius: diameter / 2,
      opacity: saturate(2 * (diameter / (TRAIL_WIDTH * size) - 1)),
    };
  };
  const curves = {
    shader: chooseTrails(model),
    count: (time: number) => selectAt(time).count,
    longest: RUN,
    length:
      (Math.min(crowd.alive * crowd.reach * trail, crowd.length) * paints.shownShare * (1 + faintest)) / 2,
    typicalLength: crowd.pieceLength,
    bend: crowd.bend,
  };
  return {
    tables: tablesFor(model),
    cloud: { ...cloudFor(params), count, shown, area: crowd.area, curves: trail > 0 ? curves : undefined },
    draws: [
      { ...discsFor(model), items: count, itemsAt: (_, sight) => (discsAt(sight).opacity > 0 ? count : 0) },
    ],
    uniforms: { colouring: colouringFor(model, params.selected < 0 ? 1 : UNSELECTED) },
    animate(time, _, sight) {
      const { begins, skips } = selectAt(time);
      return {
        playback: playbackAt(model, params, time, sight),
        discs: { firstTrack: 0, hasRing: false, ...discsAt(sight) },
        trails: {
          begins: begins.slice(0, 4),
          laterBegins: begins.slice(4),
          skips: skips.slice(0, 4),
          laterSkips: skips.slice(4),
          length: Math.max(trail * TICKS, 2 ** -20),
          faintest,
        },
      };
    },
    readers: { alive: { shader: alive, records: count, components: 1 } },
  };
}

/** A cloud of its own, so that it is as bright in a crowd as alone. */
export function describeSelected(model: Model, params: Params): Layer {
  const { motion, crowd } = model;
  const { selected: track, size } = params;
  const { starts } = motion.data;
  const { pieceLength, bend } = runWhole(probe(motion, track, track + 1));
  const count = (): number => Math.ceil((starts[track + 1] - starts[track]) / RUN);
  const curves = { shader: wholeTrack, count, longest: RUN, length: 0, typicalLength: pieceLength, bend };
  return {
    tables: tablesFor(model),
    cloud: { ...cloudFor(params), count: 0, area: crowd.area, curves },
    draws: [{ ...discsFor(model), items: 1 }],
    uniforms: {
      colouring: colouringFor(model, 1),
      trails: { track },
      discs: { firstTrack: track, hasRing: true, radius: size / 2 + 1, opacity: 1 },
    },
    animate: (time, _, sight) => ({ playback: playbackAt(model, params, time, sight) }),
  };
}

/** The first can draw anything. The others leave out what is not needed. */
function chooseTrails(model: Model): CurveShaders {
  if (model.motion.layout === 'globe') return globeTrails;
  return model.paints.hasPaints || countSwatches(model) > 0 ? paintedTrails : plainTrails;
}

function countSwatches({ motion, colours }: Model): number {
  if (colours) return colours.scale.kind === 'labels' ? colours.scale.labels.length : 0;
  const tracks = motion.data.starts.length - 1;
  return tracks <= MOST_SWATCHED_TRACKS ? tracks : 0;
}

function cloudFor({ size }: Params): { shader: typeof markers; size: number; trail: number; ink: number } {
  return { shader: markers, size: Math.max(TRAIL_WIDTH * size, 0.5), trail: 0, ink: INK };
}

function discsFor({ motion }: Model): Omit<Draw, 'items'> {
  // Beside the globe, which is solid, there can be no sprites.
  return { shader: discs, surface: motion.layout === 'globe' ? 'translucent' : 'sprite', vertices: 3 };
}

function tablesFor({ index, placed, paints }: Model): Layer['tables'] {
  return { samples: placed.samples, tracks: index.tracks, runs: index.runs, paints: paints.table };
}

function colouringFor(model: Model, emphasis: number): Uniforms[string] {
  const { colours, paints } = model;
  return {
    hasPaints: paints.hasPaints,
    isByTrack: !colours,
    swatches: countSwatches(model),
    blends: colours?.blends ?? false,
    emphasis,
  };
}

/** Data of a single instant stays at it. */
function ticksAt({ motion }: Model, time: number, duration: number): number {
  const [first, last] = motion.timing.span;
  return last > first ? phaseAt(time, duration) * TICKS : 0;
}

function playbackAt(model: Model, params: Params, time: number, { origin }: Sight): Uniforms[string] {
  const { duration, trail, maxGap } = params;
  const { grid } = model.placed;
  const now = ticksAt(model, time, duration);
  return {
    step: grid.step,
    anchor: onGrid(grid, origin),
    fromCentre: origin,
    globeRadius: grid.layout === 'globe' ? EARTH_RADIUS : 0,
    ticksPerSecond: ticksAt(model, duration, duration) / duration,
    maxGap: maxGap > 0 ? gapInTicks(longestStep(model.motion.timing, 0, maxGap), model.motion.timing) : 0,
    now: splitTicks(now),
    since: splitTicks(Math.max(now - (trail / duration) * TICKS, -1)),
  };
}
