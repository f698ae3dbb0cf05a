import * as THREE from 'three';
import { cameraFor } from './three-peer.js';

const vertexShader = `
  uniform float globalTime;
  varying vec4 colourAndReach;

  float random(uint key) {
    key = (key ^ (key >> 16u)) * 0x21f0aaadu;
    key = (key ^ (key >> 15u)) * 0x735a2d97u;
    return float(int(key >> 8u)) / 16777216.0;
  }

  void main() {
    uint key = 3u * uint(gl_VertexID);
    float u = fract(globalTime / 3.0 + random(key + 2u));
    float turn = 6.2831853 * random(key);
    float hue = 4.0 * (1.0 - u);
    vec2 aim = vec2(cos(turn), sin(turn)) * sqrt(random(key + 1u));
    gl_Position = projectionMatrix * (viewMatrix * vec4(u * aim, 2.0 * u - 1.0, 1.0));
    colourAndReach = vec4(clamp(vec3(2.0 - hue, 2.0 - abs(hue - 2.0), hue - 2.0), 0.0, 1.0), 1.0 + 1.5 * u);
    gl_PointSize = 2.0 * colourAndReach.w;
  }`;

const fragmentShader = `
  varying vec4 colourAndReach;

  void main() {
    float cover = colourAndReach.w * (1.0 - 2.0 * length(gl_PointCoord - 0.5));
    gl_FragColor = vec4(colourAndReach.rgb, clamp(cover, 0.0, 1.0));
  }`;

/** The starfield in three.js's older, WebGL-only renderer, which can use the driver's own sized points. */
export function openSizedPoints(count, view, { width, height }) {
  const renderer = new THREE.WebGLRenderer({ depth: false, powerPreference: 'high-performance' });
  renderer.setSize(width, height, false);
  const gl = renderer.getContext();
  const globalTime = { value: 0 };
  const material = new THREE.ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { globalTime },
    transparent: true,
    depthTest: false,
  });
  const geometry = new THREE.BufferGeometry();
  geometry.setDrawRange(0, count);
  const points = Object.assign(new THREE.Points(geometry, material), { frustumCulled: false });
  const [scene, camera] = [new THREE.Scene().add(points), cameraFor(view, width, height)];
  const centre = new Uint8Array(4);
  return {
    name: 'three.js sized points',
    count,
    frame(time) {
      globalTime.value = time % 3;
      renderer.render(scene, camera);
      gl.readPixels(width >> 1, height >> 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, centre);
      if (centre[1] + centre[2] === 0) throw new Error('three.js drew no stars.');
    },
    dispose: () => renderer.dispose(),
  };
}
