import {
  type Camera,
  DoubleSide,
  ExternalTexture,
  HalfFloatType,
  type Matrix4,
  Mesh,
  MeshBasicMaterial,
  NearestFilter,
  PlaneGeometry,
  type Scene,
} from 'three';
import type { TextureHandle } from '../../gpu/guest.ts';

const TEXEL_FOR_PIXEL = {
  type: HalfFloatType,
  minFilter: NearestFilter,
  magFilter: NearestFilter,
  generateMipmaps: false,
};

/** A picture, and the world matrix that makes it fill the view. */
export interface QuadPicture {
  readonly handle: TextureHandle;
  readonly place: Matrix4;
}

/**
 * The mesh that shows a cloud. It asks for a picture when three.js is about to draw it, and fills the view just for that
 * draw. Otherwise it is a point at the cloud's origin, which sorts it among transparent objects and casts no shadow.
 * Its material is a plain one, which every renderer has.
 */
export function createScreenQuad(paint: (scene: Scene, camera: Camera) => QuadPicture | undefined) {
  // Row 0 of Midge's textures is the top one.
  const geometry = new PlaneGeometry(2, 2).scale(1, -1, 1);
  const material = new MeshBasicMaterial({
    transparent: true,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    fog: false,
    toneMapped: false,
    allowOverride: false,
  });
  // Clipping planes would cut the quad where it happens to stand, which is not where the markers are.
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <clipping_planes_fragment>', '');
  };
  const mesh = new Mesh(geometry, material);
  mesh.name = 'Midge';
  mesh.frustumCulled = false;
  mesh.scale.setScalar(0);
  mesh.raycast = () => {};

  const resting = mesh.matrixWorld.clone();
  mesh.onBeforeRender = (_renderer, scene, camera) => {
    resting.copy(mesh.matrixWorld);
    // Such a pass is for shadows, normals or depth, in which light has no part.
    if (scene.overrideMaterial) return;
    const shown = paint(scene, camera);
    if ((material.map as ExternalTexture | null)?.sourceTexture !== shown?.handle)
      show(material, shown?.handle);
    if (shown) mesh.matrixWorld.copy(shown.place);
  };
  mesh.onAfterRender = () => mesh.matrixWorld.copy(resting);

  const free = (): void => {
    for (const part of [geometry, material, material.map]) part?.dispose();
  };
  return { mesh, free };
}

function show(material: MeshBasicMaterial, handle?: TextureHandle): void {
  material.map?.dispose();
  material.map = handle ? Object.assign(new ExternalTexture(handle), TEXEL_FOR_PIXEL) : null;
  material.needsUpdate = true;
}
