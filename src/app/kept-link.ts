// The link for a state, with `kept` for the tracks or the shapes' files that cannot travel in it.
import { loadedScenes } from '../links/catalogue.ts';
import { type PageState, writeLink } from '../links/link.ts';
import type { Keepers } from './saved/keepers.ts';
import { listToKept, wordsFitInLink } from './shapes/link.ts';
import { listWithFiles } from './work/shapes.ts';
import { tracksIn } from './work/tracks.ts';
import type { Work } from './work/work.ts';

export function linkFor(state: PageState, kept?: string): string {
  const { scene, params } = state;
  const fitted = wordsFitInLink(params) ? params : { ...params, text: scene.params.text.default };
  return writeLink({ ...state, params: fitted }) + (kept ? `&kept=${kept}` : '');
}

export function keptFor({ scene }: PageState, work: Work, keepers: Keepers): string | undefined {
  if (scene === loadedScenes.shapes) return listToKept(keepers.shapes.refer(listWithFiles(work)));
  const data = scene === loadedScenes.tracks ? tracksIn(work) : null;
  return data ? keepers.tracks.refer(data).entryId : undefined;
}
