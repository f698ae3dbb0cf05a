// Draws a PNG with no browser: `npm install webgpu`, then `node render.js`.
import { writeFile } from 'node:fs/promises';
import { createRenderer } from 'midge';
import { swarm } from 'midge/scenes';
import { create } from 'webgpu';

// Dawn lives only as long as this object does, so it goes where it cannot be collected.
globalThis.gpu = create([]);
const adapter = await globalThis.gpu.requestAdapter();
if (!adapter) throw new Error('Dawn found no GPU.');
const device = await adapter.requestDevice();

const renderer = await createRenderer({
  scene: swarm,
  params: { count: 2e5 },
  width: 640,
  height: 360,
  device,
});
renderer.time = 12;
const png = await renderer.export('png');
await writeFile('swarm.png', new Uint8Array(await png.arrayBuffer()));

renderer.dispose();
device.destroy();
// Dawn would keep Node running.
process.exit();
