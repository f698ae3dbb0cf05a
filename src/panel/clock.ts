import type { FolderApi } from 'tweakpane';
import type { Engine } from '../engine/engine.ts';
import { SPEED, TIME } from '../model/time.ts';
import { addControl } from './control.ts';
import { holdsFocus } from './dom.ts';
import { seek, togglePlay } from './playback.ts';

const SCRUB_SECONDS = 10;
const REFRESH_MS = 100;

/** Returns the function that brings the rows up to date. */
export function addClock(folder: FolderApi, engine: Engine, disposed: AbortSignal): () => void {
  const playButton = folder.addButton({ title: '' }).on('click', () => togglePlay(engine));
  const time = addControl(
    folder,
    'time',
    { ...TIME, label: 'Time', unit: 's', hint: 'Drag to a moment nearby, or type any time' },
    {
      get: () => engine.time,
      set: (seconds) => seek(engine, Number(seconds)),
      // Time has no end, so the slider covers what lies round the present.
      sliderRange() {
        const min = Math.max(Math.round(engine.time - SCRUB_SECONDS / 2), TIME.min);
        return { min, max: Math.min(min + SCRUB_SECONDS, TIME.max) };
      },
    },
  );
  const speed = addControl(
    folder,
    'speed',
    { ...SPEED, label: 'Speed', slider: 'log', sliderRange: { min: 0.01, max: SPEED.max } },
    {
      get: () => engine.speed,
      set(value) {
        engine.speed = Number(value);
      },
    },
  );
  const timeField = folder.element.querySelector('[name=time]') as Element;
  const refreshTime = (): void => {
    // Rewriting the field would undo a selection in it, and what is typed next would be added to the time.
    if (!(engine.playing && holdsFocus(timeField))) time.refresh();
  };
  const ticker = setInterval(refreshTime, REFRESH_MS);
  disposed.addEventListener('abort', () => clearInterval(ticker));
  return () => {
    playButton.title = engine.playing ? 'Pause' : 'Play';
    refreshTime();
    speed.refresh();
  };
}
