import type { Output, PipelineSpec } from './backend.ts';
import { errorMessage, PipelineError } from './errors.ts';
import type { Shader } from './shader.ts';

/** How many unused pipelines are kept, so that going back to a scene compiles nothing. */
export const SPARE_PIPELINES = 64;

interface Entry<Pipeline> {
  readonly compiled: Promise<void>;
  pipeline?: Pipeline;
}

/** Compiles each pairing of a shader and an output once, however many ask for it at a time. */
export class PipelineCache<Pipeline> {
  /** Ordered from the least recently used to the most. */
  private readonly entries = new Map<string, Entry<Pipeline>>();

  constructor(
    private readonly create: (shader: Shader, output: Output) => Promise<Pipeline>,
    private readonly destroy: (pipeline: Pipeline) => void = () => {},
  ) {}

  compile(shader: Shader, output: Output): Promise<void> {
    const key = pipelineKey(shader, output);
    const entry = this.entries.get(key) ?? this.start(key, shader, output);
    this.entries.delete(key);
    this.entries.set(key, entry);
    return entry.compiled;
  }

  get(shader: Shader, output: Output): Pipeline {
    const pipeline = this.entries.get(pipelineKey(shader, output))?.pipeline;
    if (!pipeline) throw new Error(`${shader.label} was not compiled for ${output}.`);
    return pipeline;
  }

  /** Destroys all but those in use and the latest spare ones. */
  evict(inUse: readonly PipelineSpec[]): void {
    const needed = new Set(inUse.map(([shader, output]) => pipelineKey(shader, output)));
    const spare = [...this.entries.keys()].filter((key) => !needed.has(key));
    for (const key of spare.slice(0, -SPARE_PIPELINES)) this.remove(key);
  }

  clear(): void {
    for (const key of this.entries.keys()) this.remove(key);
  }

  private start(key: string, shader: Shader, output: Output): Entry<Pipeline> {
    const keep = (pipeline: Pipeline): void => {
      if (this.entries.get(key) === entry) entry.pipeline = pipeline;
      else this.destroy(pipeline);
    };
    const forget = (cause: unknown): never => {
      // The next request tries again.
      if (this.entries.get(key) === entry) this.entries.delete(key);
      throw new PipelineError(`${shader.label} did not compile: ${errorMessage(cause)}`, { cause });
    };
    const entry: Entry<Pipeline> = { compiled: this.create(shader, output).then(keep, forget) };
    return entry;
  }

  private remove(key: string): void {
    const pipeline = this.entries.get(key)?.pipeline;
    this.entries.delete(key);
    if (pipeline) this.destroy(pipeline);
  }
}

function pipelineKey(shader: Shader, output: Output): string {
  return `${shader.id} ${output}`;
}
