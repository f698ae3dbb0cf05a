import { Allocations } from '../allocations.ts';
import { BYTES_PER_TEXEL, type Resource } from '../backend.ts';

const STORAGE = {
  rgba8unorm: ['RGBA8', BYTES_PER_TEXEL.rgba8unorm],
  rgba16float: ['RGBA16F', BYTES_PER_TEXEL.rgba16float],
  rgba32uint: ['RGBA32UI', BYTES_PER_TEXEL.rgba32uint],
  rgba32float: ['RGBA32F', 16],
  r16float: ['R16F', 2],
  r32float: ['R32F', 4],
  depth32float: ['DEPTH_COMPONENT32F', 4],
  depth24stencil8: ['DEPTH24_STENCIL8', 4],
} as const;

/** What a draw call writes to. A null framebuffer is the canvas. */
export interface Destination {
  readonly framebuffer: WebGLFramebuffer | null;
  readonly width: number;
  readonly height: number;
  /** Whether each pixel takes only its first 255 fragments, and keeps the depth of the last. */
  readonly isCapped?: boolean;
}

/** A texture, with the framebuffer that draws to it. */
export interface Target extends Destination, Resource {
  readonly texture: WebGLTexture;
}

export interface UniformBuffer extends Resource {
  readonly buffer: WebGLBuffer;
  readonly bytes: number;
}

export class Memory extends Allocations {
  constructor(private readonly gl: WebGL2RenderingContext) {
    super();
  }

  target<F extends keyof typeof STORAGE>(width: number, height: number, format: F): Target & { format: F } {
    const { gl } = this;
    const [storage, bytesPerTexel] = STORAGE[format];
    const filter = /32|depth/.test(format) ? gl.NEAREST : gl.LINEAR;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl[storage], width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    const held = this.framebuffer(width, height, bytesPerTexel, () => gl.deleteTexture(texture));
    const attachment = format.startsWith('depth') ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0;
    gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    return { ...held, texture, format };
  }

  addDepthAndStencil({ framebuffer, width, height }: Destination): Target {
    const { gl } = this;
    const added = this.target(width, height, 'depth24stencil8');
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.TEXTURE_2D, added.texture, 0);
    return added;
  }

  /** Colour and depth, with four samples a pixel. */
  multisampled(width: number, height: number): Destination & Resource {
    const { gl } = this;
    const [colour, depth] = [gl.RGBA8, gl.DEPTH_COMPONENT32F].map((storage) => {
      const renderbuffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 4, storage, width, height);
      return renderbuffer;
    });
    const held = this.framebuffer(width, height, 32, () => {
      gl.deleteRenderbuffer(colour);
      gl.deleteRenderbuffer(depth);
    });
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, colour);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth);
    return held;
  }

  uniformBuffer(bytes: number): UniformBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.UNIFORM_BUFFER, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, bytes, gl.DYNAMIC_DRAW);
    return { buffer, bytes, dispose: this.track(bytes, () => gl.deleteBuffer(buffer)) };
  }

  indexBuffer(indices: Uint16Array): Resource & { readonly buffer: WebGLBuffer } {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    return { buffer, dispose: this.track(indices.byteLength, () => gl.deleteBuffer(buffer)) };
  }

  private framebuffer(
    width: number,
    height: number,
    bytesPerPixel: number,
    free: () => void,
  ): Destination & Resource {
    const { gl } = this;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const dispose = this.track(width * height * bytesPerPixel, () => {
      gl.deleteFramebuffer(framebuffer);
      free();
    });
    return { framebuffer, width, height, dispose };
  }
}
