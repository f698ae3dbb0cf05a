import type { GLTF } from '@gltf-transform/core';
import { checkVector, findExtension, lookUp } from './container.ts';

/** A blended surface is left out where it is fainter than this. */
const FAINTEST = 0.1;

/** What a material says of a surface's colour. Its factors are linear. */
export interface Material {
  /** With alpha. */
  readonly baseFactor: readonly number[];
  readonly baseTexture?: GLTF.ITextureInfo;
  readonly emissiveFactor: readonly number[];
  readonly emissiveTexture?: GLTF.ITextureInfo;
  /** The least alpha that shows. 0 if it is opaque. */
  readonly cutoff: number;
}

interface SpecularGlossiness {
  readonly diffuseFactor?: number[];
  readonly diffuseTexture?: GLTF.ITextureInfo;
}

export function readMaterial(json: GLTF.IGLTF, index: number | undefined): Material {
  const material = index === undefined ? {} : lookUp(json.materials, index, 'a material');
  const { pbrMetallicRoughness: metallic, alphaMode, alphaCutoff = 0.5 } = material;
  const specular = findExtension<SpecularGlossiness>(material, 'KHR_materials_pbrSpecularGlossiness');
  const baseFactor = specular ? specular.diffuseFactor : metallic?.baseColorFactor;
  const { emissiveStrength = 1 } =
    findExtension<{ emissiveStrength?: number }>(material, 'KHR_materials_emissive_strength') ?? {};
  const strength = findExtension(material, 'KHR_materials_unlit') ? 0 : emissiveStrength;
  const emissiveFactor = checkVector(material.emissiveFactor, [0, 0, 0], 'an emissive colour').map(
    (channel) => channel * strength,
  );
  return {
    baseFactor: checkVector(baseFactor, [1, 1, 1, 1], 'a base colour'),
    baseTexture: (specular ? specular.diffuseTexture : metallic?.baseColorTexture) ?? undefined,
    emissiveFactor,
    emissiveTexture: emissiveFactor.some(Boolean) ? (material.emissiveTexture ?? undefined) : undefined,
    cutoff: alphaMode === 'MASK' ? alphaCutoff : alphaMode === 'BLEND' ? FAINTEST : 0,
  };
}

export function isInvisible({ baseFactor, cutoff }: Material): boolean {
  return baseFactor[3] < cutoff;
}
