import type { Engine } from '../engine/engine.ts';

/** Paints a scene's overlay for as long as the scene says that it is part of the picture, as the spline's labels are. */
export function followOverlay(engine: Engine, report: (problem: unknown) => void): void {
  let hide: (() => void) | undefined;
  const isNeeded = (): boolean => !engine.disposed.aborted && engine.details.needsOverlay === true;
  const show = async (): Promise<void> => {
    const { showOverlay } = await import('../panel/overlay.ts');
    if (isNeeded()) hide ??= showOverlay(engine);
  };
  const update = (): void => {
    if (!isNeeded()) {
      hide?.();
      hide = undefined;
    } else if (!hide) show().catch(report);
  };
  engine.on('change', update);
  engine.disposed.addEventListener('abort', update);
  update();
}
