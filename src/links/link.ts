import { type Path, pathToText } from '../curves/path.ts';
import { parsePageColour } from '../engine/css-colour.ts';
import type { Appearance } from '../io/appearance.ts';
import type { Preset, SceneSettings } from '../io/preset.ts';
import { DEFAULT_LOOK, LOOK, type Look } from '../model/look.ts';
import { mapValues } from '../model/map-values.ts';
import type { Orbit } from '../model/orbit.ts';
import { choice, defaultValues, type Param, type Values } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import { homeOrbit, type Scene } from '../model/scene.ts';
import { SPEED } from '../model/time.ts';
import { BACKEND, type BackendChoice } from '../render/connection.ts';
import { describeContent } from '../render/state.ts';
import { SOAK_SECONDS, TARGET_FPS } from '../stress/options.ts';
import { isSceneName, loadedScenes, SCENE, type SceneName, sharesPath } from './catalogue.ts';
import { COMMON_KEYS, formatOrbit, PAGE_KEYS, parseKey, SWITCH } from './keys.ts';
import { formatBackground, formatPalette } from './link-look.ts';
import { PARAM_NAMES } from './param-names.ts';
import { resemblesAny } from './spelling.ts';

/** All that a link holds. */
export interface PageState extends Preset {
  readonly backend: BackendChoice;
  readonly showsUi: boolean;
}

export interface StressRequest {
  readonly targetFps: number;
  /** In seconds. */
  readonly soak: number;
  /** Whether to test both back ends, or the one that runs. */
  readonly compares: boolean;
}

const STRESS = choice(['0', '1', 'compare'], { default: '0' });

const ALL_KEYS = [
  'scene',
  ...COMMON_KEYS,
  ...PAGE_KEYS,
  ...Object.values(PARAM_NAMES).flatMap((names) => names.split(' ')),
];

/** A browser takes the `#` of a colour, and all that follows it, for a fragment. */
export function queryIn({ search, hash }: Pick<Location, 'search' | 'hash'>): string {
  const lastPair = search.slice(Math.max(search.lastIndexOf('&'), 0) + 1);
  return /^(palette=(.*,)?|background=)$/.test(lastPair) ? search + hash : search;
}

/** Whether a query asks for anything. Sites add keys of their own to links that pass through them. */
export function asksForAnything(search: string): boolean {
  return [...new URLSearchParams(search).keys()].some((key) => resemblesAny(key, ALL_KEYS));
}

export function keysPassedOver(search: string): string[] {
  const scene = loadedScenes[sceneNameIn(search)];
  return [...new URLSearchParams(search).keys()].filter((key) => !isMeantForMidge(key, scene));
}

/** A key that is misspelt, or is another scene's, is still meant for Midge, and gets a message. */
function isMeantForMidge(key: string, scene?: Scene): boolean {
  return resemblesAny(key, [...ALL_KEYS, ...Object.keys(scene?.params ?? {})]);
}

/** What the browser has kept for a scene. It comes before what the link says. */
export interface Recalled extends Partial<SceneSettings> {
  readonly path?: Path | null;
  readonly appearance?: Appearance;
}

/** The scene that `readLink` will need. */
export function sceneNameIn(search: string): SceneName {
  const name = new URLSearchParams(search).getAll('scene').at(-1)?.trim();
  return isSceneName(name) ? name : SCENE.default;
}

