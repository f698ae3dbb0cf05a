import type { Engine } from '../../engine/engine.ts';
import { element } from '../../panel/dom.ts';
import { showNote } from '../messages.ts';
import { recall, remember } from '../web-storage.ts';
import './resolution.css';

const KEY = 'adaptive resolution';

/** Turning it off suits a device and not a picture, so the browser keeps that, and links and presets do not. */
export function adaptResolution(engine: Engine): void {
  let isOn = recall('localStorage', KEY, true);
  let hasExplained = false;
  engine.adaptiveResolution = isOn;
  engine.on('change', () => {
    if (engine.adaptiveResolution !== isOn) {
      isOn = engine.adaptiveResolution;
      remember('localStorage', KEY, isOn);
    }
    if (hasExplained || engine.resolution === 1) return;
    hasExplained = true;
    showNote(
      'Playing at a lower resolution, to hold the frame rate. A paused picture and exports stay sharp.',
      'resolution',
      {
        'Turn off': () => {
          engine.adaptiveResolution = false;
        },
      },
    );
  });
}

/** A label for a corner of the picture, which shows while the resolution is lowered. */
export function createResolutionLabel(engine: Engine): HTMLElement {
  const label = element('small', { id: 'resolution' });
  const refresh = (): void => {
    label.hidden = engine.resolution === 1;
    label.textContent = `${Math.round(100 * engine.resolution)}% resolution`;
  };
  engine.on('change', refresh);
  refresh();
  return label;
}
