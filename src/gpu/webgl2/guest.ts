import type {
  CounterLayout,
  Counters,
  DepthUse,
  DrawTarget,
  Resource,
  ScreenSize,
  Texture,
} from '../backend.ts';
import type { GuestBackend } from '../guest.ts';
import { Webgl2Backend } from './backend.ts';
import type { Destination, Target } from './memory.ts';
import { StateGuard } from './state-guard.ts';
import { type ContextTraits, prepareContext } from './traits.ts';

export function openWebgl2Guest(gl: WebGL2RenderingContext): GuestBackend {
  const traits = prepareContext(gl);
  // An empty vertex array, since the owner's may name buffers that are too short for Midge's draws.
  const vertexArray = gl.createVertexArray();
  const guard = new StateGuard(gl, vertexArray, !traits.blendsFloat32);
  const backend = guard.during('drawing', () => new Webgl2Guest(gl, traits, guard));
  backend.memory.track(0, () => gl.deleteVertexArray(vertexArray));
  guard.wrap('memory', backend, [
    'createTexture',
    'createDrawTarget',
    'createCounters',
    'write',
    'readPixels',
  ]);
  return guard.wrap('drawing', backend, ['kernel', 'pass', 'add', 'present', 'tiles']);
}

/** Its screen is a texture, and it never touches the canvas. The owner may draw between any two of its calls. */
class Webgl2Guest extends Webgl2Backend implements GuestBackend {
  override readonly screenIsBottomUp = false;
  private screen?: Target;

  constructor(
    gl: WebGL2RenderingContext,
    traits: ContextTraits,
    private readonly guard: StateGuard,
  ) {
    super(gl, { ...traits, isBorrowed: true });
  }

  override createDrawTarget(width: number, height: number, depthUse: DepthUse): DrawTarget {
    return this.guard.wrap('drawing', super.createDrawTarget(width, height, depthUse), ['draw', 'resolve']);
  }

  override createCounters(width: number, rows: number, layout: CounterLayout): Counters {
    const counters = super.createCounters(width, rows, layout);
    return this.guard.wrap('drawing', counters, ['add', 'addLines', 'resolve', 'read']);
  }

  screenInput(): Resource {
    return this.screen as Target;
  }

  depthInput(texture: WebGLTexture): Pick<Target, 'texture' | 'dispose'> {
    return { texture, dispose() {} };
  }

  nativeTexture({ texture }: Texture & Target): WebGLTexture {
    return texture;
  }

  withSavedState<Result>(calls: () => Result): Result {
    return this.guard.during('drawing', calls);
  }

  /** The context has one list of errors, and any but a lack of memory is more likely to be the owner's. */
  protected override takeErrors(): GLenum[] {
    return super.takeErrors().filter((error) => error === this.gl.OUT_OF_MEMORY);
  }

  protected override bindCanvas(): void {}

  protected override sizeScreen({ width, height }: ScreenSize): Destination {
    if (this.screen?.width !== width || this.screen.height !== height) {
      this.screen?.dispose();
      this.screen = this.memory.target(width, height, 'rgba8unorm');
    }
    return this.screen;
  }
}
