import { FAMILIES } from '../../../wgsl/lib/marker.wgsl?constants';
import { WORKGROUP_SIZE } from '../../../wgsl/verbs/cloud.wgsl?constants';
import type { Counters } from '../backend.ts';
import { BUFFER } from './flags.ts';
import type { Recorder } from './recorder.ts';

/** The most markers for one invocation. They share the cost of setting up their family. */
const LONGEST_RUN = 128;

export function createCounters(recorder: Recorder, width: number, rows: number): Counters {
  const { commands, memory, pipelines } = recorder;
  const pixels = width * rows;
  const counters = memory.buffer(pixels * 12, BUFFER.STORAGE | BUFFER.COPY_SRC | BUFFER.COPY_DST);
  return {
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
      const words = await recorder.download(pixels * 12, (destination) =>
        commands.encoder.copyBufferToBuffer(counters.buffer, 0, destination, 0, pixels * 12),
      );
      return new Uint32Array(pixels).map((_, i) => words[3 * i] + words[3 * i + 1] + words[3 * i + 2]);
    },
    dispose: counters.dispose,
  };
}
