import type { Layer, Tracks } from '../../../index.ts';
import type { Params } from '../params.ts';
import type { Space } from '../space.ts';
import type { GuideDetails } from './details.ts';

export interface Guides {
  readonly layers: Layer[];
  /** To be spread into the picture's. */
  readonly details: { readonly guides?: GuideDetails };
}

export function describeGuides(_space: Space, _params: Params, _data: Tracks): Guides {
  return { layers: [], details: {} };
}
