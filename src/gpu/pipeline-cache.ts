import type { Output } from './backend.ts';
import { errorMessage, PipelineError } from './errors.ts';
import type { Shader } from './shader.ts';

/** Compiles each pairing of a shader and an output once. */
export class PipelineCache<Pipeline> {
  private readonly pipelines = new Map<Shader, Partial<Record<Output, Pipeline>>>();

  constructor(private readonly create: (shader: Shader, output: Output) => Promise<Pipeline>) {}

  async compile(shader: Shader, output: Output): Promise<void> {
    const byOutput = this.pipelines.get(shader) ?? {};
    this.pipelines.set(shader, byOutput);
    try {
      byOutput[output] ??= await this.create(shader, output);
    } catch (cause) {
      throw new PipelineError(`${shader.label} did not compile: ${errorMessage(cause)}`, { cause });
    }
  }

  get(shader: Shader, output: Output): Pipeline {
    const pipeline = this.pipelines.get(shader)?.[output];
    if (!pipeline) throw new Error(`${shader.label} was not compiled for ${output}.`);
    return pipeline;
  }
}
