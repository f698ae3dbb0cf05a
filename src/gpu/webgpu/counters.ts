import { FAMILIES } from '../../../wgsl/lib/marker.wgsl?constants';
import { WORKGROUP_SIZE } from '../../../wgsl/verbs/cloud.wgsl?constants';
import { WORKGROUP_SIZE as LINE_GROUP } from '../../../wgsl/verbs/lines.wgsl?constants';
import type { CounterLayout, Counters } from '../backend.ts';
import { BUFFER } from './flags.ts';
import type { Recorder } from './recorder.ts';

/** The most markers for one invocation. They share the cost of setting up their family. */
const LONGEST_RUN = 128;

export function countersPerPixel(layout: CounterLayout): number {
  return layout === 'ink' ? 4 : 3;
}

export function createCounters(
  recorder: Recorder,
  width: number,
  rows: number,
  layout: CounterLayout,
): Counters {
  const { commands, memory, pipelines } = recorder;
  const pixels = width * rows;
  const stride = countersPerPixel(layout);
  const bytes = 4 * stride * pixels;
  const counters = memory.buffer(bytes, BUFFER.STORAGE | BUFFER.COPY_SRC | BUFFER.COPY_DST);
  return {
    keepsFractions: true,
    clear: () => commands.encoder.clearBuffer(counters.buffer),
    add(shader, inputs, batch) {
      const familySize = Math.ceil(batch.count / FAMILIES);
      const runs = Math.ceil(familySize / LONGEST_RUN);
      commands.dispatch(
        pipelines.get(shader, 'counters'),
        { ...inputs, counters, batch: { ...batch, run: Math.ceil(familySize / runs) } },
        Math.ceil(Math.min(batch.count, FAMILIES) / WORKGROUP_SIZE),
        runs,
        batch.samples,
      );
    },
    addLines(shader, inputs, count) {
      const groups = Math.ceil(count / LINE_GROUP);
      commands.dispatch(pipelines.get(shader, 'lines'), { ...inputs, counters, lines: { count } }, groups, 1);
    },
    resolve: () => ({ counters, form: 'integers', unit: 1 }),
    async read() {
      const words = await recorder.download(bytes, (destination) =>
        commands.encoder.copyBufferToBuffer(counters.buffer, 0, destination, 0, bytes),
      );
      return new Uint32Array(pixels).map(
        (_, i) => words[stride * i] + words[stride * i + 1] + words[stride * i + 2],
      );
    },
    dispose: counters.dispose,
  };
}
