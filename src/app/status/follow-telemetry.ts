import type { Engine } from '../../engine/engine.ts';
import type { Telemetry } from '../../model/details.ts';
import { element } from '../../panel/dom.ts';
import { attempt } from '../messages.ts';
import './telemetry.css';

/** A strip that holds the scene's readings, if it has any. The plotting library loads on first use. */
export function followTelemetry(engine: Engine): HTMLElement {
  const strip = element('section', { id: 'telemetry', ariaLabel: 'Readings', hidden: true });
  let shown: Telemetry | undefined;
  let remove: (() => void) | undefined;
  const follow = async (): Promise<void> => {
    const { telemetry } = engine;
    if (telemetry === shown) return;
    shown = telemetry;
    strip.hidden = !telemetry;
    const module = telemetry && (await import('./telemetry.ts'));
    if (telemetry !== shown) return;
    remove?.();
    remove = telemetry && module?.showTelemetry(strip, engine, telemetry);
  };
  engine.on('change', () => attempt('telemetry', follow));
  void attempt('telemetry', follow);
  return strip;
}
