import { createData, createEngine, defineScene, framing } from 'midge';
import shader from './trace.wgsl?cloud';

const COUNT = 400_000;

/** Steps through Lorenz's equations, and keeps every step as a record of four numbers. */
function lorenz(rho: number): Float32Array {
  const records = new Float32Array(4 * COUNT);
  const dt = 0.0005;
  let [x, y, z] = [-6, -8, rho - 5];
  for (let i = 0; i < COUNT; i++) {
    [x, y, z] = [x + dt * 10 * (y - x), y + dt * (x * (rho - z) - y), z + dt * (x * y - (8 / 3) * z)];
    records.set([x / rho, z / rho - 0.9, y / rho, i / COUNT], 4 * i);
  }
  return records;
}

const trace = createData(lorenz(28));

const attractor = defineScene({
  name: 'attractor',
  params: {},
  views: { free: { yaw: -30 } },
  describe: () => ({
    tables: { trace },
    cloud: { shader, count: trace.length, size: 1.5, trail: 0, area: 2 },
    rig: framing([1, 1, 1]),
  }),
});

const engine = await createEngine(document.body, { scene: attractor });
console.log('The first marker is at', await engine.read('positions', { count: 1 }));

// A double click replaces the records. The engine draws them by itself, even when it is paused.
addEventListener('dblclick', () => trace.update(lorenz(28 + 20 * Math.random())));
