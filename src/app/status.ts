import type { Engine } from '../engine/engine.ts';
import { BACKEND_TITLES } from '../gpu/backend.ts';
import type { Telemetry } from '../model/details.ts';
import { element } from './dom.ts';
import { attempt, showError } from './messages.ts';

const LIGHTER = 10;

/** The heading that says which back end runs, and why. */
export function showBackend(engine: Engine): void {
  const name = element('strong');
  const reason = element('span');
  document.body.append(
    element('header', {}, element('h1', {}, 'Midge'), element('p', {}, name, ' ', reason)),
  );
  const update = (): void => {
    name.textContent = BACKEND_TITLES[engine.backend];
    reason.textContent = engine.device.reason;
  };
  engine.on('change', update);
  update();
}

export function showProgress(engine: Engine): void {
  const bar = element('progress', { id: 'progress', hidden: true, ariaLabel: 'Drawing this frame' });
  document.body.append(bar);
  engine.on('progress', (done) => Object.assign(bar, { value: done, hidden: done === 1 }));
}

export function showFailures(engine: Engine): void {
  engine.on('error', showError);
  engine.on('halt', (error) => {
    const { count } = engine.params;
    const retry = { 'Try again': () => engine.play() };
    const lighten = async (): Promise<void> => {
      await engine.set({ count: Math.ceil(Number(count) / LIGHTER) });
      engine.play();
    };
    const close = showError(
      error,
      count ? { 'Try a lighter load': () => attempt(lighten), ...retry } : retry,
    );
    const stopWatching = engine.on('change', () => {
      if (!engine.playing) return;
      close();
      stopWatching();
    });
  });
}

/** Keeps the telemetry card in step with the scene. The plotting library loads on first use. */
export function followTelemetry(engine: Engine): void {
  let shown: Telemetry | undefined;
  let remove: (() => void) | undefined;
  const follow = async (): Promise<void> => {
    const { telemetry } = engine;
    if (telemetry === shown) return;
    shown = telemetry;
    const module = telemetry && (await import('./telemetry.ts'));
    if (telemetry !== shown) return;
    remove?.();
    remove = telemetry && module?.showTelemetry(engine, telemetry);
  };
  engine.on('change', () => attempt(follow));
  void attempt(follow);
}
