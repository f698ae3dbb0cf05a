import { swarm } from '../../src/scenes/index.ts';
import { withoutAtomics } from './limit.js';
import { cubeSpline } from './three-splines.js';
import { race, targetsTable, timesTable, whole } from './timing.js';

const SEED = 1;
const HEADLINE = 4e6;
const LARGEST = 4e7;
const COUNTS = [1e5, 5e5, HEADLINE, 1e7, 2e7, LARGEST];
/** How many times the speed of three.js each count should have. */
const TARGETS = {
  webgpu: [
    [1e5, 1],
    [5e5, 3.5],
    [HEADLINE, 20],
  ],
  webgl2: [[1e5], [5e5, 0.75], [HEADLINE, 0.95]],
};
const SPRITES = 1e5;

const independent = (count) => ({ count, seed: SEED, flocks: 0, trail: 0, style: 'glow' });
const flocks = (count) => ({ count, seed: SEED, style: 'glow' });
const toLimit = (picture) => ({
  ...picture,
  cloud: { ...picture.cloud, shader: withoutAtomics(picture.cloud.shader) },
});

function peer(three, route, count, { view }) {
  return { name: `three.js ${route}`, count, frame: three[route]({ count, view, spline: cubeSpline(SEED) }) };
}

async function hitsLine(contender) {
  const hits = await contender.countHits();
  // The default camera frames the whole cloud.
  if (hits !== contender.count) throw new Error(`${hits} of ${contender.count} markers were counted.`);
  return `Markers counted in hits: ${whole(hits)} of ${whole(contender.count)}.`;
}

const timeOf = (results, name, count) =>
  results.find((result) => result.name === name && result.count === count).ms;

const againstPeer = (results, targets) =>
  targets.map(([count, least]) => [
    `three.js points / Midge, ${whole(count)}`,
    timeOf(results, 'three.js points', count) / timeOf(results, 'Midge', count),
    { least },
  ]);

/** Returns the report, in Markdown. */
export async function benchCloudOnWebgpu(midge, three, { rounds, extraCounts = [] }) {
  const headline = midge.contender('Midge', swarm, independent(HEADLINE));
  const results = await race(
    [
      ...[1, ...COUNTS, ...extraCounts].map((count) => midge.contender('Midge', swarm, independent(count))),
      ...[HEADLINE, LARGEST].map((count) =>
        midge.contender('Midge, the limit', swarm, independent(count), { alter: toLimit }),
      ),
      ...[HEADLINE, LARGEST, ...extraCounts].map((count) =>
        midge.contender('Midge, flocks', swarm, flocks(count)),
      ),
      ...TARGETS.webgpu.map(([count]) => peer(three, 'points', count, headline)),
      peer(three, 'sprites', SPRITES, headline),
    ],
    rounds,
  );
  const ms = (name, count) => timeOf(results, name, count);
  const extra = (name, from = HEADLINE, to = LARGEST) => (ms(name, to) - ms(name, from)) / (to - from);
  const offLine = (count) =>
    ms('Midge', count) / (ms('Midge', HEADLINE) + (count - HEADLINE) * extra('Midge'));
  return [
    timesTable(results, 'Markers'),
    await hitsLine(headline),
    `An extra marker costs ${(extra('Midge') * 1e6).toPrecision(3)} ns.`,
    targetsTable([
      ...againstPeer(results, TARGETS.webgpu),
      [
        'three.js points / Midge, an extra marker',
        extra('three.js points', 5e5, HEADLINE) / extra('Midge'),
        { least: 20 },
      ],
      ['Midge / the limit, an extra marker', extra('Midge') / extra('Midge, the limit'), { most: 1.25 }],
      ['flocks / no flocks, an extra marker', extra('Midge, flocks') / extra('Midge'), { most: 1.6 }],
      [
        'furthest time from a straight line',
        Math.max(...COUNTS.flatMap((n) => [offLine(n), 1 / offLine(n)])),
        { most: 1.25 },
      ],
    ]),
  ].join('\n\n');
}

export async function benchCloudOnWebgl2(midge, three, { rounds }) {
  const headline = midge.contender('Midge', swarm, independent(HEADLINE));
  const results = await race(
    [
      midge.contender('Midge', swarm, independent(1)),
      ...TARGETS.webgl2.flatMap(([count]) => [
        midge.contender('Midge', swarm, independent(count)),
        peer(three, 'points', count, headline),
      ]),
      midge.contender('Midge, flocks', swarm, flocks(HEADLINE)),
    ],
    rounds,
  );
  return [
    timesTable(results, 'Markers'),
    await hitsLine(headline),
    targetsTable(againstPeer(results, TARGETS.webgl2)),
  ].join('\n\n');
}

export async function benchStream(midge, _three, { rounds }) {
  const results = await race(
    [
      midge.contender('Midge, cloud', swarm, independent(LARGEST)),
      midge.contender('Midge, stream', swarm, { count: LARGEST, mode: 'stream' }),
    ],
    rounds,
  );
  return [
    timesTable(results, 'Markers'),
    targetsTable([['stream / cloud', results[1].ms / results[0].ms, { most: 2 }]]),
  ].join('\n\n');
}

export async function benchLook(midge, _three, { rounds }) {
  const withLook = (name, look) => midge.contender(name, swarm, flocks(HEADLINE), { look });
  const results = await race(
    [
      withLook('the default look', {}),
      withLook('no bloom', { bloom: 0 }),
      withLook('ink', { blend: 'ink' }),
      withLook('a lens', { aperture: 0.5 }),
      withLook('a shutter', { shutter: 0.05 }),
      midge.contender('a trail of 0.5 seconds', swarm, { ...flocks(HEADLINE), trail: 0.5 }),
    ],
    rounds,
  );
  return timesTable(results, 'Markers');
}
