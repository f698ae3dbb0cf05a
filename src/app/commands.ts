// The key table, which also gives Help its buttons.
import { CAMERA_STEP } from '../engine/camera-controls.ts';
import type { Engine } from '../engine/engine.ts';
import { withinLimits } from '../model/limits.ts';
import { meets } from '../model/params.ts';
import { scaleSpeed, stepFrames, togglePlay } from '../panel/playback.ts';
import type { Command } from './keys.ts';
import { showNote } from './messages.ts';
import type { Direction } from './work/undo.ts';
import type { Workspace } from './work/workspace.ts';

/** A button stands for its key being held this long. */
const PRESS_SECONDS = 0.3;

/** For Help. The keys themselves are the engine's. */
export function heldKeyCommands(engine: Engine): Command[] {
  return (engine.scene.cameraRules?.heldKeys?.(engine.params) ?? []).map((key) => ({
    keys: key.codes.map((code) => code.replace(/^Key(.)/, (_, letter) => letter.toLowerCase())),
    help: key.help,
    group: 'Hold, with Shift to hurry',
    run: () => engine.heldKeys?.apply(key, PRESS_SECONDS),
  }));
}

export function sceneCommands(workspace: Workspace): Command[] {
  const { engine } = workspace;
  const { scene } = engine;
  const held = heldKeyCommands(engine).flatMap(({ keys }) => keys);
  return (scene.shortcuts ?? [])
    .filter(({ when, keys }) => meets(engine.params, when) && !held.includes(keys[0].toLowerCase()))
    .map(({ keys, help, change, look }) => ({
      keys,
      help,
      group: 'This scene',
      async run(key: string): Promise<void> {
        if (look) engine.orbit = look(engine.orbit, key);
        if (change) await workspace.set((params) => withinLimits(scene, params, change(params, key)));
      },
    }));
}

export function clockCommands(engine: Engine): Command[] {
  const group = 'Time';
  return [
    { group, keys: [',', '<'], help: 'One frame back', run: () => stepFrames(engine, -1) },
    { group, keys: ['.', '>'], help: 'One frame on', run: () => stepFrames(engine, 1) },
    { group, keys: ['-', 'ArrowDown'], help: 'Slower', run: () => scaleSpeed(engine, -1) },
    { group, keys: ['+', '=', 'ArrowUp'], help: 'Faster', run: () => scaleSpeed(engine, 1) },
    { group, keys: [' '], help: 'Pause or play', run: () => togglePlay(engine) },
  ];
}

export function cameraCommands({ controls }: Engine): Command[] {
  const group = 'Camera';
  const { pixels, zoom } = CAMERA_STEP;
  const ways = {
    left: ['j', -pixels, 0],
    right: ['l', pixels, 0],
    up: ['i', 0, -pixels],
    down: ['k', 0, pixels],
  } as const;
  const drags = (kind: 'turn' | 'move', verb: string): Command[] =>
    Object.entries(ways).map(([way, [key, dx, dy]]) => ({
      group,
      keys: [kind === 'turn' ? key : key.toUpperCase()],
      help: `${verb} ${way}`,
      run: () => controls.drag(kind, dx, dy),
    }));
  return [
    ...drags('turn', 'Turn'),
    ...drags('move', 'Pan'),
    { group, keys: ['z'], help: 'Zoom in', run: () => controls.zoom(zoom) },
    { group, keys: ['Z'], help: 'Zoom out', run: () => controls.zoom(1 / zoom) },
  ];
}

export function undoCommands(workspace: Workspace): Command[] {
  const group = 'Page';
  return [
    { group, keys: ['Ctrl+Z'], help: 'Undo', run: () => travel(workspace, 'undo') },
    { group, keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], help: 'Redo', run: () => travel(workspace, 'redo') },
  ];
}

/** A change in another scene may not show in this one, so it is told in words. */
export async function travel(workspace: Workspace, direction: Direction): Promise<void> {
  const step = await workspace.travel(direction);
  if (step && step.sceneName !== workspace.engine.scene.name)
    showNote(`${direction === 'undo' ? 'Undid' : 'Redid'} a change made in the ${step.sceneName} scene.`);
}
