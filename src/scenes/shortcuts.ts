import type { Shortcut, Value } from '../index.ts';

/** A letter raises a parameter, and its capital lowers it. */
export function steppers(key: string, name: string, step: number, label: string): Shortcut[] {
  const stepper = (pressed: string, by: number, help: string): Shortcut => ({
    keys: [pressed],
    help,
    change: (params) => ({ [name]: Number((Number(params[name]) + by).toFixed(9)) }),
  });
  return [stepper(key, step, `${label} up`), stepper(key.toUpperCase(), -step, `${label} down`)];
}

/** A key that goes round some values of a parameter. */
export function switcher(key: string, name: string, values: readonly Value[], help: string): Shortcut {
  return {
    keys: [key],
    help,
    change: (params) => ({ [name]: values[(values.indexOf(params[name]) + 1) % values.length] }),
  };
}
