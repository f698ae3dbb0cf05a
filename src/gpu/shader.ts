/** What the shader plugin makes of a WGSL file. A binding's place in its list is its slot. */
export interface Shader {
  readonly label: string;
  readonly webgpu: { readonly code: string; readonly bindings: readonly Binding[] };
  readonly webgl2: {
    readonly vertex: string;
    readonly fragment: string;
    readonly bindings: readonly Binding[];
  };
}

/** A cloud's markers add to all three of a pixel's counters, or to a single one. */
export type CloudShaders = Readonly<Record<'shared' | 'single', Shader>>;

export type Binding = UniformBinding | ResourceBinding;

export interface UniformBinding {
  readonly name: string;
  readonly kind: 'uniform';
  readonly bytes: number;
  readonly fields: readonly Field[];
}

export interface ResourceBinding {
  readonly name: string;
  readonly kind: 'floatTexture' | 'uintTexture' | 'sampler' | 'buffer' | 'outputBuffer' | 'outputTexture';
}

export interface Field {
  readonly name: string;
  /** The offset, in 4-byte words. */
  readonly word: number;
  readonly scalar: 'f' | 'i' | 'u';
}
