import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../engine/export.ts';
import { choice, integer, meets, number, type Value } from '../engine/params.ts';
import { addControl, attemptFrom } from './control.ts';
import { download } from './download.ts';

const pictures = { format: ['png', 'mp4', 'webm'] };
const videos = { format: ['mp4', 'webm'] };

const ROWS = {
  format: choice(EXPORT_FORMATS, { default: 'png' }),
  width: integer({ default: 1920, min: 1, max: 8192, slider: 'none', when: pictures }),
  height: integer({ default: 1080, min: 1, max: 8192, slider: 'none', when: pictures }),
  seconds: number({ default: 5, min: 0.01, max: 600, slider: 'none', when: videos }),
  fps: number({ default: 60, min: 1, max: 240, slider: 'none', when: videos }),
};

export function addExport(folder: FolderApi, engine: Engine): void {
  const values: Record<string, Value> = {};
  const showWhatApplies = (): void => {
    for (const { param, control } of rows) control.setHidden(!meets(values, param.when));
  };
  const rows = Object.entries(ROWS).map(([name, param]) => {
    values[name] = param.default;
    const set = (value: Value): void => {
      values[name] = value;
      showWhatApplies();
    };
    return { param, control: addControl(folder, name, param, { get: () => values[name], set }) };
  });
  showWhatApplies();

  const button = folder.addButton({ title: 'Save export' });
  let running: AbortController | undefined;
  const run = async (): Promise<void> => {
    running = new AbortController();
    const { signal } = running;
    const onProgress = (done: number): void => {
      button.title = `Cancel (${Math.floor(100 * done)}%)`;
    };
    onProgress(0);
    try {
      const { format, ...options } = values;
      download(
        `midge-${engine.scene.name}.${format}`,
        await engine.export(format as ExportFormat, { ...options, signal, onProgress }),
      );
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      running = undefined;
      button.title = 'Save export';
    }
  };
  button.on('click', () => (running ? running.abort() : attemptFrom(button.element, run)));
}
