import type { GLTF } from '@gltf-transform/core';
import type { Computation } from '../../../../curves/computation.ts';
import { toLinear, toSrgb } from '../../../../model/srgb.ts';
import type { Accessors } from './accessors.ts';
import { checkVector, findExtension } from './container.ts';
import type { Material } from './materials.ts';
import { findTexel, type Texture } from './textures.ts';

/** Fine enough that every byte of sRGB comes back as itself. */
const LIGHT_STEPS = 16383;
const TO_LINEAR = new Float32Array(256).map((_, byte) => toLinear(byte / 255));
const TO_BYTE = new Uint8Array(LIGHT_STEPS + 1).map((_, step) =>
  Math.round(255 * toSrgb(step / LIGHT_STEPS)),
);

/** Some numbers for each vertex. */
interface Attribute {
  readonly values: Float32Array;
  readonly width: number;
}

interface Mapping {
  readonly texture: Texture;
  readonly coordinates: Attribute;
  /** The two rows of an affine matrix. */
  readonly transform: readonly number[];
}

interface TextureTransform {
  readonly offset?: number[];
  readonly rotation?: number;
  readonly scale?: number[];
  readonly texCoord?: number;
}

/** Works out the colours of one primitive. */
export class Painter {
  private readonly material: Material;
  private readonly emissiveFactor: readonly number[];
  private readonly vertexColours?: Attribute;
  private readonly base?: Mapping;
  private readonly emissive?: Mapping;
  private readonly vertices = [0, 0, 0];
  private readonly weights = [0.5, 0.25, 0.25];
  /** Linear, with alpha. */
  private readonly light = [0.5, 0.5, 0.5, 0.5];

  private constructor(material: Material, vertexColours?: Attribute, base?: Mapping, emissive?: Mapping) {
    [this.material, this.vertexColours, this.base, this.emissive] = [material, vertexColours, base, emissive];
    // An emissive texture is mostly black, so without it the factor would wash the whole surface out.
    this.emissiveFactor = material.emissiveTexture && !emissive ? [0, 0, 0] : material.emissiveFactor;
  }

  static *of(
    { attributes }: GLTF.IMeshPrimitive,
    material: Material,
    textures: ReadonlyMap<number, Texture>,
    accessors: Accessors,
  ): Computation<Painter> {
    const count = accessors.count(attributes.POSITION);
    function* map(info: GLTF.ITextureInfo | undefined): Computation<Mapping | undefined> {
      const texture = info && textures.get(info.index);
      if (!texture) return undefined;
      const transform = findExtension<TextureTransform>(info, 'KHR_texture_transform') ?? {};
      const accessor = attributes[`TEXCOORD_${transform.texCoord ?? info.texCoord ?? 0}`];
      if (accessor === undefined) return undefined;
      const values = yield* accessors.floats(accessor, 'VEC2', count);
      return { texture, coordinates: { values, width: 2 }, transform: toMatrix(transform) };
    }
    let vertexColours: Attribute | undefined;
    if (attributes.COLOR_0 !== undefined) {
      const hasAlpha = accessors.get(attributes.COLOR_0).type === 'VEC4';
      const values = yield* accessors.floats(attributes.COLOR_0, hasAlpha ? 'VEC4' : 'VEC3', count);
      vertexColours = { values, width: hasAlpha ? 4 : 3 };
    }
    return new Painter(
      material,
      vertexColours,
      yield* map(material.baseTexture),
      yield* map(material.emissiveTexture),
    );
  }

  /** Whether it is anything but glTF's plain white. */
  get hasColours(): boolean {
    const isTinted = this.material.baseFactor.slice(0, 3).some((channel) => channel !== 1);
    return isTinted || this.vertexColours !== undefined || this.base !== undefined;
  }

  get hasHoles(): boolean {
    return this.material.cutoff > 0 && (this.base !== undefined || this.vertexColours?.width === 4);
  }

  /** Goes to a place between three vertices. `u` and `v` are the weights of the last two. */
  moveTo(first: number, second: number, third: number, u: number, v: number): void {
    const { vertices, weights } = this;
    vertices[0] = first;
    vertices[1] = second;
    vertices[2] = third;
    weights[0] = 1 - u - v;
    weights[1] = u;
    weights[2] = v;
  }

  /** Writes the colour there, as in `Cells`, and tells whether the surface shows. */
  paint(colours: Uint8Array, at: number): boolean {
    const { light, material, vertexColours, base, emissive, emissiveFactor } = this;
    for (let part = 0; part < 4; part++) light[part] = material.baseFactor[part];
    if (vertexColours) {
      for (let part = 0; part < vertexColours.width; part++) light[part] *= this.mix(vertexColours, part);
    }
    if (base) {
      const { texels } = base.texture;
      const texel = this.locate(base);
      for (let channel = 0; channel < 3; channel++) light[channel] *= TO_LINEAR[texels[texel + channel]];
      light[3] *= texels[texel + 3] / 255;
    }
    if (material.cutoff > 0 && light[3] < material.cutoff) return false;

    const texel = emissive ? this.locate(emissive) : 0;
    for (let channel = 0; channel < 3; channel++) {
      const mask = emissive ? TO_LINEAR[emissive.texture.texels[texel + channel]] : 1;
      light[channel] += emissiveFactor[channel] * mask;
    }
    // A bright lamp keeps its hue.
    const scale = LIGHT_STEPS / Math.max(light[0], light[1], light[2], 1);
    for (let channel = 0; channel < 3; channel++)
      colours[at + channel] = TO_BYTE[Math.round(Math.max(light[channel] * scale, 0)) || 0];
    colours[at + 3] = 255;
    return true;
  }

  private mix({ values, width }: Attribute, part: number): number {
    const { vertices, weights } = this;
    return (
      weights[0] * values[width * vertices[0] + part] +
      weights[1] * values[width * vertices[1] + part] +
      weights[2] * values[width * vertices[2] + part]
    );
  }

  private locate({ texture, coordinates, transform }: Mapping): number {
    const u = this.mix(coordinates, 0);
    const v = this.mix(coordinates, 1);
    return findTexel(
      texture,
      transform[0] * u + transform[1] * v + transform[2],
      transform[3] * u + transform[4] * v + transform[5],
    );
  }
}

function toMatrix({ offset, rotation = 0, scale }: TextureTransform): number[] {
  const [x, y] = checkVector(offset, [0, 0], "a texture's offset");
  const [width, height] = checkVector(scale, [1, 1], "a texture's scale");
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [cos * width, sin * height, x, -sin * width, cos * height, y];
}
