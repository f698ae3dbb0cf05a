import {
  Fn,
  float,
  instancedArray,
  instanceIndex,
  int,
  select,
  uint,
  uniform,
  vec3,
  vertexIndex,
} from 'three/tsl';
import * as THREE from 'three/webgpu';
import { FIELD_OF_VIEW_DEGREES } from '../../src/engine/camera.ts';
import { toFixedPoint } from '../../src/engine/clock.ts';
import { beatAt, LATTICE } from '../support/reference.js';

const xorShift = (bits, by) => bits.bitXor(bits.shiftRight(uint(by)));
const firstRound = (key) => xorShift(xorShift(key.toVar(), 16).mul(uint(0x21f0aaad)).toVar(), 15).toVar();

/** Midge's independent markers in three.js's shading language. All that markers share comes as uniforms. */
function lonerSpline(seed) {
  const [markersKey, ticks, ...pointKeys] = Array.from({ length: 7 }, () => uniform(0, 'uint'));
  const positionOf = Fn(([index]) => {
    const key = xorShift(firstRound(index.bitXor(markersKey)).mul(uint(0x735a2d97)).toVar(), 15).toVar();
    const isBehind = ticks.lessThan(key).toVar();
    const t = float(int(ticks.sub(key).shiftRight(uint(8))))
      .mul(2 ** -24)
      .toVar();
    const [p0, p1, p2, p3] = [0, 1, 2, 3].map((i) => {
      const bits = firstRound(select(isBehind, pointKeys[i], pointKeys[i + 1]).add(key));
      return vec3(...[0, 1, 2].map((axis) => float(int(bits.mul(uint(LATTICE[axis])))))).toVar();
    });
    const bulge = t.oneMinus().mul(t).mul(-0.5).toVar();
    const [before, after] = [bulge.mul(t.oneMinus()).toVar(), bulge.mul(t).toVar()];
    const ease = t.mul(t).mul(t.mul(-2).add(3)).toVar();
    return p0
      .mul(before)
      .add(p1.mul(ease.oneMinus().sub(after)))
      .add(p2.mul(ease.sub(before)))
      .add(p3.mul(after))
      .mul(2 ** -31);
  });
  const seek = (time) => {
    const beat = beatAt(seed, toFixedPoint(time).seconds);
    markersKey.value = beat.markersKey;
    ticks.value = toFixedPoint(time).ticks;
    pointKeys.forEach((key, i) => {
      key.value = beat.pointKeys[i];
    });
  };
  return { positionOf, seek };
}

const ADDITIVE = { blending: THREE.AdditiveBlending, transparent: true, depthTest: false, depthWrite: false };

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

  const framesOf = (object, view, advance) => {
    object.frustumCulled = false;
    const scene = new THREE.Scene().add(object);
    const camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW_DEGREES, width / height, 0.05, 1000);
    camera.position.set(...view.position);
    camera.lookAt(...view.target);
    return async (time) => {
      advance(time);
      renderer.render(scene, camera);
      await finish();
    };
  };

  return {
    /** Its fastest route: points without attributes, with the spline in the vertex shader. */
    points({ count, seed, view }) {
      const { positionOf, seek } = lonerSpline(seed);
      const material = new THREE.PointsNodeMaterial({ ...ADDITIVE, color: 0x203050 });
      material.positionNode = positionOf(vertexIndex);
      const geometry = new THREE.BufferGeometry();
      geometry.setDrawRange(0, count);
      return framesOf(new THREE.Points(geometry, material), view, seek);
    },
    /** The route of its examples: a compute pass fills a buffer, and sprites draw it. */
    sprites({ count, seed, view }) {
      const { positionOf, seek } = lonerSpline(seed);
      const positions = instancedArray(count, 'vec3');
      const update = Fn(() => {
        positions.element(instanceIndex).assign(positionOf(instanceIndex));
      })().compute(count);
      const material = new THREE.SpriteNodeMaterial({ ...ADDITIVE, color: 0x203050 });
      material.positionNode = positions.toAttribute();
      material.scaleNode = float(0.01);
      const sprites = new THREE.Sprite(material);
      sprites.count = count;
      return framesOf(sprites, view, (time) => {
        seek(time);
        renderer.compute(update);
      });
    },
    dispose: () => renderer.dispose(),
  };
}
