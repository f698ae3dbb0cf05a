// Another renderer remembers what it has set on its context, and counts on finding that again.
import { INPUT_LIMITS } from '../inputs.ts';
import { setLastingState } from './commands.ts';
import { keepProgram } from './program.ts';

/** Notes one piece of state, and gives it the value that Midge counts on, if any. Returns what puts it back. */
type Setting = () => () => void;

/** Asking about most drawing state is a round trip to the GPU's process, so calls that only touch memory save less. */
export type Scope = 'memory' | 'drawing';

interface ClipControl {
  readonly CLIP_ORIGIN_EXT: GLenum;
  readonly CLIP_DEPTH_MODE_EXT: GLenum;
  readonly LOWER_LEFT_EXT: GLenum;
  readonly NEGATIVE_ONE_TO_ONE_EXT: GLenum;
  clipControlEXT(origin: GLenum, depth: GLenum): void;
}

interface ClipDistances {
  readonly MAX_CLIP_DISTANCES_WEBGL: GLenum;
  readonly CLIP_DISTANCE0_WEBGL: GLenum;
}

/** Saves the owner's state before Midge's calls on a shared context, and restores it afterwards. */
export class StateGuard {
  private readonly settings: Record<Scope, Setting[]>;
  private isActive = false;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    vertexArray: WebGLVertexArrayObject,
    usesStencil: boolean,
  ) {
    const memory = memorySettings(gl);
    const drawing = [...bindings(gl, vertexArray), ...drawingSettings(gl), ...extensionSettings(gl)];
    this.settings = { memory, drawing: [...memory, ...drawing, ...(usesStencil ? stencilSettings(gl) : [])] };
  }

  /** Calls may be nested, if the inner one needs no wider a scope. */
  during<Result>(scope: Scope, calls: () => Result): Result {
    if (this.isActive || this.gl.isContextLost()) return calls();
    const undo = together(this.settings[scope])();
    if (scope === 'drawing') setLastingState(this.gl);
    this.isActive = true;
    try {
      return calls();
    } finally {
      this.isActive = false;
      undo();
    }
  }

  /** Makes these methods of an object save and restore the state round each call. */
  wrap<Subject extends object>(scope: Scope, subject: Subject, methods: readonly (keyof Subject)[]): Subject {
    for (const name of methods) {
      const method = (subject[name] as (...values: unknown[]) => unknown).bind(subject);
      Object.assign(subject, {
        [name]: (...values: unknown[]) => this.during(scope, () => method(...values)),
      });
    }
    return subject;
  }
}

function together(settings: readonly Setting[]): Setting {
  return () => {
    const undoings = settings.map((setting) => setting());
    return () => {
      for (const undo of undoings.reverse()) undo();
    };
  };
}

/** `names` are the parameters that hold the arguments of `set`, in order. */
function setting<Values extends unknown[]>(
  gl: WebGL2RenderingContext,
  names: readonly GLenum[],
  set: (...values: Values) => void,
  wanted?: Values,
): Setting {
  return () => {
    const held = names.flatMap((name) => {
      const value = gl.getParameter(name);
      return ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value;
    }) as Values;
    if (wanted?.some((value, i) => value !== held[i])) set.apply(gl, wanted);
    return () => {
      // A context that was lost meanwhile has answered with nulls.
      if (!gl.isContextLost()) set.apply(gl, held);
    };
  };
}

function feature(gl: WebGL2RenderingContext, name: GLenum): Setting {
  return () => {
    const wasEnabled = gl.isEnabled(name);
    gl.disable(name);
    return () => (wasEnabled ? gl.enable(name) : gl.disable(name));
  };
}

function memorySettings(gl: WebGL2RenderingContext): Setting[] {
  const bound = <Held>(
    name: GLenum,
    target: GLenum,
    bind: (target: GLenum, held: Held | null) => void,
  ): Setting => setting(gl, [name], (held: Held | null) => bind.call(gl, target, held));
  const unbound = (name: GLenum, target: GLenum): Setting =>
    setting(gl, [name], (buffer: WebGLBuffer | null) => gl.bindBuffer(target, buffer), [null]);
  const pixelStore = (name: GLenum, wanted: number | boolean): Setting =>
    setting(gl, [name], (value: number | boolean) => gl.pixelStorei(name, value), [wanted]);
  const offsets = [
    ...[gl.PACK_ROW_LENGTH, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS],
    ...[gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SKIP_ROWS],
  ];
  return [
    bound(gl.TEXTURE_BINDING_2D, gl.TEXTURE_2D, gl.bindTexture),
    bound(gl.DRAW_FRAMEBUFFER_BINDING, gl.DRAW_FRAMEBUFFER, gl.bindFramebuffer),
    bound(gl.READ_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER, gl.bindFramebuffer),
    bound(gl.RENDERBUFFER_BINDING, gl.RENDERBUFFER, gl.bindRenderbuffer),
    bound(gl.UNIFORM_BUFFER_BINDING, gl.UNIFORM_BUFFER, gl.bindBuffer),
    unbound(gl.PIXEL_PACK_BUFFER_BINDING, gl.PIXEL_PACK_BUFFER),
    unbound(gl.PIXEL_UNPACK_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER),
    // Records are 16 bytes long, so no alignment can matter.
    ...offsets.map((name) => pixelStore(name, 0)),
    pixelStore(gl.UNPACK_FLIP_Y_WEBGL, false),
    pixelStore(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false),
  ];
}

