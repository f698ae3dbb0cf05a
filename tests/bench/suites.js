import { REVISION } from 'three/webgpu';
import { BACKEND_TITLES } from '../../src/gpu/backend.ts';
import { benchCloudOnWebgl2, benchCloudOnWebgpu, benchLook, benchStream } from './cloud.js';
import { benchCoaster } from './coaster.js';
import { benchDescent } from './descent.js';
import { openMidge } from './midge.js';
import { benchOrbit, benchPlanet } from './planet.js';
import { benchReading } from './reading.js';
import { benchShapes } from './shapes.js';
import { benchStarfield } from './starfield.js';
import { openThree } from './three-peer.js';
import { benchTracks } from './tracks.js';
import { benchTraffic } from './traffic.js';

const SUITES = [
  { name: 'cloud', kind: 'webgpu', run: benchCloudOnWebgpu },
  { name: 'cloud', kind: 'webgl2', run: benchCloudOnWebgl2 },
  { name: 'traffic', kind: 'webgpu', run: benchTraffic },
  { name: 'traffic', kind: 'webgl2', run: benchTraffic },
  { name: 'stream', kind: 'webgpu', run: benchStream },
  { name: 'look', kind: 'webgpu', run: benchLook },
  { name: 'shapes', kind: 'webgpu', run: benchShapes },
  { name: 'shapes', kind: 'webgl2', run: benchShapes },
  { name: 'planet', kind: 'webgpu', run: benchPlanet },
  { name: 'descent', kind: 'webgpu', run: benchDescent },
  { name: 'descent', kind: 'webgl2', run: benchDescent },
  { name: 'orbit', kind: 'webgpu', run: benchOrbit },
  { name: 'coaster', kind: 'webgpu', run: benchCoaster },
  { name: 'tracks', kind: 'webgpu', run: benchTracks },
  { name: 'tracks', kind: 'webgl2', run: benchTracks },
  { name: 'reading', kind: 'webgpu', run: benchReading },
  { name: 'starfield', kind: 'webgpu', run: benchStarfield },
  { name: 'starfield', kind: 'webgl2', run: benchStarfield },
];

/** `only` filters by name and back end. */
export function chooseSuites(kinds, only) {
  const chosen = SUITES.filter(
    ({ name, kind }) => kinds.includes(kind) && only.every((word) => word === name || word === kind),
  );
  if (chosen.length === 0) throw new Error(`No benchmark matches "${only.join(' ')}".`);
  return chosen;
}

/** `host` gives back ends and canvases, in a browser or in Node. */
export async function runSuites(host, options) {
  const { width, height, only } = options;
  for (const { name, kind, run } of chooseSuites(host.kinds, only)) {
    const midge = await openMidge(await host.openBackend(kind), { width, height });
    const three = await openThree({ canvas: host.canvas(), kind, width, height });
    await host.print(`\n## ${name} on ${BACKEND_TITLES[kind]}, ${width}×${height}\n`);
    await host.print(`${midge.backend.adapter}; three.js r${REVISION}; ${options.rounds} rounds.\n`);
    await host.print(await run(midge, three, options, host));
    three.dispose();
    midge.backend.dispose();
  }
}
