import * as THREE from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { expect } from 'vitest';
import { createCloud } from '../../src/adapters/three/index.ts';
import { createData, defineScene, framing } from '../../src/index.ts';
import pointsShader from '../shaders/points.wgsl?cloud';

export const KINDS = ['WebGPURenderer on WebGPU', 'WebGPURenderer on WebGL2', 'WebGLRenderer'];
export const [WIDTH, HEIGHT] = [120, 80];

export async function createThree(kind, options = {}) {
  const renderer =
    kind === 'WebGLRenderer'
      ? new THREE.WebGLRenderer(options)
      : await new WebGPURenderer({ ...options, forceWebGL: kind.endsWith('WebGL2') }).init();
  renderer.setSize(WIDTH, HEIGHT, false);
  return renderer;
}

/** Green markers, far enough apart to be told from each other, some behind z = 0 and some in front. */
export const POINTS = Array.from({ length: 35 }, (_, i) => [
  0.5 * (i % 7) - 1.5,
  0.45 * Math.floor(i / 7) - 0.8,
  i % 2 ? 0.06 : -0.06,
]);

export const dots = defineScene({
  name: 'dots',
  params: {},
  describe: () => ({
    cloud: { shader: pointsShader, count: POINTS.length, size: 2, trail: 0, area: 4 },
    uniforms: { paint: { colour: [0, 1, 0] } },
    tables: { points: createData(Float32Array.from(POINTS.flatMap((point) => [...point, 1]))) },
    rig: framing([1.5, 1, 1]),
  }),
});

export async function createStage(kind, options) {
  const renderer = await createThree(kind, options);
  const cloud = await createCloud(renderer, { scene: dots, look: { bloom: 0 } });
  expect(cloud.backend).toBe(kind.endsWith('WebGPU') ? 'webgpu' : 'webgl2');
  cloud.pause();
  return { renderer, cloud };
}

export function createCamera() {
  const camera = new THREE.PerspectiveCamera(40, WIDTH / HEIGHT, 0.5, 50);
  camera.position.set(0.2, 0.1, 4);
  return camera;
}

export function createWorld(...objects) {
  const world = new THREE.Scene();
  world.background = new THREE.Color(0);
  return objects.length > 0 ? world.add(...objects) : world;
}

/** A red rectangle at z = 0. */
export function createWall(width, height, x, material = {}) {
  const geometry = new THREE.PlaneGeometry(width, height).translate(x, 0, 0);
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: 0x800000, ...material }));
}

/** Renders once, and takes the canvas in the same task. */
export function shoot(renderer, world, camera) {
  if (world) renderer.render(world, camera);
  const { width, height } = renderer.domElement;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(renderer.domElement, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** In pixels from the top left, by three.js's own arithmetic. */
export function project(point, cloud, camera, { width, height }) {
  const { x, y } = cloud.localToWorld(new THREE.Vector3(...point)).project(camera);
  return [((1 + x) / 2) * width, ((1 - y) / 2) * height];
}

export const pixelAt = ({ data, width }, [x, y]) =>
  Array.from(data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 4));

/** Whether a marker's green peaks in just that pixel, or within rounding of it. */
export function hasMarker(image, [x, y]) {
  const green = (dx, dy) => pixelAt(image, [x + dx, y + dy])[1];
  const peak = Math.max(green(-0.02, -0.02), green(0.02, -0.02), green(-0.02, 0.02), green(0.02, 0.02));
  return peak > 60 && peak >= Math.max(green(-1, 0), green(1, 0), green(0, -1), green(0, 1));
}

/** Expects each marker where three.js projects it, unless a ray to it meets one of the meshes. Gives the number hidden. */
export function expectMarkers(image, cloud, camera, meshes, isSolid = () => true) {
  const ray = new THREE.Raycaster();
  const isHidden = (point, [x, y]) => {
    ray.setFromCamera({ x: (2 * x) / image.width - 1, y: 1 - (2 * y) / image.height }, camera);
    const distance = ray.ray.origin.distanceTo(cloud.localToWorld(new THREE.Vector3(...point)));
    return ray.intersectObjects(meshes).some((hit) => hit.distance < distance && isSolid(hit));
  };
  const cases = POINTS.map((point) => ({ point, at: project(point, cloud, camera, image) }))
    .filter(({ at: [x, y] }) => x > 2 && y > 2 && x < image.width - 2 && y < image.height - 2)
    .map(({ point, at }) => ({
      point,
      at,
      hidden: isHidden(
        point,
        at.map((v) => Math.floor(v) + 0.5),
      ),
    }));
  expect(cases.length).toBeGreaterThan(10);
  expect(cases.filter(({ at, hidden }) => hasMarker(image, at) === hidden)).toEqual([]);
  return cases.filter(({ hidden }) => hidden).length;
}

/** Renders, and waits until the cloud has caught up with what that showed it, such as a new size. */
export async function settle(cloud, render) {
  const outdated = Promise.withResolvers();
  const stop = cloud.on('outdated', outdated.resolve);
  render();
  await outdated.promise;
  stop();
}