function bindings(gl: WebGL2RenderingContext, vertexArray: WebGLVertexArrayObject): Setting[] {
  const textureUnit =
    (unit: number): Setting =>
    () => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
      const sampler = gl.getParameter(gl.SAMPLER_BINDING);
      if (sampler) gl.bindSampler(unit, null);
      return () => {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, texture);
        if (sampler) gl.bindSampler(unit, sampler);
      };
    };
  const uniformPoint =
    (point: number): Setting =>
    () => {
      const buffer = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, point);
      const size = buffer && gl.getIndexedParameter(gl.UNIFORM_BUFFER_SIZE, point);
      const start = size && gl.getIndexedParameter(gl.UNIFORM_BUFFER_START, point);
      return () =>
        size
          ? gl.bindBufferRange(gl.UNIFORM_BUFFER, point, buffer, start, size)
          : gl.bindBufferBase(gl.UNIFORM_BUFFER, point, buffer);
    };
  return [
    () => keepProgram(gl),
    setting(gl, [gl.VERTEX_ARRAY_BINDING], gl.bindVertexArray, [vertexArray]),
    setting(gl, [gl.ACTIVE_TEXTURE], gl.activeTexture),
    ...Array.from({ length: INPUT_LIMITS.textures }, (_, unit) => textureUnit(unit)),
    ...Array.from({ length: INPUT_LIMITS.uniforms }, (_, point) => uniformPoint(point)),
  ];
}

function drawingSettings(gl: WebGL2RenderingContext): Setting[] {
  const features = [
    ...[gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST, gl.SCISSOR_TEST, gl.STENCIL_TEST, gl.POLYGON_OFFSET_FILL],
    ...[gl.RASTERIZER_DISCARD, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.SAMPLE_COVERAGE],
  ];
  const factors = [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA];
  const equations = [gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA];
  return [
    ...features.map((name) => feature(gl, name)),
    setting(gl, [gl.VIEWPORT], gl.viewport),
    setting(gl, [gl.SCISSOR_BOX], gl.scissor),
    setting(gl, factors, gl.blendFuncSeparate),
    setting(gl, equations, gl.blendEquationSeparate, [gl.FUNC_ADD, gl.FUNC_ADD]),
    setting(gl, [gl.COLOR_WRITEMASK], gl.colorMask, [true, true, true, true]),
    setting(gl, [gl.COLOR_CLEAR_VALUE], gl.clearColor, [0, 0, 0, 0]),
    setting(gl, [gl.DEPTH_WRITEMASK], gl.depthMask),
    setting(gl, [gl.DEPTH_FUNC], gl.depthFunc),
    setting(gl, [gl.DEPTH_CLEAR_VALUE], gl.clearDepth),
    setting(gl, [gl.DEPTH_RANGE], gl.depthRange, [0, 1]),
    setting(gl, [gl.CULL_FACE_MODE], gl.cullFace, [gl.BACK]),
    setting(gl, [gl.FRONT_FACE], gl.frontFace),
  ];
}

/** What a reversed depth buffer and clipping planes set. */
function extensionSettings(gl: WebGL2RenderingContext): Setting[] {
  const control: ClipControl | null = gl.getExtension('EXT_clip_control');
  const distances: ClipDistances | null = gl.getExtension('WEBGL_clip_cull_distance');
  const settings: Setting[] = [];
  if (control) {
    const names = [control.CLIP_ORIGIN_EXT, control.CLIP_DEPTH_MODE_EXT];
    const set = (origin: GLenum, depth: GLenum): void => control.clipControlEXT(origin, depth);
    settings.push(setting(gl, names, set, [control.LOWER_LEFT_EXT, control.NEGATIVE_ONE_TO_ONE_EXT]));
  }
  if (distances) {
    const planes = gl.getParameter(distances.MAX_CLIP_DISTANCES_WEBGL);
    const first = distances.CLIP_DISTANCE0_WEBGL;
    const all = together(Array.from({ length: planes }, (_, i) => feature(gl, first + i)));
    // Planes are used from the first up, and each question is a round trip.
    settings.push(() => (gl.isEnabled(first) ? all() : () => {}));
  }
  return settings;
}

function stencilSettings(gl: WebGL2RenderingContext): Setting[] {
  const face = (side: GLenum, infix: '' | '_BACK'): Setting[] => {
    const names = (...parts: StencilPart[]): GLenum[] => parts.map((part) => gl[`STENCIL${infix}_${part}`]);
    const operations = names('FAIL', 'PASS_DEPTH_FAIL', 'PASS_DEPTH_PASS');
    return [
      setting(gl, names('FUNC', 'REF', 'VALUE_MASK'), gl.stencilFuncSeparate.bind(gl, side)),
      setting(gl, operations, gl.stencilOpSeparate.bind(gl, side)),
      setting(gl, names('WRITEMASK'), gl.stencilMaskSeparate.bind(gl, side), [0xff]),
    ];
  };
  return [
    ...face(gl.FRONT, ''),
    ...face(gl.BACK, '_BACK'),
    setting(gl, [gl.STENCIL_CLEAR_VALUE], gl.clearStencil, [0]),
  ];
}

type StencilPart =
  'FUNC' | 'REF' | 'VALUE_MASK' | 'FAIL' | 'PASS_DEPTH_FAIL' | 'PASS_DEPTH_PASS' | 'WRITEMASK';
