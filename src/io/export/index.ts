import type { ExportFormat, ExportOptions, Studio } from '../../engine/export.ts';
import { checkNames, checkValue } from '../../engine/params.ts';
import { SIDE } from './options.ts';

export { studioOn } from './studio.ts';

/** Each format's library is loaded on first use. */
export async function exportAs(format: ExportFormat, studio: Studio, options: ExportOptions): Promise<Blob> {
  checkNames('option', Object.keys(options), ['width', 'height', 'seconds', 'fps', 'signal', 'onProgress']);
  const watch = (done: number): void => {
    options.signal?.throwIfAborted();
    options.onProgress?.(done);
  };
  watch(0);
  const blob = await write(format, studio, options, watch);
  watch(1);
  return blob;
}

async function write(
  format: ExportFormat,
  studio: Studio,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  if (format === 'glb') return (await import('./glb.ts')).glbOf(studio);
  if (format === 'stl') return (await import('./stl.ts')).stlOf(studio);
  const [width, height] = sizeOf(studio, options);
  if (format !== 'png')
    return (await import('./video.ts')).videoOf(format, studio, { ...options, width, height }, watch);

  const canvas = new OffscreenCanvas(width, height);
  const image = await studio.atSize(width, height, (draw) => draw(studio.time, watch));
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas.convertToBlob({ type: 'image/png' });
}

function sizeOf({ screen, longestSide }: Studio, { width, height }: ExportOptions): [number, number] {
  const side = { ...SIDE, max: Math.min(SIDE.max, longestSide) };
  const inProportion = (other: number | undefined, own: number, otherOwn: number): number =>
    Math.max(Math.round(((other ?? otherOwn) * own) / otherOwn), 1);
  if (height !== undefined) checkValue('height', side, height);
  return [
    checkValue('width', side, width ?? inProportion(height, screen.width, screen.height)),
    checkValue('height', side, height ?? inProportion(width, screen.height, screen.width)),
  ];
}
