// Stands in for the browser's 2D canvas, which text and pictures need.
import { createRequire } from 'node:module';
import { tell } from './terminal.ts';

const INSTALL = 'npm install @napi-rs/canvas';

let wasMissed = false;

/** The library loads on first use, since it reads all the system's fonts and most scenes need none. */
export function installCanvas(): void {
  Object.assign(globalThis, {
    OffscreenCanvas: function OffscreenCanvas(width: number, height: number) {
      return loadSkia().createCanvas(width, height);
    },
    Path2D: function Path2D(path?: string) {
      return new (loadSkia().Path2D)(path);
    },
    createImageBitmap: (file: Blob) => decode(loadSkia(), file),
  });
}

/** Throws an error that says what to install, if there is no canvas. */
export function requireCanvas(): void {
  loadSkia();
}

/** Without a canvas, text and pictures are refused, but a model only loses its textures. */
export function noteMissedTextures(): void {
  if (wasMissed) tell(`Leaving out a model's textures. To draw them, run: ${INSTALL}`);
}

async function decode({ loadImage }: ReturnType<typeof loadSkia>, file: Blob) {
  const image = await loadImage(Buffer.from(await file.arrayBuffer()));
  return Object.assign(image, { close() {} });
}

function loadSkia(): typeof import('@napi-rs/canvas') {
  try {
    return createRequire(import.meta.url)('@napi-rs/canvas');
  } catch (error) {
    wasMissed = true;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'MODULE_NOT_FOUND')
      throw new Error(`@napi-rs/canvas is installed, but does not load: ${message}`);
    throw new Error(`Text and pictures need a 2D canvas, which is not installed. In the project that has Midge, run:

  ${INSTALL}

If Midge is installed globally, add --global.`);
  }
}
