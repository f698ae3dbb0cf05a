import { errorMessage } from '../gpu/errors.ts';
import { checkOrbit, type Orbit } from '../model/orbit.ts';
import { checkValue, choice, defaultValues, quote, type Values } from '../model/params.ts';
import { applyChanges, type Scene } from '../model/scene.ts';
import { SPEED, TIME } from '../model/time.ts';

const FORMAT = 'midge-preset';
const VERSION = 1;

/** All that it takes to see the same thing again. */
export interface Preset {
  readonly scene: Scene;
  readonly params: Values;
  readonly orbit: Orbit;
  readonly speed: number;
  readonly pausedAt?: number;
}

/** Every parameter is written, so a later change of a default does not change what was saved. */
export function presetToJson({ scene, params, orbit, speed, pausedAt }: Preset): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    scene: scene.name,
    camera: orbit,
    speed,
    pausedAt,
    params,
  });
}

/** It looks at the text, so that a preset that was cut short is still known for one. */
export function isPreset(text: string): boolean {
  return /^\s*\{/.test(text) && text.includes(`"${FORMAT}"`);
}

export function presetFromJson(text: string, scenes: Readonly<Record<string, Scene>>): Preset {
  const orDamaged = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      throw new Error(`This preset is damaged: ${errorMessage(error)}`);
    }
  };
  const json = orDamaged(() => JSON.parse(text));
  if (Number.isInteger(json.version) && json.version > VERSION) {
    throw new Error(
      `This preset has format version ${json.version}, and this Midge reads up to ${VERSION}. Open it in a newer one.`,
    );
  }
  return orDamaged(() => {
    if (json.version !== VERSION) throw new Error(`its version is ${quote(json.version)}.`);
    const scene = scenes[checkValue('scene', choice(Object.keys(scenes), { default: '' }), json.scene)];
    return {
      scene,
      params: applyChanges(scene, defaultValues(scene.params), json.params),
      orbit: checkOrbit(json.camera),
      speed: checkValue('speed', SPEED, json.speed),
      pausedAt: json.pausedAt === undefined ? undefined : checkValue('pausedAt', TIME, json.pausedAt),
    };
  });
}
