import type { FolderApi } from 'tweakpane';
import { ADAPTIVE_RESOLUTION } from '../engine/embedding.ts';
import type { Engine } from '../engine/engine.ts';
import { compact, formatNumber } from '../model/params.ts';
import { BACKEND, type BackendChoice } from '../render/connection.ts';
import { addControl } from './control.ts';
import { element } from './dom.ts';

const INTERVAL_MS = 250;
/** The graph's scale. It is logarithmic, since frames take from a millisecond to many seconds. */
const GRAPH = { min: 0, max: 3 };
/** A frame that has taken this many times as long as the last makes the readings stale. */
const OVERDUE = 2;

/** The back end and the readings. Returns the function that brings the rows up to date. */
export function addPerformance(folder: FolderApi, engine: Engine, disposed: AbortSignal): () => void {
  const backend = addControl(
    folder,
    'backend',
    { ...BACKEND, label: 'Back end', hint: 'Auto takes WebGPU, and otherwise WebGL2' },
    { get: () => engine.device.choice, set: (choice) => engine.setBackend(choice as BackendChoice) },
  );
  const adaptive = addControl(
    folder,
    'adaptiveResolution',
    {
      ...ADAPTIVE_RESOLUTION,
      label: 'Hold frame rate',
      hint: 'Plays at a lower resolution if that makes frames faster',
    },
    {
      get: () => engine.adaptiveResolution,
      set: (isOn) => Object.assign(engine, { adaptiveResolution: isOn }),
    },
  );

  let slowSince: number | undefined;
  const stopListening = engine.on('progress', (done) => {
    slowSince = done < 1 ? (slowSince ?? performance.now()) : undefined;
  });
  disposed.addEventListener('abort', stopListening);
  const whenKnown = (text: string): string => {
    const { frameMs } = engine.stats;
    const isOverdue = slowSince !== undefined && performance.now() - slowSince > OVERDUE * frameMs;
    return frameMs === 0 || isOverdue ? 'drawing…' : text;
  };
  const addReading = (label: string, read: () => string | number, options = {}): { hidden: boolean } => {
    const reading = Object.defineProperty({ value: read() }, 'value', { get: read });
    const row = folder.addBinding(reading, 'value', {
      label,
      readonly: true,
      interval: INTERVAL_MS,
      ...options,
    });
    const field = row.element.querySelector('input');
    if (field) field.ariaLabel = label;
    else
      Object.assign(row.element, { role: 'img', ariaLabel: label, title: 'Frame times, from 1 ms to 1 s' });
    return row;
  };

  addReading('Pixels drawn', () => `${engine.canvas.width} × ${engine.canvas.height}`);
  addReading('Frame time', () => {
    const { frameMs } = engine.stats;
    return whenKnown(`${frameMs.toFixed(1)} ms${engine.playing ? `, ${compact(1000 / frameMs)} fps` : ''}`);
  });
  addReading('Recent frames', () => Math.min(Math.log10(Math.max(engine.stats.frameMs, 1)), GRAPH.max), {
    ...GRAPH,
    view: 'graph',
    rows: 2,
    format: (level: number) => `${(10 ** level).toFixed(1)} ms`,
  });
  const rate = addReading('Markers a second', () => whenKnown(compact(engine.stats.markersPerSecond)));
  const triangles = addReading('Triangles', () => formatNumber(engine.facts.triangles ?? 0));
  addReading('GPU memory', () => `${(engine.stats.gpuBytes / 1e6).toFixed(1)} MB`);
  const device = element('p');
  device.style.cssText = 'margin:6px 8px 2px;color:var(--lbl-fg);line-height:1.35;overflow-wrap:anywhere';
  folder.children.at(-1)?.element.after(device);
  return () => {
    backend.refresh();
    adaptive.refresh();
    rate.hidden = !engine.facts.markers;
    triangles.hidden = !engine.facts.triangles;
    device.textContent = `${engine.device.adapter}. ${engine.device.reason}`;
  };
}
