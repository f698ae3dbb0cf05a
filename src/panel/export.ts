import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { EXPORT_FORMATS, type ExportFormat, FPS, SECONDS, SIDE } from '../io/export/options.ts';
import { choice, meets, type Value } from '../model/params.ts';
import { addControl, attemptFrom } from './control.ts';
import { download } from './download.ts';

const pictures = { format: ['png', 'mp4', 'webm'] };
const videos = { format: ['mp4', 'webm'] };

const ROWS = {
  format: choice(EXPORT_FORMATS, { default: 'png' }),
  width: { ...SIDE, slider: 'none', when: pictures },
  height: { ...SIDE, default: 1080, slider: 'none', when: pictures },
  seconds: { ...SECONDS, slider: 'none', when: videos },
  fps: { ...FPS, slider: 'none', when: videos },
} as const;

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
