// Looking at the planet through a renderer.
import { describeBody } from '../../src/scenes/planet/body.ts';
import { footing } from '../../src/scenes/planet/terrain.ts';
import { cameraOver } from '../support/planet-reference.js';
import { scaled, unit } from '../support/reference.js';

/** The parameters that put the sun in some direction. */
export function sunToward(direction) {
  const [x, y, z] = unit(direction);
  return { sunAzimuth: (Math.atan2(x, z) * 180) / Math.PI, sunElevation: (Math.asin(y) * 180) / Math.PI };
}

/** Puts the camera at a height over the land or the sea, and returns it. */
export function hover(renderer, direction, height, lens) {
  const body = describeBody(renderer.params);
  const { radius } = footing(body, direction, 24, body.seaLevel);
  const camera = cameraOver(scaled(unit(direction), radius), height, lens);
  renderer.setCamera(camera);
  return camera;
}

export async function pixelsAt(renderer, time = 0) {
  await renderer.renderAt(time);
  const { width, height } = renderer.canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  const png = await new Promise((resolve) => renderer.canvas.toBlob(resolve));
  context.drawImage(await createImageBitmap(png), 0, 0);
  return context.getImageData(0, 0, width, height).data;
}
