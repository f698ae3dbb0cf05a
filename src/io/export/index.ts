import { OVERLAY_PARTS } from '../../model/overlay.ts';
import { checkNames, checkValue } from '../../model/params.ts';
import { TIME } from '../../model/time.ts';
import type { ExportFormat } from './formats.ts';
import { type ExportOptions, SAMPLES, sideWithin } from './options.ts';
import { withOverlay } from './overlay.ts';
import { writePng } from './png.ts';
import { chooseTimeSpan } from './sequence.ts';
import type { ExportSize, ExportSource } from './source.ts';

const OPTIONS = [
  'width',
  'height',
  'samples',
  'start',
  'seconds',
  'fps',
  'quality',
  ...OVERLAY_PARTS,
  'millimetres',
  'levels',
  'textureSize',
  'name',
  'signal',
  'onProgress',
];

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
  if (options.levels !== undefined || options.textureSize !== undefined) {
    if (format !== 'glb') throw new TypeError('Only a GLB can have levels or a textureSize.');
    return (await import('./lods.ts')).writeLods(source, options, watch);
  }
  if (format === 'glb') return (await import('./glb.ts')).writeGlb(source, watch);
  if (format === 'stl') return (await import('./stl.ts')).writeStl(source, options);
  const size = exportSize(source, options);
  const { start = source.time, seconds } = format === 'png' ? options : chooseTimeSpan(source, options);
  const time = checkValue('start', TIME, start);
  const painted = await withOverlay({ ...source, time }, options);
  if (format === 'png')
    return writePng(await painted.atSize(size, (draw) => draw(time, watch)), size.width, size.height);
  const timed = { ...options, seconds };
  if (format === 'frames') return (await import('./frames.ts')).writeFrames(painted, size, timed, watch);
  return (await import('./video.ts')).writeVideo(format, painted, size, timed, watch);
}

function exportSize(
  { screen, longestSide }: ExportSource,
  { width, height, samples }: ExportOptions,
): ExportSize {
  const side = sideWithin(longestSide);
  const inProportion = (other: number | undefined, own: number, otherOwn: number): number =>
    Math.max(Math.round(((other ?? otherOwn) * own) / otherOwn), 1);
  if (height !== undefined) checkValue('height', side, height);
  return {
    width: checkValue('width', side, width ?? inProportion(height, screen.width, screen.height)),
    height: checkValue('height', side, height ?? inProportion(width, screen.height, screen.width)),
    samples: checkValue('samples', SAMPLES, samples ?? SAMPLES.default),
  };
}
