export type Verb = 'cloud' | 'kernel' | 'reader' | 'draw' | 'pass' | 'lines' | 'curves' | 'compute';

/** What the shader compiler makes of a WGSL file. A binding's place in its list is its slot. */
export interface Shader {
  /** The file, for messages. */
  readonly label: string;
  /** A hash of the code. Shaders are told apart by this alone. */
  readonly id: string;
  readonly verb: Verb;
  readonly bindings: readonly Binding[];
  /** Each language's code is in a file of its own, so a page fetches only what it draws with. */
  loadWgsl(): Promise<string>;
  loadGlsl(): Promise<Glsl>;
}

export interface Glsl {
  readonly vertex: string;
  readonly fragment: string;
  readonly bindings: readonly Binding[];
}

/**
 * A `single` cloud adds each marker to one of a pixel's counters, and a `shared` one to all three. A `sampled` one
 * also has ink, a lens and a shutter. An occluded cloud tests the depth of the solids. `trail` is a kernel.
 */
type CloudVariant = `${'single' | 'shared' | 'sampled'}${'' | 'Occluded'}` | 'trail' | 'reader';

/** `families` is the kernel that puts the cloud's families in a table for WebGL2, if that is worth it. */
export type CloudShaders<S = Shader> = Readonly<Record<CloudVariant, S> & { families?: S }>;

export type CurveShaders<S = Shader> = Readonly<Record<'plain' | 'occluded', S>>;

export type Binding = UniformBinding | ResourceBinding;

interface Declared {
  readonly name: string;
  /** The file that declares it, if a scene must supply it. The renderer supplies the rest. */
  readonly file?: string;
}

export interface UniformBinding extends Declared {
  readonly kind: 'uniform';
  readonly bytes: number;
  readonly fields: readonly Field[];
}

interface ResourceBinding extends Declared {
  readonly kind:
    | 'floatTexture'
    | 'uintTexture'
    | 'depthTexture'
    | 'outputTexture'
    | 'sampler'
    | 'buffer'
    | 'outputBuffer';
}

export interface Field {
  readonly name: string;
  /** The offset, in 4-byte words. */
  readonly word: number;
  readonly scalar: 'f' | 'i' | 'u';
  /** How many numbers it holds. */
  readonly length: number;
}