/** Reads a query string whose scene has been loaded. Each bad value gives a problem, and its default is used. */
export function readLink(
  search: string,
  recall: (scene: Scene) => Recalled = () => ({}),
  parseColour = parsePageColour,
): { state: PageState; stress?: StressRequest; problems: unknown[] } {
  const query = new Map(new URLSearchParams(search));
  const problems: unknown[] = [];
  const tolerate = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (problem) {
      problems.push(problem);
      return undefined;
    }
  };
  const take = <T>(name: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(name);
    query.delete(name);
    return text === undefined ? undefined : tolerate(() => parse(text));
  };
  const takeValue = <P extends Param>(name: string, param: P): P['default'] | undefined =>
    take(name, (text) => parseValue(name, param, text));

  const sceneName = takeValue('scene', SCENE) ?? SCENE.default;
  const scene = loadedScenes[sceneName];
  if (!scene) throw new Error(`The scene ${sceneName} must be loaded before its link is read.`);
  const takeKey = <T>(name: string): T | undefined =>
    take(name, (text) => parseKey(scene, name, text, parseColour) as T);
  const time = takeKey<number>('t');
  const plays = takeKey('play') === '1';
  const page = {
    scene,
    backend: takeKey<BackendChoice>('backend') ?? BACKEND.default,
    speed: takeKey<number>('speed') ?? SPEED.default,
    pausedAt: plays ? undefined : time,
    playsFrom: plays ? time : undefined,
    showsUi: takeValue('ui', SWITCH) !== '0',
  };

  const linkedAppearance = {
    look: {
      palette: takeKey('palette') ?? DEFAULT_LOOK.palette,
      ...mapValues(LOOK, (param: Param, name) => takeKey(name) ?? param.default),
    } as Look,
    background: takeKey<string>('background') ?? null,
  };

  const recalled = recall(scene);
  const { look, background } = recalled.appearance ?? linkedAppearance;
  const linkedOrbit = takeKey<Orbit>('camera');
  const orbit = recalled.orbit ?? linkedOrbit;
  query.delete('kept');
  const stressMode = takeValue('stress', STRESS) ?? STRESS.default;
  const targetFps = takeValue('fps', TARGET_FPS) ?? TARGET_FPS.default;
  const soak = takeValue('soak', SOAK_SECONDS) ?? SOAK_SECONDS.default;
  const stress = stressMode === '0' ? undefined : { targetFps, soak, compares: stressMode === 'compare' };

  const hasPath = recalled.path !== undefined && sharesPath(scene);
  const given: [string, unknown][] = Object.entries({
    ...(hasPath && { path: recalled.path }),
    ...recalled.params,
  });
  for (const [name] of given) query.delete(name);
  for (const [name, text] of query) {
    if (!isMeantForMidge(name, scene)) continue;
    tolerate(() => given.push([name, parseKey(scene, name, text, parseColour)]));
  }
  const fitted = (base: Values, changes: unknown): Values => describeContent(scene, changes, base).params;
  let params = defaultValues(scene.params);
  try {
    params = fitted(params, Object.fromEntries(given));
  } catch {
    // Some values clash. Keep each one that fits with those before it.
    for (const [name, value] of given) params = tolerate(() => fitted(params, { [name]: value })) ?? params;
  }
  const state = { ...page, look, background, params, orbit: orbit ?? homeOrbit(scene, params) };
  return { state, stress, problems };
}

/** A scene's parameters as a link gives them, without the work of describing the scene. Bad values are passed over. */
export function soundValues(scene: Scene, keys: URLSearchParams): Values {
  const values = { ...defaultValues(scene.params) };
  for (const [name, param] of Object.entries(scene.params)) {
    const text = keys.get(name);
    try {
      if (text !== null) values[name] = parseValue(name, param, text);
    } catch {
      // `readLink` reports it.
    }
  }
  return values;
}

/** The query string for a state. It leaves out what is at its default. */
export function writeLink(state: PageState, parseColour = parsePageColour): string {
  const { scene, params, look, background, backend, orbit, speed, pausedAt, playsFrom, showsUi } = state;
  const query = new URLSearchParams({ scene: scene.name });
  const put = (name: string, value: unknown, standard?: unknown): void => {
    if (value !== standard) query.set(name, String(value));
  };
  for (const [name, param] of Object.entries(scene.params)) {
    const value = params[name];
    if (typeof value !== 'object') put(name, value, param.default);
    else if (param.kind === 'path' && value && fitsInLink(value as Path))
      put(name, pathToText(value as Path));
  }
  put('palette', formatPalette(look.palette, parseColour), DEFAULT_LOOK.palette);
  for (const [name, param] of Object.entries(LOOK)) put(name, look[name as keyof Look], param.default);
  if (background !== null) put('background', formatBackground(background, parseColour));
  put('backend', backend, BACKEND.default);
  put('camera', formatOrbit(orbit, scene), formatOrbit(homeOrbit(scene, params), scene));
  put('speed', speed, SPEED.default);
  put('t', pausedAt ?? playsFrom);
  if (playsFrom !== undefined) put('play', 1);
  put('ui', Number(showsUi), 1);
  return `?${query.toString().replaceAll('%2C', ',')}`;
}

/** Servers commonly refuse an address of over 8,000 characters. */
export function fitsInLink(path: Path): boolean {
  return path.points.length < 1000 && pathToText(path).length <= 6000;
}
