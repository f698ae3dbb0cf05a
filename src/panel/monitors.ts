import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { compact, formatNumber } from '../model/params.ts';

const INTERVAL_MS = 250;
/** The graph's scale. It is logarithmic, since frames take from a millisecond to many seconds. */
const GRAPH = { min: 0, max: 3 };

export function addMonitors(folder: FolderApi, engine: Engine): () => void {
  const readings = {
    get frame(): string {
      const { frameMs } = engine.stats;
      if (frameMs === 0) return '…';
      return `${frameMs.toFixed(1)} ms${engine.playing ? `, ${compact(1000 / frameMs)} fps` : ''}`;
    },
    get graph(): number {
      return Math.min(Math.log10(Math.max(engine.stats.frameMs, 1)), GRAPH.max);
    },
    get rate(): string {
      return compact(engine.stats.markersPerSecond);
    },
    get triangles(): string {
      return formatNumber(engine.facts.triangles ?? 0);
    },
    get memory(): string {
      return `${(engine.stats.gpuBytes / 1e6).toFixed(1)} MB`;
    },
  };
  const monitor = { readonly: true, interval: INTERVAL_MS } as const;
  const format = (level: number): string => `${(10 ** level).toFixed(1)} ms`;
  folder.addBinding(readings, 'frame', { ...monitor, label: 'frame time' });
  folder.addBinding(readings, 'graph', {
    ...monitor,
    ...GRAPH,
    label: '1 ms to 1 s',
    view: 'graph',
    rows: 2,
    format,
  });
  const rate = folder.addBinding(readings, 'rate', { ...monitor, label: 'markers/s' });
  const triangles = folder.addBinding(readings, 'triangles', monitor);
  folder.addBinding(readings, 'memory', monitor);
  const adapter = document.createElement('p');
  adapter.style.cssText = 'margin:6px 8px 2px;color:#98a2bd;overflow-wrap:anywhere';
  folder.children.at(-1)?.element.after(adapter);
  return () => {
    rate.hidden = !engine.facts.markers;
    triangles.hidden = !engine.facts.triangles;
    adapter.textContent = engine.device.adapter;
  };
}
