import type { Engine } from '../../engine/engine.ts';
import type { Backend } from '../../gpu/backend.ts';
import { unlessAborted } from '../../gpu/unless-aborted.ts';
import type { ExportOptions } from '../../io/export/options.ts';
import { setParams } from '../../render/state.ts';
import { code } from '../../scenes/code/index.ts';
import { compileProgram } from '../../scenes/code/program.ts';
import type { Trust } from '../saved/trust.ts';
import { RUNNING_NOTHING } from '../work/code.ts';
import { exampleNamed } from './examples.ts';
import { FreezeFrame } from './freeze-frame.ts';
import { FIRST_MARKERS } from './growth.ts';
import { findLoopCounts } from './loop-counts.ts';
import { Runner } from './runner.ts';

/** A runner that draws with this engine, hears of its lost devices, and holds its exports back. */
export function connectRunner(engine: Engine, view: HTMLElement, trust: Trust): Runner {
  const { renderer } = engine;
  const freezeFrame = new FreezeFrame(engine, view);
  const runner = new Runner(
    {
      isBuiltIn: (source) => exampleNamed(source) !== undefined,
      async compile(source, signal) {
        const program = await compileProgram(source, { signal });
        await freezeFrame.copyNextFrame();
        return program;
      },
      loopCounts: (program) =>
        engine.scene === code ? findLoopCounts(program, String(engine.params.uniforms)) : [],
      async show(running) {
        // Not in the middle of another change, whose listeners would hear of this one first. No frame can come between.
        await Promise.resolve();
        // After repeated losses a needless change would end the renderer's halt.
        if (engine.scene !== code || !(running.program || engine.picture.cloud)) return;
        const built = engine.set({ running });
        await (running.mostMarkers === FIRST_MARKERS ? freezeFrame.show(built) : built);
      },
      drawFrame: () => renderer.renderAt(engine.time),
    },
    trust,
  );

  let exports = new AbortController();
  onDeviceLost(engine, () => {
    renderer.overrule((state) =>
      state.scene === code ? setParams({ running: RUNNING_NOTHING })(state) : state,
    );
    runner.noteLoss();
    exports.abort(new Error('The GPU was lost while it drew this code, so the export was stopped.'));
    exports = new AbortController();
  });
  const holdExport = async (options: ExportOptions = {}): Promise<ExportOptions> => {
    const signal = AbortSignal.any([exports.signal, ...(options.signal ? [options.signal] : [])]);
    await unlessAborted(signal, runner.settle());
    if (engine.scene === code) runner.checkIsWhole();
    return { ...options, signal };
  };
  const followScene = (): void => {
    engine.beforeExport = engine.scene === code ? holdExport : undefined;
  };
  engine.on('change', followScene);
  followScene();
  addEventListener('pagehide', () => runner.close());
  return runner;
}

/** Calls `listener` before the renderer has done anything about the loss. */
function onDeviceLost(engine: Engine, listener: () => void): void {
  const { gpu } = engine.renderer;
  let watched: Backend | undefined;
  const watch = (): void => {
    const { backend } = gpu;
    if (backend === watched) return;
    watched = backend;
    // A back end that has been replaced or disposed of counts as lost too.
    backend.lost.addEventListener(
      'abort',
      () => backend === gpu.backend && !engine.disposed.aborted && listener(),
    );
  };
  engine.on('change', watch);
  watch();
}
