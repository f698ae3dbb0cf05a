import { shapes, swarm } from 'midge/scenes';
import { createCloud } from 'midge/three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import * as THREE from 'three/webgpu';
import { createSculpture, WEAVE } from './sculpture.ts';

const renderer = new THREE.WebGPURenderer({ antialias: true });
document.body.append(renderer.domElement);
const scene = new THREE.Scene().add(createSculpture());
scene.background = new THREE.Color('#05060d');
scene.fog = new THREE.Fog('#05060d', 8, 17);
const camera = new THREE.PerspectiveCamera(36, 1, 0.1, 100);
camera.position.set(1.6, 1.3, 8);
const controls = new OrbitControls(camera, renderer.domElement);
controls.enableDamping = true;

function fit(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.zoom = Math.min(camera.aspect / 1.2, 1);
  camera.updateProjectionMatrix();
}
fit();
addEventListener('resize', fit);

// One cloud weaves through the ring, and the other stands inside it.
const stream = await createCloud(renderer, {
  scene: swarm,
  params: { mode: 'stream', path: WEAVE, spread: 0.11, flocks: 0, count: 500_000 },
  look: { palette: 'ember', exposure: 0.5 },
});
const words = await createCloud(renderer, {
  scene: shapes,
  params: { text: 'Midge|in|three.js', count: 300_000 },
  look: { palette: 'ice', exposure: 1.2 },
});
words.scale.setScalar(1.25);
scene.add(stream, words);

renderer.setAnimationLoop(() => {
  controls.update();
  renderer.render(scene, camera);
});
