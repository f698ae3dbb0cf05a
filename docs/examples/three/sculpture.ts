// Plain three.js: a stone ring over a plinth, and the lamps that light it.
import * as THREE from 'three/webgpu';

const RADIUS = 1.75;
const TURNS = 5;
const STEPS = 8 * TURNS;

/** A path that winds round the ring. */
export const WEAVE = {
  closed: true,
  points: Array.from({ length: STEPS }, (_, step): [number, number, number] => {
    const along = (2 * Math.PI * step) / STEPS;
    const reach = RADIUS + 0.42 * Math.cos(TURNS * along);
    return [reach * Math.sin(along), reach * Math.cos(along), 0.42 * Math.sin(TURNS * along)];
  }),
};

export function createSculpture(): THREE.Group {
  const stone = new THREE.MeshStandardMaterial({ color: '#565c70', roughness: 0.32, metalness: 0.55 });
  const ring = new THREE.Mesh(new THREE.TorusGeometry(RADIUS, 0.2, 32, 128), stone);
  const slate = new THREE.MeshStandardMaterial({ color: '#23263a', roughness: 0.55 });
  const floor = new THREE.Mesh(new THREE.CircleGeometry(30).rotateX(-Math.PI / 2), slate);
  floor.position.y = -2.35;

  const lamp = (colour: string, intensity: number, x: number, y: number, z: number): THREE.Light => {
    const light = new THREE.PointLight(colour, intensity);
    light.position.set(x, y, z);
    return light;
  };
  const lamps = [
    lamp('#8fc4ff', 14, 0, 0, 0.5),
    lamp('#ff8a3c', 45, 3, -1, 2.5),
    lamp('#6a7dff', 70, -4, 3, 2),
  ];
  return new THREE.Group().add(ring, floor, ...lamps);
}
