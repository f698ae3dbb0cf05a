import { integer } from '../index.ts';

export const seed = integer({
  default: 1,
  min: 0,
  max: 2 ** 32 - 1,
  slider: 'none',
  label: 'Seed',
  hint: 'The same seed always gives the same scene',
});

export const newSeedShortcut = {
  keys: ['r', 'R'],
  help: 'New seed',
  change: (): { seed: number } => ({ seed: crypto.getRandomValues(new Uint32Array(1))[0] }),
};
