// The link for a state, with `kept` for the tracks or the shapes' files that cannot travel in it.
import { type PageState, writeLink } from '../links/link.ts';
import type { Keepers } from './saved/keepers.ts';
import { listToKept, wordsFitInLink } from './shapes/link.ts';
import { listIn, SHAPES_SCENE } from './work/shapes.ts';
import { TRACKS_SCENE, tracksIn } from './work/tracks.ts';
import type { Work } from './work/work.ts';

export function linkFor(state: PageState, kept?: string): string {
  const { scene, params } = state;
  const fitted = wordsFitInLink(params) ? params : { ...params, text: scene.params.text.default };
  return writeLink({ ...state, params: fitted }) + (kept ? `&kept=${kept}` : '');
}

export function keptFor({ scene }: PageState, work: Work, keepers: Keepers): string | undefined {
  if (scene === SHAPES_SCENE) return listToKept(keepers.shapes.refer(listIn(work)));
  const data = scene === TRACKS_SCENE ? tracksIn(work) : null;
  return data ? keepers.tracks.refer(data).entryId : undefined;
}
