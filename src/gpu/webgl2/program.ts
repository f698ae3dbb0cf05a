import type { Binding, Glsl, UniformBinding } from '../shader.ts';
import { sleep } from '../sleep.ts';

const POLL_MS = 4;

export interface Program {
  readonly handle: WebGLProgram;
  /** Each one's place in its list is its binding point, or its texture unit. */
  readonly uniforms: readonly UniformBinding[];
  readonly textures: readonly Binding[];
}

/** A program that the driver may still be working on. */
interface Link {
  readonly program: WebGLProgram;
  readonly stages: readonly WebGLShader[];
  /** Stands in for the link's own progress where the browser does not tell that. */
  readonly fence: WebGLSync | null;
}

/** Links programs side by side. Asking about one blocks the page until it is ready, which on Direct3D takes seconds. */
export class Linker {
  private readonly parallel: KHR_parallel_shader_compile | null;
  private readonly links = new Set<Link>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly lost: AbortSignal,
  ) {
    this.parallel = gl.getExtension('KHR_parallel_shader_compile');
    // At once, since a context that has been restored refuses its old objects.
    lost.addEventListener('abort', () => {
      for (const link of this.links) this.discard(link);
    });
  }

  async createProgram({ vertex, fragment, bindings }: Glsl): Promise<Program> {
    const { gl, lost } = this;
    lost.throwIfAborted();
    const link = this.start(vertex, fragment);
    // A query about this program could block behind any other link, so all must be ready.
    do {
      await sleep(POLL_MS);
      lost.throwIfAborted();
    } while (![...this.links].every((other) => this.isReady(other)));

    const { program, stages } = link;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const log = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)];
      this.discard(link);
      throw new Error(`WebGL2 refuses its translation to GLSL. ${log.join(' ').trim()}`);
    }
    this.finish(link);
    return assignSlots(gl, program, bindings);
  }

  private start(vertex: string, fragment: string): Link {
    const { gl } = this;
    const program = gl.createProgram();
    const compile = (type: GLenum, source: string): WebGLShader => {
      const stage = gl.createShader(type) as WebGLShader;
      gl.shaderSource(stage, source);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
      return stage;
    };
    const stages = [compile(gl.VERTEX_SHADER, vertex), compile(gl.FRAGMENT_SHADER, fragment)];
    gl.linkProgram(program);
    const fence = this.parallel ? null : gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    const link = { program, stages, fence };
    this.links.add(link);
    return link;
  }

  private isReady({ program, fence }: Link): boolean {
    const { gl, parallel } = this;
    if (gl.isContextLost()) return true;
    if (parallel) return gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR);
    return gl.getSyncParameter(fence as WebGLSync, gl.SYNC_STATUS) === gl.SIGNALED;
  }

  private finish(link: Link): void {
    this.links.delete(link);
    for (const stage of link.stages) this.gl.deleteShader(stage);
    this.gl.deleteSync(link.fence);
  }

  private discard(link: Link): void {
    this.finish(link);
    this.gl.deleteProgram(link.program);
  }
}

function assignSlots(
  gl: WebGL2RenderingContext,
  handle: WebGLProgram,
  bindings: readonly Binding[],
): Program {
  const uniforms = bindings.filter((binding) => binding.kind === 'uniform');
  const textures = bindings.filter(({ kind }) => kind !== 'uniform' && kind !== 'sampler');
  // In the GLSL, a block or a sampler is named by its slot. The driver drops those that have no effect.
  const glslName = (binding: Binding): string => `slot${bindings.indexOf(binding)}`;
  const restoreProgram = keepProgram(gl);
  gl.useProgram(handle);
  for (const [point, binding] of uniforms.entries()) {
    const block = gl.getUniformBlockIndex(handle, glslName(binding));
    if (block !== gl.INVALID_INDEX) gl.uniformBlockBinding(handle, block, point);
  }
  for (const [unit, binding] of textures.entries())
    gl.uniform1i(gl.getUniformLocation(handle, glslName(binding)), unit);
  restoreProgram();
  return { handle, uniforms, textures };
}

/** Returns what puts the program in use back, for a context that is another renderer's. */
export function keepProgram(gl: WebGL2RenderingContext): () => void {
  const program = gl.getParameter(gl.CURRENT_PROGRAM);
  // One that was deleted while in use is gone as soon as it is not.
  const isKept = program && !gl.getProgramParameter(program, gl.DELETE_STATUS);
  return () => gl.useProgram(isKept ? program : null);
}
