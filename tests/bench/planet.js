import { planet, swarm } from '../../src/scenes/index.ts';
import { buildOnCpu } from './cpu-planet.js';
import { orbitSpline } from './three-splines.js';
import { race, targetsTable, timesTable } from './timing.js';

const LEVELS = [8, 9, 10];
const DISPLACEMENT = 0.12;
const MARKERS = 4e6;

export async function benchPlanet(midge, _three, { rounds }) {
  const onGpu = (level) => {
    const build = (seed) =>
      midge.build(planet, { kind: 'asteroid', level, displacement: DISPLACEMENT, seed });
    // Every timed build has a new seed, so all its levels are made afresh.
    return {
      name: `Midge, level ${level}`,
      count: 8 * 4 ** level,
      // Twice, since the GPU frees the last contender's tables only with its next piece of work.
      prepare: () => build(1e9).then(() => build(0)),
      frame: (_, round) => build(round + 1),
    };
  };
  const onCpu = {
    name: 'JavaScript, level 9',
    count: 8 * 4 ** 9,
    frame: (_, round) => buildOnCpu(9, DISPLACEMENT, round),
  };
  const results = await race([...LEVELS.map(onGpu), onCpu], rounds);
  const [eight, nine, ten, cpu] = results.map(({ ms }) => ms);
  return [
    timesTable(results, 'Triangles'),
    targetsTable([
      ['JavaScript / Midge, level 9', cpu / nine, { least: 5 }],
      ['growth for each level', Math.sqrt(ten / eight), { most: 4.5 }],
    ]),
  ].join('\n\n');
}

export async function benchOrbit(midge, three, { rounds }) {
  const params = { mode: 'orbit', count: MARKERS, seed: 1 };
  const independent = midge.contender('Midge', swarm, { ...params, flocks: 0 });
  const frame = three.points({
    count: MARKERS,
    view: independent.view,
    spline: orbitSpline(params.seed, 1.35),
  });
  const results = await race(
    [
      independent,
      { name: 'three.js points', count: MARKERS, frame },
      midge.contender('Midge, flocks', swarm, params),
    ],
    rounds,
  );
  return [
    timesTable(results, 'Markers'),
    targetsTable([['three.js points / Midge', results[1].ms / results[0].ms, { least: 5 }]]),
  ].join('\n\n');
}
