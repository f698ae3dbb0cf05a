import { loadAllScenes } from '../../src/links/catalogue.ts';

/** A link can be read only once its scene has loaded, so this loads them all. */
export const scenes = await loadAllScenes();
