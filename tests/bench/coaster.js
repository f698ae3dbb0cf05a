import { coaster } from '../../src/scenes/index.ts';
import { race, targetsTable, timesTable } from './timing.js';

/** A winding, hilly line with a point every 8 metres. */
function userPath(count, round) {
  const points = Array.from({ length: count }, (_, i) => [
    7 * i,
    20 + 12 * Math.sin(i / 4 + round),
    25 * Math.sin(i / 7),
  ]);
  return { points, closed: false };
}

export async function benchCoaster(midge, _three, { rounds }) {
  const contenders = [1000, 10_000].map((count) => ({
    name: 'Midge',
    count,
    frame: (_, round) => midge.build(coaster, { path: userPath(count, round) }),
  }));
  const results = await race(contenders, rounds);
  return [
    timesTable(results, 'Points'),
    targetsTable([['10,000 points / 1,000', results[1].ms / results[0].ms, { most: 12 }]]),
  ].join('\n\n');
}
