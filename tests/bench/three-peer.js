import { Fn, float, instancedArray, instanceIndex, vertexIndex } from 'three/tsl';
import * as THREE from 'three/webgpu';

export const ADDITIVE = {
  blending: THREE.AdditiveBlending,
  transparent: true,
  depthTest: false,
  depthWrite: false,
};

export function cameraFor({ fieldOfView, position, target }, width, height) {
  const camera = new THREE.PerspectiveCamera(fieldOfView, width / height, 0.05, 1000);
  camera.position.set(...position);
  camera.lookAt(...target);
  return camera;
}

/** three.js on a canvas, with all that would slow it turned off. */
export async function openThree({ canvas, kind, width, height }) {
  const renderer = new THREE.WebGPURenderer({
    canvas,
    forceWebGL: kind === 'webgl2',
    antialias: false,
    depth: false,
    alpha: false,
    powerPreference: 'high-performance',
  });
  // Any other colour space costs a second pass.
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  renderer.setSize(width, height, false);
  await renderer.init();
  const { device, gl } = renderer.backend;
  if (Boolean(gl) !== (kind === 'webgl2')) throw new Error(`three.js did not start on ${kind}.`);
  const pixel = new Uint8Array(4);
  const finish = () =>
    gl ? gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel) : device.queue.onSubmittedWorkDone();

  const computeFrames = (object, view, advance) => {
    object.frustumCulled = false;
    const scene = new THREE.Scene().add(object);
    const camera = cameraFor(view, width, height);
    return async (time) => {
      advance(time);
      renderer.render(scene, camera);
      await finish();
    };
  };

  return {
    /** Its fastest route: points without attributes, with the spline in the vertex shader. */
    points({ count, view, spline: { positionOf, seek } }) {
      const material = new THREE.PointsNodeMaterial({ ...ADDITIVE, color: 0x203050 });
      material.positionNode = positionOf(vertexIndex);
      const geometry = new THREE.BufferGeometry();
      geometry.setDrawRange(0, count);
      return computeFrames(new THREE.Points(geometry, material), view, seek);
    },
    /** The route of its examples: a compute pass fills a buffer, and sprites draw it. */
    sprites({ count, view, spline: { positionOf, seek } }) {
      const positions = instancedArray(count, 'vec3');
      const update = Fn(() => {
        positions.element(instanceIndex).assign(positionOf(instanceIndex));
      })().compute(count);
      const material = new THREE.SpriteNodeMaterial({ ...ADDITIVE, color: 0x203050 });
      material.positionNode = positions.toAttribute();
      material.scaleNode = float(0.01);
      const sprites = new THREE.Sprite(material);
      sprites.count = count;
      return computeFrames(sprites, view, (time) => {
        seek(time);
        renderer.compute(update);
      });
    },
    computeFrames,
    dispose: () => renderer.dispose(),
  };
}
