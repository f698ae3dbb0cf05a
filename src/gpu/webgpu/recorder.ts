import type { PipelineCache } from '../pipeline-cache.ts';
import type { Commands } from './commands.ts';
import type { Memory } from './memory.ts';
import type { Pipeline } from './pipelines.ts';

/** The parts of the back end that its counters and draw targets work with. */
export interface Recorder {
  readonly commands: Commands;
  readonly memory: Memory;
  readonly pipelines: PipelineCache<Pipeline>;
  /** Brings back what `copy` puts into a buffer of this size. */
  download(bytes: number, copy: (destination: GPUBuffer) => void): Promise<Uint32Array>;
}
