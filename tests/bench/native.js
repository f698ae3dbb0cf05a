import { cpus } from 'node:os';
import { create, globals } from 'webgpu';
import { openWebgpu } from '../../src/gpu/webgpu/open.ts';
import { findSwiftShader } from '../support/dawn.js';
import { readOptions } from './options.js';
import { runSuites } from './suites.js';

async function findGpu() {
  const gpu = create([]);
  if (await gpu.requestAdapter()) return gpu;
  const software = findSwiftShader();
  if (!software || process.env.VK_ICD_FILENAMES) {
    throw new Error(
      "Dawn found no GPU. For software rendering, set VK_ICD_FILENAMES to Chromium's vk_swiftshader_icd.json.",
    );
  }
  process.env.VK_ICD_FILENAMES = software;
  return findGpu();
}

/** As much of a canvas as three.js uses, backed by a texture. */
function canvas() {
  let texture;
  const stub = {
    style: {},
    getContext: () => ({
      configure({ device, format, usage }) {
        texture = device.createTexture({ size: [stub.width, stub.height], format, usage });
      },
      getCurrentTexture: () => texture,
    }),
  };
  return stub;
}

const options = readOptions();
Object.defineProperty(globalThis, 'navigator', { value: { gpu: await findGpu() } });
Object.assign(globalThis, globals, { self: { requestAnimationFrame() {}, cancelAnimationFrame() {} } });
console.log(`Node ${process.version} on Dawn, ${cpus().length} ${process.arch} cores.`);
await runSuites(
  { kinds: ['webgpu'], canvas, openBackend: () => openWebgpu({}), print: console.log },
  options,
);
// Dawn keeps the event loop alive.
process.exit();
