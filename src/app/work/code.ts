// The user's code is the parameter `source` of the scene `code`, so undo, links and saves treat it as any setting.
// What the GPU runs is another parameter, `running`, which is no part of the work. Only code/runner.ts chooses it.

import type { Preset } from '../../io/preset.ts';
import { isBuiltIn } from '../../links/catalogue.ts';
import type { Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';

export const RUNNING_NOTHING = { program: null };

/** Servers commonly refuse an address of over 8,000 characters. */
const LONGEST_IN_LINK = 6000;

/**
 * The page gives a scene no parameters but through this. Left without `running`, the scene `code` would run any
 * `source`. With it, the scene goes on drawing what the engine's `current` parameters have it draw, or nothing.
 */
export function withRunning(scene: Scene, params: Values, current?: Values): Values {
  return scene.name === 'code' && isBuiltIn(scene)
    ? { ...params, running: current?.running ?? RUNNING_NOTHING }
    : params;
}

export function withoutRunning({ running: _, ...params }: Values): Values {
  return params;
}

/** Whichever scene the preset shows. */
export function codeInPreset({ scene, params, otherScenes }: Preset): string | undefined {
  const source = scene.name === 'code' ? params.source : otherScenes?.code?.params.source;
  return typeof source === 'string' ? source : undefined;
}

export function codeFitsInLink({ source = '' }: Values): boolean {
  return String(new URLSearchParams({ source: String(source) })).length <= LONGEST_IN_LINK;
}
