// The parameters of the planet that `meshes` varies.
import { existsSync } from 'node:fs';
import type { Look } from '../model/look.ts';
import { quote, type Values } from '../model/params.ts';
import { describeContent } from '../render/state.ts';
import { planet } from '../scenes/index.ts';
import { readSource } from './source.ts';

export const DEFAULT_PRESET = 'potato';

export interface Planet {
  readonly params: Values;
  /** Its palette can colour an asteroid. */
  readonly look?: Look;
}

/** `source` is the name of one of the scene's presets, a preset's file or a link. */
export async function readPlanet(source = DEFAULT_PRESET): Promise<Planet> {
  const presets = Object.entries(planet.presets ?? {});
  const named = presets.find(([name]) => name.toLowerCase() === source.toLowerCase());
  if (named) return { params: describeContent(planet, named[1]).params };
  const isFile = existsSync(source);
  if (!isFile && !/[?=]/.test(source)) {
    const names = presets.map(([name]) => name).join(', ');
    throw new Error(`${quote(source)} is not a file, a link or a preset. The presets are: ${names}.`);
  }
  const { scene, params, look } = await readSource(isFile ? source : defaultToAsteroid(source));
  if (scene !== planet) throw new Error(`Meshes are made from the planet, and this is the ${scene.name}.`);
  return { params, look };
}

/** Makes a query that names no scene one of an asteroid. */
function defaultToAsteroid(link: string): string {
  if (/^https?:|(^|[?&])scene=/i.test(link)) return link;
  const query = link.slice(link.indexOf('?') + 1);
  return `?scene=planet&${/(^|&)kind=/.test(query) ? '' : 'kind=asteroid&'}${query}`;
}
