import { defaultValues, parseValue, type Values } from '../model/params.ts';
import type { Scene } from '../model/scene.ts';

/** A link whose tracks or shapes have been found. */
export interface ResolvedLink {
  /** Without what named them. */
  readonly query: string;
  /** The parameters that they are. */
  readonly params?: Values;
  /** Holding this keeps the scene's work on them known. Without it, checking the link would block the page. */
  readonly prepared?: unknown;
}

/** Faults are passed over. Reading the link reports them. */
export function soundValues(scene: Scene, keys: URLSearchParams): Values {
  const values = { ...defaultValues(scene.params) };
  for (const [name, param] of Object.entries(scene.params)) {
    const text = keys.get(name);
    try {
      if (text !== null) values[name] = parseValue(name, param, text);
    } catch {}
  }
  return values;
}
