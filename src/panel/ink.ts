import { parsePageColour } from '../engine/css-colour.ts';
import type { Appearance } from '../io/appearance.ts';
import { checkBackground, type Styled, usesInk } from '../model/look.ts';

/** The panel asks at each move of the camera, and parsing takes a canvas. */
let lastParsed: Styled['background'];

/** Whether an engine draws its markers as ink, which is meant for a light page. */
export function showsInk({ look, background }: Appearance): boolean {
  if (background !== lastParsed?.css) lastParsed = checkBackground(background, parsePageColour);
  return usesInk({ look, background: lastParsed });
}
