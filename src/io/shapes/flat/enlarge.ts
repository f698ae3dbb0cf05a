import type { Computation } from '../../../curves/computation.ts';
import { createContext, readPixels } from './canvas.ts';
import { forEachRow, type Pixels } from './mask.ts';

/** More would bring out the steps of a picture with no antialiasing. */
const MOST_SHARPENING = 8;

/** Enlarges smoothly, and then makes the outline as sharp as it was, in pixels. Translucent parts stay so. */
export function* enlarge(pixels: Pixels, scale: number): Computation<Pixels> {
  const large = resample(pixels, scale);
  yield;
  const peaks = resample(yield* findPeaks(pixels), scale).data;
  const { width, height, data } = large;
  const gain = Math.min(scale, MOST_SHARPENING);
  yield* forEachRow(height, (y) => {
    for (let at = 4 * y * width + 3; at < 4 * (y + 1) * width; at += 4) {
      const half = peaks[at] / 2;
      data[at] = Math.min(peaks[at], half + (data[at] - half) * gain);
    }
  });
  return large;
}

/** Each pixel gets the highest alpha among its neighbours. An edge lies where the alpha is half of that. */
function* findPeaks({ width, height, data }: Pixels): Computation<Pixels> {
  const peaks = new Uint8ClampedArray(data.length);
  yield* forEachRow(height, (y) => {
    for (let x = 0; x < width; x++) {
      let peak = 0;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
          peak = Math.max(peak, data[4 * (row * width + column) + 3]);
      }
      peaks[4 * (y * width + x) + 3] = peak;
    }
  });
  return { width, height, data: peaks };
}

function resample({ width, height, data }: Pixels, scale: number): Pixels {
  const small = createContext(width, height);
  const image = small.createImageData(width, height);
  image.data.set(data);
  small.putImageData(image, 0, 0);
  const large = createContext(width * scale, height * scale);
  large.imageSmoothingQuality = 'high';
  large.drawImage(small.canvas, 0, 0, large.canvas.width, large.canvas.height);
  return readPixels(large);
}
