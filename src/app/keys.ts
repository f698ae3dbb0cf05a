import type { Engine } from '../engine/engine.ts';
import { meets } from '../model/params.ts';
import { SPEED } from '../model/time.ts';
import { attempt } from './messages.ts';

export interface Command {
  readonly keys: readonly string[];
  readonly help: string;
  run(key: string): unknown;
}

const SPEED_STEP = 1.25;
const SLOWEST = 0.01;

function togglePlay(engine: Engine): void {
  if (engine.playing) engine.pause();
  else engine.play();
}

/** The key table of the current scene and of the page. */
export function commandsFor(engine: Engine, toggleHelp: () => void): Command[] {
  const scaleSpeed = (factor: number): void => {
    const speed = Math.min(Number((engine.speed * factor).toPrecision(12)), SPEED.max);
    engine.speed = Math.max(speed, factor > 1 ? SLOWEST : Math.min(SLOWEST, engine.speed));
  };
  const ofScene = (engine.scene.shortcuts ?? [])
    .filter(({ when }) => meets(engine.params, when))
    .map(({ keys, help, change, look }) => ({
      keys,
      help,
      async run(key: string): Promise<void> {
        if (look) engine.orbit = look(engine.orbit, key);
        if (change) await engine.set(change(engine.params, key));
      },
    }));
  const ofPage: Command[] = [
    { keys: [' '], help: 'Pause or play', run: () => togglePlay(engine) },
    { keys: ['+', '=', 'ArrowUp'], help: 'Faster', run: () => scaleSpeed(SPEED_STEP) },
    { keys: ['-', 'ArrowDown'], help: 'Slower', run: () => scaleSpeed(1 / SPEED_STEP) },
    { keys: ['?'], help: 'Show or hide these controls', run: toggleHelp },
  ];
  const taken = ofScene.flatMap(({ keys }) => keys);
  return [
    ...ofScene,
    ...ofPage.map((command) => ({ ...command, keys: command.keys.filter((key) => !taken.includes(key)) })),
  ];
}

export function listenForKeys(commands: () => Command[]): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isForTarget(event))
      return;
    const command = commands().find(({ keys }) => keys.includes(event.key));
    if (!command) return;
    event.preventDefault();
    void attempt(() => command.run(event.key));
  });
  // A control that was clicked gives up the focus, or Space would press it again and not pause.
  addEventListener('click', ({ target, detail }) => {
    if (target instanceof Element && (detail > 0 || target.parentElement?.matches('label:hover')))
      target.closest<HTMLElement>('button, [type=checkbox]')?.blur();
  });
}

/** Whether an event belongs to a field or a dialog, and not to the page. */
export function isTyping({ target }: Event): boolean {
  const field = target instanceof Element && target.closest('input:not([type=checkbox]), textarea, select');
  return Boolean(field || document.querySelector('dialog[open]'));
}

function isForTarget(event: KeyboardEvent): boolean {
  const { target, key } = event;
  return isTyping(event) || (key === ' ' && target instanceof Element && target.matches('button, input'));
}
