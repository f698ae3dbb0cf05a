import { bandRows } from '../../render/bands.ts';
import type { Counters } from '../backend.ts';
import type { WebgpuBackend } from './backend.ts';

// These two are the same in wgsl/verbs/cloud.wgsl and wgsl/lib/marker.wgsl.
const WORKGROUP_SIZE = 64;
const FAMILIES = 4096;

/** The most markers for one invocation. They share the cost of setting up their family. */
const LONGEST_RUN = 128;

export function createCounters(backend: WebgpuBackend, width: number, height: number): Counters {
  const { commands, memory, pipelines } = backend;
  const rows = bandRows(width, height);
  const pixels = width * rows;
  const counters = memory.buffer(
    pixels * 12,
    GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST,
  );
  return {
    rows,
    clear: () => commands.encoder.clearBuffer(counters.buffer),
    add(shader, inputs, batch) {
      const familySize = Math.ceil(batch.count / FAMILIES);
      const runs = Math.ceil(familySize / LONGEST_RUN);
      commands.dispatch(
        pipelines.get(shader, 'counters'),
        { ...inputs, counters, batch: { ...batch, run: Math.ceil(familySize / runs) } },
        Math.ceil(Math.min(batch.count, FAMILIES) / WORKGROUP_SIZE),
        runs,
        batch.echoes,
      );
    },
    resolve: () => counters,
    async read() {
      const words = await backend.download(pixels * 12, (destination) =>
        commands.encoder.copyBufferToBuffer(counters.buffer, 0, destination, 0, pixels * 12),
      );
      return new Uint32Array(pixels).map((_, i) => words[3 * i] + words[3 * i + 1] + words[3 * i + 2]);
    },
    dispose: counters.dispose,
  };
}
