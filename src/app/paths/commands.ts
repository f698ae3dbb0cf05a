import type { Command } from '../keys.ts';
import type { Editor } from './editor.ts';

const STEP_PIXELS = 8;

const MOVES: Record<string, [key: string, right: number, down: number, away: number]> = {
  left: ['ArrowLeft', -1, 0, 0],
  right: ['ArrowRight', 1, 0, 0],
  up: ['ArrowUp', 0, -1, 0],
  down: ['ArrowDown', 0, 1, 0],
  nearer: ['PageDown', 0, 0, -1],
  further: ['PageUp', 0, 0, 1],
};

export function editorCommands(editor: Editor): Command[] {
  if (!editor.path) return [];
  const group = 'Path';
  const toggle = { group, keys: ['e'], help: 'Edit the points', run: () => editor.toggle() };
  if (!editor.isOn) return [toggle];
  const moves = Object.entries(MOVES).map(([way, [key, right, down, away]]) => ({
    group,
    keys: [key],
    help: `Move it ${way}`,
    outranksView: true,
    run: () => editor.nudge(STEP_PIXELS * right, STEP_PIXELS * down, STEP_PIXELS * away),
  }));
  return [
    ...(editor.hasRules ? [] : [toggle]),
    { group, keys: ['Escape'], help: 'Select none', run: () => editor.select(undefined) },
    { group, keys: ['['], help: 'Previous point', run: () => editor.selectNeighbour(-1) },
    { group, keys: [']'], help: 'Next point', run: () => editor.selectNeighbour(1) },
    { group, keys: ['a'], help: 'Add a point', run: () => editor.add() },
    { group, keys: ['Delete', 'Backspace'], help: 'Delete the point', run: () => editor.delete() },
    ...(editor.selected === undefined ? [] : moves),
  ];
}
