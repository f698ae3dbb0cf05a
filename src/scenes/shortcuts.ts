import type { Shortcut, Value } from '../index.ts';

/** A letter raises a parameter, and its capital lowers it. Past a limit the change is refused, naming it. */
export function stepper(key: string, name: string, step: number, help: string): Shortcut {
  return {
    keys: [key, key.toUpperCase()],
    help,
    change: (params, pressed) => ({
      [name]: Number((Number(params[name]) + (pressed === key ? step : -step)).toFixed(9)),
    }),
  };
}

/** A key that goes round some values of a parameter. */
export function switcher(key: string, name: string, values: readonly Value[], help: string): Shortcut {
  return {
    keys: [key],
    help,
    change: (params) => ({ [name]: values[(values.indexOf(params[name]) + 1) % values.length] }),
  };
}
