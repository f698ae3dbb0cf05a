// The link for a state, with `kept` for the tracks, the shapes' files or the code that cannot travel in it.

import { loadedScenes } from '../links/catalogue.ts';
import { type PageState, writeLink } from '../links/link.ts';
import type { Keepers } from './saved/keepers.ts';
import { listToKept, wordsFitInLink } from './shapes/link.ts';
import { codeFitsInLink } from './work/code.ts';
import { listWithFiles } from './work/shapes.ts';
import { tracksIn } from './work/tracks.ts';
import type { Work } from './work/work.ts';

export function linkFor(state: PageState, kept?: string): string {
  const { scene, params } = state;
  const fitted = wordsFitInLink(params) ? params : { ...params, text: scene.params.text.default };
  const short = codeFitsInLink(params) ? fitted : { ...fitted, source: scene.params.source.default };
  return writeLink({ ...state, params: short }) + (kept ? `&kept=${kept}` : '');
}

export function keptFor({ scene, params }: PageState, work: Work, keepers: Keepers): string | undefined {
  if (!codeFitsInLink(params)) return keepers.code.places.get(String(params.source))?.entryId;
  if (scene === loadedScenes.shapes) return listToKept(keepers.shapes.refer(listWithFiles(work)));
  const data = scene === loadedScenes.tracks ? tracksIn(work) : null;
  return data ? keepers.tracks.refer(data).entryId : undefined;
}
