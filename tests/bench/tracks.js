import { tracks } from '../../src/scenes/index.ts';
import { wanderingTracks } from '../support/wandering.js';
import { race, targetsTable, timesTable } from './timing.js';
import { lineSegments, openTrips, sortedLineSegments } from './track-peers.js';

const [FEW, SOME, MANY] = [2000, 10_000, 100_000];
const SAMPLES = 100;
/** In the data's time: a tenth of a life. */
const TRAIL = SAMPLES / 10;
/** As shares of the span. Half of the tracks are alive at the first, as on average, and all of them at the second. */
const [TYPICAL, BUSIEST] = [0.25, 0.5];
const TARGETS = { webgpu: { three: 25, deck: 30 }, webgl2: { three: 2 } };

const spanOf = ({ starts }) => 2 * (starts[1] - 1);
/** The data's time in a round, which differs a little from the last one's. */
const timeIn = (data, phase, round) => phase * spanOf(data) + round / 8;

/** With the scene's defaults: splines, markers, axes and a bloom. */
function ours(midge, name, data, phase = TYPICAL) {
  const contender = midge.contender(name, tracks, { data, up: 'y', duration: spanOf(data), trail: TRAIL });
  const frame = (_, round) => contender.frame(timeIn(data, phase, round));
  // Its tables took the place of another contender's, and their upload must not be timed.
  const prepare = () => contender.prepare().then(() => frame(0, 0));
  return { ...contender, count: data.starts.length - 1, frame, prepare };
}

export async function benchTracks(midge, three, options, host) {
  const [few, some, many] = [FEW, SOME, MANY].map((count) => wanderingTracks(count, SAMPLES));
  const headline = ours(midge, 'Midge', many);
  const peer = (name, data, frame, phase = TYPICAL) => ({
    name,
    count: data.starts.length - 1,
    frame: (_, round) => frame(timeIn(data, phase, round)),
  });
  const [plain, sorted] = [lineSegments, sortedLineSegments]
    .map((route) => route(many, TRAIL))
    .map(({ object, seek }) => three.computeFrames(object, headline.view, seek));
  const trips = host.loadDeck && (await openTrips(await host.loadDeck(), few, TRAIL, headline.view, options));
  const results = await race(
    [
      ours(midge, 'Midge', few),
      ours(midge, 'Midge', some),
      ours(midge, 'Midge, ten times the history', wanderingTracks(SOME, 10 * SAMPLES)),
      headline,
      ours(midge, 'Midge, all alive', many, BUSIEST),
      peer('three.js LineSegments', many, plain),
      peer('three.js LineSegments, all alive', many, plain, BUSIEST),
      peer('three.js, sorted by hand', many, sorted),
      ...(trips ? [peer('deck.gl TripsLayer', few, trips.frame)] : []),
    ],
    options.rounds,
  );
  trips?.dispose();
  const ms = (name, count) => results.find((result) => result.name === name && result.count === count).ms;
  const targets = TARGETS[midge.backend.kind];
  const ratios = [
    [
      'three.js LineSegments / Midge',
      ms('three.js LineSegments', MANY) / ms('Midge', MANY),
      { least: targets.three },
    ],
    ['the same, all alive', ms('three.js LineSegments, all alive', MANY) / ms('Midge, all alive', MANY), {}],
    ['three.js, sorted by hand / Midge', ms('three.js, sorted by hand', MANY) / ms('Midge', MANY), {}],
    [
      'ten times the history / once',
      ms('Midge, ten times the history', SOME) / ms('Midge', SOME),
      { most: 1.5 },
    ],
  ];
  if (trips)
    ratios.push([
      'deck.gl TripsLayer / Midge',
      ms('deck.gl TripsLayer', FEW) / ms('Midge', FEW),
      { least: targets.deck },
    ]);
  return [timesTable(results, 'Tracks'), targetsTable(ratios)].join('\n\n');
}
