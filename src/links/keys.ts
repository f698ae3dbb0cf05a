// What the value of each key of a link means. The page and <midge-view> both read keys with this.
import { DEFAULT_LOOK, LOOK } from '../model/look.ts';
import { ORBIT, type Orbit } from '../model/orbit.ts';
import type { ParseColour } from '../model/palette.ts';
import { choice, paramNamed, quote, type Schema } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import type { Scene } from '../model/scene.ts';
import { SPEED, TIME } from '../model/time.ts';
import { BACKEND } from '../render/connection.ts';
import { parseBackground, parsePalette } from './link-look.ts';

export const DEFAULT_SCENE = 'swarm';
export const SWITCH = choice(['0', '1'], { default: '1' });

const PLAYBACK = { backend: BACKEND, speed: SPEED, t: TIME, play: SWITCH };

/** The keys that every scene takes, besides `scene` itself. */
export const COMMON_KEYS = [...Object.keys(PLAYBACK), 'camera', ...Object.keys(DEFAULT_LOOK), 'background'];
/** The keys that speak of Midge's own page, and not of the picture. */
export const PAGE_KEYS = ['ui', 'kept', 'stress', 'fps', 'soak'];

/** The value of a common key or of one of the scene's parameters, or an error that says what it allows. */
export function parseKey(scene: Scene, key: string, text: string, parseColour: ParseColour): unknown {
  if (key === 'palette') return parsePalette(text, parseColour);
  if (key === 'background') return parseBackground(text, parseColour);
  if (key === 'camera') return parseOrbit(text, scene);
  const schema: Schema = COMMON_KEYS.includes(key) ? { ...PLAYBACK, ...LOOK } : scene.params;
  return parseValue(key, paramNamed(schema, key), text);
}

const ORBIT_NAMES = Object.keys(ORBIT) as (keyof Orbit)[];

/** A scene that goes past the usual limits needs every digit, to find a street again on the whole Earth. */
export function formatOrbit(orbit: Orbit, { cameraRules }: Scene): string {
  const digits = cameraRules?.limits ? 17 : 7;
  return ORBIT_NAMES.map((name) => Number(orbit[name].toPrecision(digits))).join(',');
}

function parseOrbit(text: string, { cameraRules }: Scene): Orbit {
  const limits = cameraRules?.limits ?? ORBIT;
  const parts = text.split(',');
  if (parts.length !== ORBIT_NAMES.length) {
    throw new RangeError(`camera must be six numbers (${ORBIT_NAMES.join(',')}), not ${quote(text)}.`);
  }
  const entries = ORBIT_NAMES.map((name, i) => [name, parseValue(`camera ${name}`, limits[name], parts[i])]);
  return Object.fromEntries(entries);
}
