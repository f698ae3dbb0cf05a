// Follows the renderer's commands from outside, for what software rendering cannot show.
import { onTestFinished, vi } from 'vitest';
import { openBackend } from '../../src/gpu/open.ts';
import { Webgl2Backend } from '../../src/gpu/webgl2/backend.ts';
import { WebgpuBackend } from '../../src/gpu/webgpu/backend.ts';
import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { Compositor } from '../../src/render/compositor.ts';
import { createFrame } from '../../src/render/frame.ts';
import { readRecords } from '../../src/render/read-records.ts';
import { describeContent } from '../../src/render/state.ts';
import { Throughput } from '../../src/render/throughput.ts';
import pixels from '../../wgsl/render/pixels.wgsl?reader';
import { after } from './live-objects.js';

/** A compositor of its own for one test, prepared for a scene. */
export async function prepared(kind, scene, { width, height, params = {}, look, device }) {
  const backend = await openBackend(kind, { device });
  onTestFinished(() => backend.dispose());
  const compositor = await Compositor.on(backend);
  const content = describeContent(scene, params);
  const view = { ...content, orbit: homeOrbit(scene, content.params), look: { ...DEFAULT_LOOK, ...look } };
  const frame = createFrame(view, { width, height, pixelRatio: 1 }, 0);
  await compositor.prepare(frame);
  const drawPixels = async (watch) => {
    const target = backend.createTexture(width, height, 'rgba8unorm');
    await compositor.drawAndWait(frame, { target, watch });
    const reader = { shader: pixels, records: (width * height) / 4, components: 4 };
    return new Uint8Array((await readRecords(backend, reader, { picture: target }, {})).buffer);
  };
  return { backend, compositor, frame, drawPixels };
}

/** Makes the pacer send each workload apart, or all together, whatever this machine's pace. */
export function cutSubmissions(isCut) {
  vi.spyOn(Throughput.prototype, 'slice').mockReturnValue(2 ** 28);
  vi.spyOn(Throughput.prototype, 'fits').mockReturnValue(!isCut);
}

/** Stands for a device whose counters hold only so many rows. */
export function limitBands(kind, rows) {
  const { prototype } = kind === 'webgpu' ? WebgpuBackend : Webgl2Backend;
  vi.spyOn(prototype, 'maxCounterRows').mockReturnValue(rows);
}

/** Lists WebGPU's multisampled passes, each with the number of its submission. */
export function trackSolidPasses() {
  const passes = [];
  let submission = 0;
  after(GPUQueue, 'submit', () => submission++);
  after(GPUCommandEncoder, 'beginRenderPass', (_encoder, _pass, descriptor) => {
    const { colorAttachments, depthStencilAttachment: depth } = descriptor;
    if (!depth) return;
    const [{ loadOp, storeOp, resolveTarget }] = colorAttachments;
    passes.push({
      submission,
      colour: `${loadOp} ${storeOp}`,
      depth: `${depth.depthLoadOp} ${depth.depthStoreOp}`,
      resolves: resolveTarget !== undefined,
    });
  });
  return passes;
}

/** What a tile GPU moves for each pixel: four samples of four bytes for each load or store, and the resolved colour. */
export function bytesMoved(passes) {
  const moves = ({ colour, depth }) => `${colour} ${depth}`.match(/load|store/g)?.length ?? 0;
  return passes.reduce((sum, pass) => sum + 16 * moves(pass) + (pass.resolves ? 4 : 0), 0);
}
