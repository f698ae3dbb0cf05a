import { checkPath, type Path } from '../curves/path.ts';
import { errorMessage } from '../gpu/errors.ts';
import { DEFAULT_LOOK } from '../model/look.ts';
import { mapValues } from '../model/map-values.ts';
import { checkOrbit, type Orbit } from '../model/orbit.ts';
import type { ParseColour } from '../model/palette.ts';
import { checkValue, choice, defaultValues, quote, type Values } from '../model/params.ts';
import { applyChanges, type Scene } from '../model/scene.ts';
import type { Shape } from '../model/shape.ts';
import { SPEED, TIME } from '../model/time.ts';
import type { Tracks } from '../model/tracks.ts';
import { type Appearance, checkAppearance } from './appearance.ts';
import { readText } from './text.ts';

const FORMAT = 'midge-preset';
const VERSION = 2;
const END_BYTES = 2 ** 16;
/** Version 1 had no look, and drew every scene like this. */
const FIRST_APPEARANCE: Appearance = { look: { ...DEFAULT_LOOK, palette: 'spectrum' }, background: null };

export const UP_AXIS = choice(['Y', 'Z'], { default: 'Y' });
export type UpAxis = typeof UP_AXIS.default;

/** A scene as the user has set it. */
export interface SceneSettings {
  readonly params: Values;
  readonly orbit: Orbit;
}

/** The settings of a scene that is not on screen. They are checked, and what they lack is filled in, when it is shown. */
export interface StoredSettings {
  readonly params: Values;
  readonly orbit?: Orbit;
}

/** All that it takes to see the same thing again. */
export interface Preset extends SceneSettings, Appearance {
  readonly scene: Scene;
  readonly speed: number;
  /** The moment, if it has one. At most one of the two is given. */
  readonly pausedAt?: number;
  readonly playsFrom?: number;
  /** The axis that the path's file had up. The path itself already stands on Y. */
  readonly upAxis?: UpAxis;
  /** A save of the whole state also has the other scenes, and the path if this scene takes none. */
  readonly otherScenes?: Readonly<Record<string, StoredSettings>>;
  readonly path?: Path;
}

/** Every parameter and all of the look is written, so a later change of a default does not change what was saved. */
export function presetToJson(
  preset: Omit<Preset, 'scene'> & { readonly scene: Pick<Scene, 'name'> },
): string {
  const { scene, params, orbit, speed, pausedAt, playsFrom, upAxis, otherScenes, path } = preset;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    scene: scene.name,
    camera: orbit,
    speed,
    pausedAt,
    playsFrom,
    upAxis,
    look: preset.look,
    background: preset.background,
    params: withoutData(params),
    otherScenes:
      otherScenes &&
      mapValues(otherScenes, ({ params, orbit }) => ({ camera: orbit, params: withoutData(params) })),
    path,
  });
}

/** Tracks and shapes are stored beside the JSON. `presetFromJson` and `joinTargets` are given them back. Compiled code is never stored. */
function withoutData({ data: _data, targets: _targets, running: _running, ...params }: Values): Values {
  return params;
}

/** Gives the scene `shapes` its targets, be it the preset's own scene or another. `make` is told their font. */
export async function joinTargets(preset: Preset, make: (font: string) => Promise<Shape[]>): Promise<Preset> {
  const join = async <Part extends StoredSettings>(part: Part): Promise<Part> => ({
    ...part,
    params: { ...part.params, targets: await make(String(part.params.font ?? '')) },
  });
  const { scene, otherScenes } = preset;
  if ('targets' in scene.params) return join(preset);
  if (!otherScenes?.shapes) return preset;
  return { ...preset, otherScenes: { ...otherScenes, shapes: await join(otherScenes.shapes) } };
}

/** It looks at the text, so that a preset that was cut short is still known for one. */
function isPreset(text: string): boolean {
  return /^\s*\{/.test(text) && text.includes(`"${FORMAT}"`);
}

/** The text of a file that is a preset. Of any other, only the two ends are read. */
export async function readPresetText(file: Blob): Promise<string | undefined> {
  const [head, tail] = await Promise.all([file.slice(0, END_BYTES).text(), file.slice(-END_BYTES).text()]);
  // The zeros are those of UTF-16.
  if (!(head + tail).replaceAll('\0', '').includes(`"${FORMAT}"`)) return undefined;
  const text = await readText(file);
  return isPreset(text) ? text : undefined;
}

export function presetFromJson(
  text: string,
  scenes: Readonly<Record<string, Scene>>,
  parseColour: ParseColour,
  data?: Tracks,
): Preset {
  const json = parsePreset(text, Object.keys(scenes));
  return checkPreset(json, scenes[json.scene], parseColour, data);
}

type PresetJson = ReturnType<typeof JSON.parse>;

/** Reads as far as the name of the scene, whose code `checkPreset` needs. */
export function parsePreset(text: string, sceneNames: readonly string[]): PresetJson {
  const json = orDamaged(() => JSON.parse(text));
  if (Number.isInteger(json.version) && json.version > VERSION) {
    throw new Error(
      `This preset has format version ${json.version}, and this Midge reads up to ${VERSION}. Open it in a newer one.`,
    );
  }
  return orDamaged(() => {
    if (json.version !== 1 && json.version !== VERSION)
      throw new Error(`its version is ${quote(json.version)}.`);
    checkValue('scene', choice(sceneNames, { default: '' }), json.scene);
    return json;
  });
}

export function checkPreset(json: PresetJson, scene: Scene, parseColour: ParseColour, data?: Tracks): Preset {
  const dataFor = (name: string): Values => (data && name === 'tracks' ? { data } : {});
  const optional = <T>(name: string, read: (value: PresetJson) => T): T | undefined =>
    json[name] === undefined ? undefined : read(json[name]);
  const readOther = (other: PresetJson, name: string): StoredSettings => {
    if (typeof other?.params !== 'object' || other.params === null)
      throw new TypeError(`it has no parameters for the scene ${quote(name)}.`);
    return { params: { ...withoutData(other.params), ...dataFor(name) }, orbit: other.camera };
  };
  return orDamaged(() => ({
    scene,
    params: { ...applyChanges(scene, defaultValues(scene.params), json.params), ...dataFor(scene.name) },
    orbit: checkOrbit(json.camera, scene.cameraRules?.limits),
    ...checkAppearance(json.version === 1 ? FIRST_APPEARANCE : json, parseColour),
    speed: checkValue('speed', SPEED, json.speed),
    pausedAt: optional('pausedAt', (time) => checkValue('pausedAt', TIME, time)),
    playsFrom: optional('playsFrom', (time) => checkValue('playsFrom', TIME, time)),
    upAxis: optional('upAxis', (axis) => checkValue('upAxis', UP_AXIS, axis)),
    otherScenes: optional('otherScenes', (others) => mapValues(others, readOther)),
    path: optional('path', checkPath),
  }));
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Error(`This preset is damaged: ${errorMessage(error)}`);
  }
}
