import * as THREE from 'three';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createCloud } from '../../src/adapters/three/index.ts';
import { createRenderer } from '../../src/index.ts';
import { shapes, swarm, tracks } from '../../src/scenes/index.ts';
import { countOf, sum } from './harness.js';
import { trackLiveObjects } from './live-objects.js';
import {
  createCamera,
  createStage,
  createThree,
  createWall,
  createWorld,
  dots,
  expectMarkers,
  HEIGHT,
  KINDS,
  POINTS,
  pixelAt,
  project,
  settle,
  shoot,
  WIDTH,
} from './three-stage.js';

const countLit = ({ data }) => countOf(data, (value, i) => i % 4 === 1 && value > 20);

describe.each(KINDS)('%s', (kind) => {
  let renderer;
  let cloud;
  beforeAll(async () => {
    ({ renderer, cloud } = await createStage(kind));
  });
  afterAll(() => {
    cloud.dispose();
    renderer.dispose();
  });

  test('the very next render has each marker where its camera and parents put it, behind or before a mesh', async () => {
    const wall = createWall(2, 1.7, -0.7, { side: THREE.DoubleSide });
    wall.position.y = 0.3;
    const parent = new THREE.Group().add(cloud, wall);
    const world = createWorld(parent);
    const offset = createCamera();
    offset.setViewOffset(150, 100, 25, 5, WIDTH, HEIGHT);
    const flat = new THREE.OrthographicCamera(-2, 2.5, 1.4, -1.6, -1, 9);
    flat.position.z = 4;
    for (const [step, camera] of [createCamera(), offset, flat, createCamera()].entries()) {
      parent.rotation.set(0.1 * step, -0.1 * step, 0.2 * step);
      parent.scale.set(step === 3 ? -1 : 1, 1 + 0.05 * step, 1);
      parent.position.set(100 * step, 0, 0);
      camera.position.x += 100 * step;
      const image = shoot(renderer, world, camera);
      const hidden = expectMarkers(image, cloud, camera, [wall]);
      expect(hidden).toBeGreaterThan(3);
      if (step === 0) expect(sum(await cloud.read('hits'))).toBe(POINTS.length - hidden);
    }
    expect([...(await cloud.read('positions'))]).toEqual(POINTS.flat().map(Math.fround));
  });

  test("a render inside the frame, as a mirror's is, leaves the frame its own depth", () => {
    const wall = createWall(2, 3, -0.75);
    const [world, camera, mirrored] = [createWorld(cloud, wall), createCamera(), createCamera()];
    mirrored.position.x = 9;
    const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT);
    wall.onBeforeRender = (_renderer, _world, seenBy) => {
      if (seenBy !== camera) return;
      const outer = renderer.getRenderTarget();
      renderer.setRenderTarget(target);
      renderer.render(world, mirrored);
      renderer.setRenderTarget(outer);
    };
    expect(expectMarkers(shoot(renderer, world, camera), cloud, camera, [wall])).toBe(10);
  });

  test('cut-out and skinned meshes hide by their real shape, and transparent ones hide nothing', () => {
    const map = new THREE.DataTexture(Uint8Array.of(255, 0, 0, 255, 255, 0, 0, 0), 1, 2);
    map.needsUpdate = true;
    const cutOut = createWall(1, 3, -1.25, { map, alphaTest: 0.5 });
    const { geometry, material } = createWall(1, 3, 9);
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Array(16).fill(0), 4));
    geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(new Array(16).fill(0.25), 4));
    const bone = new THREE.Bone();
    const skinned = new THREE.SkinnedMesh(geometry, material).add(bone);
    skinned.bind(new THREE.Skeleton([bone]));
    bone.position.x = -9.25;
    skinned.frustumCulled = false;
    const glass = createWall(1.5, 3, 1, { transparent: true, opacity: 0.2 });
    const camera = createCamera();
    const image = shoot(renderer, createWorld(cloud, cutOut, skinned, glass), camera);
    skinned.computeBoundingSphere();
    const isSolid = ({ object, uv }) => object !== cutOut || uv.y < 0.5;
    expect(expectMarkers(image, cloud, camera, [cutOut, skinned], isSolid)).toBe(7);
  });

  test('visible, layers, opacity and a scale of 0 work, and rays and boxes pass it by', () => {
    const [world, camera] = [createWorld(cloud), createCamera()];
    const lit = () => countLit(shoot(renderer, world, camera));
    const all = lit();
    expect(all).toBeGreaterThan(POINTS.length);
    for (const [subject, change] of [
      [cloud, { visible: false }],
      [cloud, { opacity: 0 }],
      [cloud.layers, { mask: 2 }],
      [cloud.scale, { y: 0 }],
    ]) {
      const [name] = Object.keys(change);
      const before = subject[name];
      Object.assign(subject, change);
      expect(lit()).toBe(0);
      subject[name] = before;
      expect(lit()).toBe(all);
    }
    expect(new THREE.Raycaster(camera.position, new THREE.Vector3(0, 0, -1)).intersectObject(world)).toEqual(
      [],
    );
    expect(new THREE.Box3().setFromObject(cloud).getSize(new THREE.Vector3()).length()).toBe(0);
  });

  test("three.js's frame is the same before, beside and after a second cloud, and its settings stay", async () => {
    const lamp = new THREE.DirectionalLight(0xffffff, 3);
    lamp.position.set(1, 1, 3);
    const box = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshLambertMaterial({ color: 0xff00ff }));
    const floor = new THREE.Mesh(new THREE.PlaneGeometry(4, 2), box.material);
    floor.position.z = -1;
    const veil = createWall(1, 3, 1, { transparent: true, opacity: 0.2 });
    veil.renderOrder = 1;
    lamp.castShadow = box.castShadow = floor.receiveShadow = renderer.shadowMap.enabled = true;
    const [world, camera] = [createWorld(lamp, box, floor, veil), createCamera()];
    const settings = () => [
      [renderer.getRenderTarget(), renderer.autoClear, renderer.info.autoReset, renderer.getClearAlpha()],
      [world.matrixWorldAutoUpdate, lamp.layers.mask, veil.material.visible, camera.toJSON()],
    ];
    const before = shoot(renderer, world, camera).data;
    const settingsBefore = settings();

    // It renders between all the steps of the cloud's start.
    let other;
    const starting = createCloud(renderer, { scene: dots, look: { bloom: 0 } }).then(
      (made) => (other = made),
    );
    do {
      expect(shoot(renderer, world, camera).data).toEqual(before);
      await Promise.race([starting, new Promise((resolve) => setTimeout(resolve, 30))]);
    } while (!other);
    other.position.set(0.25, 0.22, 0);
    const beside = shoot(renderer, world.add(cloud, other), camera);
    expect(expectMarkers(beside, cloud, camera, [box])).toBeGreaterThan(3);
    expect(expectMarkers(beside, other, camera, [box])).toBeGreaterThan(3);
    const places = [cloud, other].flatMap((one) =>
      POINTS.map((point) => project(point, one, camera, beside)),
    );
    const isClear = (pixel) =>
      places.every(
        ([x, y]) => Math.hypot((pixel % WIDTH) + 0.5 - x, Math.floor(pixel / WIDTH) + 0.5 - y) > 4.5,
      );
    expect(countOf(before, (value, i) => value !== beside.data[i] && isClear(i >> 2))).toBe(0);
    expect(settings()).toEqual(settingsBefore);

    other.dispose();
    expect(other.parent).toBe(null);
    expectMarkers(shoot(renderer, world, camera), cloud, camera, [box]);
    expect(shoot(renderer, world.remove(cloud), camera).data).toEqual(before);
    await expect(other.set({})).rejects.toThrow('disposed');
  });

  test('a new size, pixel ratio or render target is followed, and is in the right place even before that', async () => {
    const wall = createWall(2, 3, -0.75);
    const [world, camera] = [createWorld(cloud, wall), createCamera()];
    const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { samples: 4, type: THREE.HalfFloatType });
    renderer.setPixelRatio(2);
    await settle(cloud, () => {
      const stretched = shoot(renderer, world, camera);
      expect(pixelAt(stretched, project(POINTS[33], cloud, camera, stretched))[1]).toBeGreaterThan(60);
    });
    expectMarkers(shoot(renderer, world, camera), cloud, camera, [wall]);
    expect((await cloud.read('hits')).length).toBe(4 * WIDTH * HEIGHT);

    await settle(cloud, () => renderer.setPixelRatio(3));
    renderer.render(world, camera);
    expect((await cloud.read('hits')).length).toBe(9 * WIDTH * HEIGHT);

    renderer.setPixelRatio(1);
    renderer.setRenderTarget(target);
    await settle(cloud, () => renderer.render(world, camera));
    renderer.render(world, camera);
    expect(renderer.getRenderTarget()).toBe(target);
    renderer.setRenderTarget(null);
    const copy = createWall(2, 2, 0, { color: 0xffffff, map: target.texture });
    if (kind !== 'WebGLRenderer') copy.scale.y = -1;
    const image = shoot(renderer, createWorld(copy), new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
    expect(expectMarkers(image, cloud, camera, [wall])).toBeGreaterThan(3);
  });

  test("light on black and ink on white have the colours of Midge's own picture", async () => {
    onTestFinished(() => cloud.setLook({ blend: 'auto', palette: 'auto' }));
    const [world, camera] = [createWorld(cloud), createCamera()];
    for (const [background, look] of [
      ['black', { blend: 'light', palette: ['#ff8020'] }],
      ['white', { blend: 'ink', palette: ['#303030'] }],
    ]) {
      await cloud.setLook(look);
      world.background.set(background);
      const { data } = shoot(renderer, world, camera);
      const own = await drawAlone(camera, cloud.look, background);
      expect(countOf(own, (value, i) => i % 4 === 0 && Math.abs(value - own[0]) > 100)).toBeGreaterThan(20);
      expect(countOf(data, (value, i) => Math.abs(value - own[i]) > 3)).toBe(0);
    }
  });

  test('sprites, trails and solids show in front of a mesh, and never through it', async () => {
    const other = await createCloud(renderer, {
      scene: tracks,
      params: { data: CROSSING, up: 'y', duration: 10, trail: 4 },
    });
    onTestFinished(() => other.dispose());
    other.pause();
    other.time = 5;
    await other.setLook({ bloom: 0 });
    const wall = createWall(40, 40, 0);
    const [world, camera] = [createWorld(other, wall), createCamera()];
    const litWithWallAt = (z) => {
      wall.position.z = z;
      return countLit(shoot(renderer, world, camera));
    };
    expect(litWithWallAt(-3)).toBeGreaterThan(50);
    expect(litWithWallAt(3)).toBe(0);
    await other.show(swarm, { count: 50 });
    expect([other.scene, other.facts.markers]).toEqual([swarm, 50]);
    expect(litWithWallAt(-3)).toBeGreaterThan(50);
    expect(litWithWallAt(3)).toBe(0);
    if (kind !== KINDS[0]) return;
    await other.set({ mode: 'orbit', count: 1, level: 1, construction: true });
    expect(litWithWallAt(-3)).toBeGreaterThan(50);
    expect(litWithWallAt(3)).toBe(0);
  });

  test.each([
    { antialias: true, reversedDepthBuffer: true },
    { stencil: true, logarithmicDepthBuffer: true },
  ])('meshes hide the right markers with %o', async (options) => {
    const stage = await createStage(kind, options);
    onTestFinished(() => {
      stage.cloud.dispose();
      stage.renderer.dispose();
    });
    const wall = createWall(2, 3, -0.75);
    const world = createWorld(stage.cloud, wall);
    for (const camera of [createCamera(), new THREE.OrthographicCamera(-2.1, 2.2, 1.4, -1.5, -3, 9)]) {
      // A reversed camera's rays are not needed to say which is behind.
      const plain = camera.clone();
      plain.updateMatrixWorld();
      if (plain.isOrthographicCamera)
        for (const one of [camera, plain]) one.translateZ(4).updateMatrixWorld();
      expect(expectMarkers(shoot(stage.renderer, world, camera), stage.cloud, plain, [wall])).toBe(10);
    }
  });
});

