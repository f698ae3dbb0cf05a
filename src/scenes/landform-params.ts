// The parameters and keys that set a landform, in the planet and in the swarm.

import { choice, integer, type NumberParam, number, type Shortcut } from '../index.ts';
import { steppers } from './shortcuts.ts';

export const level = integer({
  default: 8,
  min: 0,
  max: 11,
  label: 'Detail level',
  hint: 'Each level splits every triangle in four',
});

/** All levels together move a radius by up to twice this, and a radius must stay above zero. */
export const displacement = number({
  default: 0.12,
  min: 0,
  max: 0.45,
  label: 'Bumps',
  unit: 'radii',
  hint: 'The largest bump at level 1. It halves at each level',
});

const share = (value: number, label: string, hint: string): NumberParam =>
  number({ default: value, min: 0, max: 1, label, hint });

/** What only an asteroid has. */
export const rockParams = {
  craters: share(0, 'Craters', 'How many craters there are, of every size'),
  elongation: share(0, 'Elongation', 'From round to 2.5 times as long as it is thick'),
  roughness: share(0.5, 'Roughness', 'Small bumps against large ones, from smooth to jagged'),
  material: choice(['stone', 'basalt', 'carbon', 'ice', 'iron', 'rust', 'sand'], {
    default: 'stone',
    label: 'Material',
    hint: 'The colours of the ground',
  }),
};

/** From `auto` they step as from its whole level. */
const levelSteppers = steppers('t', 'level', 1, 'Detail').map(
  (shortcut): Shortcut => ({
    ...shortcut,
    change: (params, key) =>
      shortcut.change?.({ level: wholeLevel(params.level as number | 'auto') }, key) ?? {},
  }),
);

export const landformShortcuts: Shortcut[] = [
  ...levelSteppers,
  ...steppers('d', 'displacement', 0.01, 'Bumps'),
];

/** For materials.wgsl. */
export function materialNumber(material: typeof rockParams.material.default): number {
  return rockParams.material.options.indexOf(material);
}

/** The level of the one mesh that stands for the whole body. */
export function wholeLevel(chosen: number | 'auto'): number {
  return chosen === 'auto' ? level.default : chosen;
}
