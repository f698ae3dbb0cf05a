// The rows of the scene `tracks` that depend on its data. They are loaded with that scene.
import type { FolderApi } from 'tweakpane';
import type { Engine } from '../../engine/engine.ts';
import { toggle } from '../../model/params.ts';
import type { TrackDetails } from '../../scenes/tracks/details.ts';
import { stopsFollowing } from '../../scenes/tracks/following.ts';
import { type Params, params } from '../../scenes/tracks/params.ts';
import { addControl, type Control } from '../control.ts';
import type { SetParams } from '../params.ts';
import { addColumnMenu } from './column-menu.ts';
import { addLabelList } from './label-list.ts';
import { addLongestGap, addSelectedTrack } from './optional-fields.ts';
import { addRangeEnd } from './range-end.ts';
import type { TrackSource } from './source.ts';

const WHOLE_HISTORY = toggle({
  default: false,
  label: 'Whole history',
  hint: 'Trails reach back to where each track began',
});

/** Adds them to the folder of the scene's other rows. Returns the function that brings them up to date. */
export function addTrackRows(folder: FolderApi, engine: Engine, set: SetParams): () => void {
  let [values, tracks] = [engine.params as Params, engine.details.tracks as TrackDetails];
  const source: TrackSource = {
    values: () => values,
    tracks: () => tracks,
    set: (changes) => set(changes, { holdsCamera: stopsFollowing(values, changes) }),
  };
  const placeOf = (name: string): number =>
    folder.children.findIndex(({ element }) => element.querySelector(`[name=${name}]`));
  const trailRow = folder.children[placeOf('trail')];

  const history = addWholeHistory(folder, placeOf('trail'), source);
  const first = placeOf('size') + 1;
  const refreshers = [
    history.refresh,
    addColumnMenu(folder, first, 'colourBy', source),
    addColumnMenu(folder, first + 1, 'filterBy', source),
    addRangeEnd(folder, first + 2, 'min', source),
    addRangeEnd(folder, first + 3, 'max', source),
    addLabelList(folder, first + 4, source),
    addLongestGap(folder, first + 5, source),
    addSelectedTrack(folder, folder.children.length, source),
  ];
  const follow = addControl(folder, 'follow', params.follow, {
    get: () => values.follow,
    set: (isOn) => source.set({ follow: Boolean(isOn) }),
  });
  return () => {
    [values, tracks] = [engine.params as Params, engine.details.tracks as TrackDetails];
    // Hidden only when Whole history was ticked, and not when the slider itself is dragged up to the duration.
    trailRow.hidden = values.trail === params.trail.max;
    follow.setHidden(values.selected < 0);
    follow.refresh();
    for (const refresh of refreshers) refresh();
  };
}

/** The longest trail there is stays whole when the duration changes. */
function addWholeHistory(folder: FolderApi, index: number, { values, set }: TrackSource): Control {
  let usualTrail = params.trail.default;
  return addControl(folder, 'wholeHistory', WHOLE_HISTORY, {
    index,
    get: () => values().trail >= values().duration,
    set(isWhole) {
      const { trail, duration } = values();
      if (isWhole) usualTrail = trail;
      return set({ trail: isWhole ? params.trail.max : usualTrail < duration ? usualTrail : duration / 10 });
    },
  });
}