test.each(KINDS)('%s draws again after a lost GPU, or says what to do', async (kind) => {
  const { renderer, cloud } = await createStage(kind);
  const errors = [];
  cloud.on('error', ({ message }) => errors.push(message));
  renderer.onDeviceLost = () => {};
  const wall = createWall(2, 3, -0.75);
  const [world, camera] = [createWorld(cloud, wall), createCamera()];
  renderer.render(world, camera);
  if (kind === 'WebGLRenderer') {
    const lost = new Promise((resolve) => renderer.domElement.addEventListener('webglcontextlost', resolve));
    renderer.forceContextLoss();
    await lost;
    await new Promise((resolve) => setTimeout(resolve));
    await settle(cloud, () => renderer.forceContextRestore());
    expect(expectMarkers(shoot(renderer, world, camera), cloud, camera, [wall])).toBe(10);
    expect(errors).toEqual([]);
  } else {
    renderer.backend.device?.destroy();
    renderer.backend.gl?.getExtension('WEBGL_lose_context').loseContext();
    await expect.poll(() => errors).toEqual([expect.stringContaining('Make a new renderer')]);
  }
  cloud.dispose();
});

test.each([KINDS[0], KINDS[2]])(
  'with %s a new morph takes no task, so it is in the next frame',
  async (kind) => {
    const renderer = await createThree(kind);
    const cloud = await createCloud(renderer, { scene: shapes, params: { text: 'A|B', count: 2000 } });
    onTestFinished(() => {
      cloud.dispose();
      renderer.dispose();
    });
    const onSet = vi.fn();
    cloud.set({ morph: 0.5 }).then(onSet);
    for (let turn = 0; turn < 1000; turn++) await null;
    expect(onSet).toHaveBeenCalled();
  },
);

