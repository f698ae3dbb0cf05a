import { type Shortcut, turned } from '../../index.ts';
import { newSeedShortcut } from '../seed.ts';
import { switcher } from '../shortcuts.ts';
import { onBuiltInTrack, params } from './params.ts';

/** The angles are in degrees. */
const look = (way: string, yaw: number, pitch: number): Shortcut => ({
  keys: [`Arrow${way}`],
  help: `Look ${way.toLowerCase()}`,
  when: { view: ['ride'] },
  look: (orbit) => turned(orbit, yaw, pitch),
});

export const shortcuts: Shortcut[] = [
  switcher('v', 'view', params.view.options, 'Next view'),
  { keys: ['0'], help: 'Look ahead', when: { view: ['ride', 'chase'] }, change: ({ view }) => ({ view }) },
  look('Left', 10, 0),
  look('Right', -10, 0),
  look('Up', 0, -10),
  look('Down', 0, 10),
  switcher('f', 'frames', [false, true], 'Show the frames'),
  {
    ...newSeedShortcut,
    help: 'New random track',
    when: onBuiltInTrack,
    change: () => ({ ...newSeedShortcut.change(), track: 'random' }),
  },
  { ...newSeedShortcut, when: ({ path }) => path !== null },
];
