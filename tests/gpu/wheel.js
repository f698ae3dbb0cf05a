import wheel from '../shaders/wheel.wgsl?cloud';
import { sceneWith } from '../support/pictures.js';
import { project } from '../support/reference.js';
import { borrow } from './harness.js';

const STILL = {
  colour: [1, 1, 1],
  centre: [0, 0, 0],
  scatter: [0, 0, 0],
  radius: 0,
  rate: 0,
  isLevel: false,
  turns: 1,
};

/** The light that gives a level on screen, for light that is too faint to pale. */
export function toLight(level) {
  const root = (1.138 - Math.sqrt(1.138 ** 2 - (4 * 0.138 * level) / 255)) / (2 * 0.138);
  return root ** 2 / (1 - root ** 2);
}

export async function decode(png) {
  const image = await createImageBitmap(png, { premultiplyAlpha: 'none' });
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

/** Draws a user's cloud from `wheel.wgsl`, by default on black and with no bloom, so that only markers show. */
export async function drawWheel(backend, options) {
  const { cloud, motion, look, layers, background = 'black', orbit, time = 1, side = 128 } = options;
  const scene = sceneWith({
    cloud: { shader: wheel, count: 1, size: 2, trail: 0, area: 4, ...cloud },
    uniforms: { wheel: { ...STILL, ...motion } },
    layers,
  });
  const { engine, canvas } = await borrow(
    backend,
    {},
    { scene, width: side, height: side, look: { bloom: 0, ...look } },
  );
  engine.background = background;
  engine.orbit = { ...engine.orbit, ...orbit };
  await engine.renderAt(time);
  const pixels = await decode(await new Promise((resolve) => canvas().toBlob(resolve)));
  const colourAt = (x, y) => [...pixels.subarray(4 * (Math.floor(y) * side + Math.floor(x))).subarray(0, 4)];
  const onScreen = (point) => project(engine.camera.viewProjection, point, side, side);
  const lit = Array.from({ length: side * side }, (_, i) => ({
    x: (i % side) + 0.5,
    y: Math.floor(i / side) + 0.5,
    level: pixels[4 * i + 1],
  })).filter(({ level }) => level > 0);
  return { engine, pixels, colourAt, onScreen, lit };
}