test('dispose frees all that the cloud made, shapes part round the pointer, and mistakes are named', async () => {
  const renderer = await createThree('WebGLRenderer');
  document.body.append(renderer.domElement);
  onTestFinished(() => renderer.domElement.remove());
  const wall = createWall(1, 1, 9);
  const [world, camera] = [createWorld(wall), createCamera()];
  wall.frustumCulled = false;
  renderer.render(world, camera);
  await expect(createCloud({}, { scene: dots })).rejects.toThrow("must be three.js's");
  await expect(createCloud(renderer)).rejects.toThrow('scene must be a scene');
  await expect(createCloud(renderer, { scene: dots, width: 1 })).rejects.toThrow('width');

  const countLive = trackLiveObjects();
  const params = { text: '█', count: 20_000, wander: 0 };
  const cloud = await createCloud(renderer, { scene: shapes, params, look: { bloom: 0 }, depthTest: false });
  cloud.pause();
  world.add(cloud);
  const atCentre = () =>
    sum(
      pixelAt(shoot(renderer, world, camera), project([0, 0, 0], cloud, camera, renderer.domElement)).slice(
        0,
        3,
      ),
    );
  const resting = atCentre();
  expect(resting).toBeGreaterThan(100);
  const { left, top } = renderer.domElement.getBoundingClientRect();
  const [x, y] = project([0, 0, 0], cloud, camera, renderer.domElement);
  const point = () =>
    document.dispatchEvent(
      new PointerEvent('pointermove', { isPrimary: true, clientX: left + x, clientY: top + y }),
    );
  // As a page that renders on demand does.
  let [depth, deepest, least] = [0, 0, resting];
  const stop = cloud.on('outdated', () => {
    deepest = Math.max(deepest, ++depth);
    least = Math.min(least, atCentre());
    depth--;
  });
  await expect.poll(() => point() && least).toBeLessThan(resting / 2);
  stop();
  expect(deepest).toBe(1);

  // The second change waits for the first one's font.
  await Promise.all([cloud.set({ text: 'A|B' }), cloud.set({ morph: 1 })]);
  await expect(cloud.set({ count: -1 })).rejects.toThrow('count');
  expect(cloud.params).toMatchObject({ text: 'A|B', morph: 1, count: 20_000 });
  const onError = vi.fn();
  cloud.on('error', onError);
  for (let i = 0; i < 2; i++) renderer.render(world, new THREE.Camera());
  expect(onError.mock.calls.join()).toBe(
    'TypeError: A cloud needs a PerspectiveCamera or an OrthographicCamera.',
  );

  expect(countLive()).toBeGreaterThan(10);
  cloud.dispose();
  expect(countLive()).toBe(0);
});

const CROSSING = {
  starts: Uint32Array.of(0, 2, 4),
  times: Float64Array.of(0, 10, 0, 10),
  positions: Float64Array.of(-1, -1, -1, 1, 1, 1, 1, -1, 0, -1, 0.5, 0),
};

let alone;
afterAll(() => alone?.dispose());

/** What Midge draws by itself through the same camera. */
async function drawAlone(camera, look, background) {
  alone ??= await createRenderer({ scene: dots, backend: 'webgl2', width: WIDTH, height: HEIGHT });
  const depth = camera.coordinateSystem === THREE.WebGLCoordinateSystem ? 'minus-one-to-one' : 'zero-to-one';
  alone.setCamera({
    view: camera.matrixWorldInverse.elements,
    projection: camera.projectionMatrix.elements,
    depth,
  });
  alone.background = background;
  await alone.setLook(look);
  await alone.renderAt(0);
  return shoot({ domElement: alone.canvas }).data;
}
