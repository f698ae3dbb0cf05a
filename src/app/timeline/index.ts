import type { Engine } from '../../engine/engine.ts';
import type { NumberParam } from '../../model/params.ts';
import { SPEED, TIME } from '../../model/time.ts';
import { element } from '../../panel/dom.ts';
import { bindNumberField } from '../../panel/number-field.ts';
import { seek, stepFrames, togglePlay } from '../../panel/playback.ts';
import type { TrackDetails } from '../../scenes/tracks/details.ts';
import { iconButton, setIcon } from '../icons.ts';
import { attempt } from '../messages.ts';
import { ENDLESS } from './axis.ts';
import { Ruler } from './ruler.ts';
import './timeline.css';

const ZOOM_STEP = 2;

interface TimeField {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement;
  refresh(): void;
}

/** The ruler and the clock's controls, along the foot of the picture. */
export function createTimeline(engine: Engine): HTMLElement {
  const ruler = new Ruler(engine);
  const play = iconButton('play', 'Play', () => togglePlay(engine));
  const shownTime = (): number => (engine.playing ? Number(engine.time.toFixed(1)) : engine.time);
  const inSeconds = numberField('time', 'Time', 's', TIME, shownTime, (seconds) => seek(engine, seconds));
  let time = inSeconds;
  const speed = numberField(
    'speed',
    'Speed',
    '×',
    SPEED,
    () => engine.speed,
    (value) => {
      engine.speed = value;
    },
  );

  let request = 0;
  const followClock = (): void => {
    ruler.refresh();
    // Rewriting the field would undo a selection in it.
    if (!engine.playing || document.activeElement !== time.input) time.refresh();
    cancelAnimationFrame(request);
    if (engine.playing) request = requestAnimationFrame(followClock);
  };
  const refresh = (): void => {
    if (engine.playing) setIcon(play, 'pause', 'Pause');
    else setIcon(play, 'play', 'Play');
    speed.refresh();
    followClock();
  };
  engine.on('change', refresh);
  refresh();

  const controls = element(
    'div',
    {},
    iconButton('stepBack', 'One frame back', () => stepFrames(engine, -1)),
    play,
    iconButton('stepOn', 'One frame on', () => stepFrames(engine, 1)),
    time.element,
    speed.element,
    iconButton('zoomOut', 'Zoom the timeline out', () => ruler.zoom(1 / ZOOM_STEP)),
    iconButton('zoomIn', 'Zoom the timeline in', () => ruler.zoom(ZOOM_STEP)),
  );

  let shown: TrackDetails | undefined;
  const followData = async (): Promise<void> => {
    const tracks = engine.details.tracks as TrackDetails | undefined;
    if (tracks === shown) return;
    shown = tracks;
    const { duration = 1 } = engine.details;
    const module = tracks && (await import('./data-axis.ts'));
    if (tracks !== shown) return;
    const field = (tracks && module?.createDataTimeField(engine, tracks, duration)) ?? inSeconds;
    time.element.replaceWith(field.element);
    time = field;
    ruler.setAxis((tracks && module?.createDataAxis(tracks, duration)) ?? ENDLESS);
    followClock();
  };
  engine.on('change', () => attempt('timeline', followData));
  void attempt('timeline', followData);
  return element('section', { id: 'timeline', ariaLabel: 'Clock' }, ruler.element, controls);
}

function numberField(
  name: string,
  label: string,
  unit: string,
  param: NumberParam,
  get: () => number,
  set: (value: number) => void,
): TimeField {
  const input = element('input', { name, inputMode: 'decimal' });
  const commit = (read: () => number): Promise<boolean> => attempt(`setting ${name}`, () => set(read()));
  const refresh = bindNumberField(input, label, param, { get, commit });
  return { element: element('label', {}, element('span', {}, label), input, unit), input, refresh };
}
