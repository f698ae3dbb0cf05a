import { checkNames, checkValue } from '../../model/params.ts';
import { type ExportFormat, type ExportOptions, sideWithin } from './options.ts';
import { writePng } from './png.ts';
import type { ExportSource } from './source.ts';

const OPTIONS = ['width', 'height', 'seconds', 'fps', 'millimetres', 'signal', 'onProgress'];

/** Each format's library is loaded on first use. */
export async function exportAs(
  format: ExportFormat,
  source: ExportSource,
  options: ExportOptions,
): Promise<Blob> {
  checkNames('option', Object.keys(options), OPTIONS);
  const watch = (done: number): void => {
    options.signal?.throwIfAborted();
    options.onProgress?.(done);
  };
  watch(0);
  const blob = await write(format, source, options, watch);
  watch(1);
  return blob;
}

async function write(
  format: ExportFormat,
  source: ExportSource,
  options: ExportOptions,
  watch: (done: number) => void,
): Promise<Blob> {
  if (format === 'glb') return (await import('./glb.ts')).writeGlb(source, watch);
  if (format === 'stl') return (await import('./stl.ts')).writeStl(source, options);
  const [width, height] = exportSize(source, options);
  if (format !== 'png')
    return (await import('./video.ts')).writeVideo(format, source, { ...options, width, height }, watch);

  return writePng(
    await source.atSize({ width, height, samples: 1 }, (draw) => draw(source.time, watch)),
    width,
    height,
  );
}

function exportSize(
  { screen, longestSide }: ExportSource,
  { width, height }: ExportOptions,
): [number, number] {
  const side = sideWithin(longestSide);
  const inProportion = (other: number | undefined, own: number, otherOwn: number): number =>
    Math.max(Math.round(((other ?? otherOwn) * own) / otherOwn), 1);
  if (height !== undefined) checkValue('height', side, height);
  return [
    checkValue('width', side, width ?? inProportion(height, screen.width, screen.height)),
    checkValue('height', side, height ?? inProportion(width, screen.height, screen.width)),
  ];
}
