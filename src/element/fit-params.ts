import { defaultValues, type Value, type Values } from '../model/params.ts';
import { applyChanges, describePicture, type Scene } from '../model/scene.ts';

export interface FittedParams {
  /** The changes that the scene takes. */
  readonly params: Values;
  /** What the scene's `prepare` gave for them. */
  readonly prepared: unknown;
  readonly refused: Values;
  readonly refusals: ReadonlyMap<string, unknown>;
}

/** Has the scene prepare for some changes. If they clash, it keeps each one that fits with those before it. */
export async function fitParams(
  scene: Scene,
  base: Values | undefined,
  changes: Values,
): Promise<FittedParams> {
  const prepare = async (tried: Values): Promise<unknown> => {
    const params = applyChanges(scene, base ?? defaultValues(scene.params), tried);
    const prepared = await scene.prepare?.(params);
    describePicture(scene, params);
    return prepared;
  };
  const refused: Record<string, Value> = {};
  const refusals = new Map<string, unknown>();
  try {
    return { params: changes, prepared: await prepare(changes), refused, refusals };
  } catch {
    const params: Record<string, Value> = {};
    // Files first, since other values may name their columns.
    const isFile = ([key]: [string, Value]): number => Number(scene.params[key].kind === 'object');
    for (const [key, value] of Object.entries(changes).sort((a, b) => isFile(b) - isFile(a))) {
      try {
        await prepare({ ...params, [key]: value });
        params[key] = value;
      } catch (problem) {
        refused[key] = value;
        refusals.set(key, problem);
      }
    }
    return { params, prepared: await prepare(params), refused, refusals };
  }
}
