import { presetToJson } from '../../io/preset.ts';
import { loadedScenes } from '../../links/catalogue.ts';
import { DEFAULT_ORBIT } from '../../model/orbit.ts';
import { quote } from '../../model/params.ts';
import type { Tracks } from '../../model/tracks.ts';
import { clearMessages, showNote } from '../messages.ts';
import { capturePreset } from '../work/presets.ts';
import { tracksIn } from '../work/tracks.ts';
import type { Workspace } from '../work/workspace.ts';
import { downloadTracks } from './downloads.ts';
import { guardStorage } from './guard-storage.ts';
import type { TracksKeeper } from './tracks-keeper.ts';

/** Between two writes of the settings, so that a drag does not keep the disk busy. */
const REST_MS = 300;

/** Keeps the user's tracks with their latest settings, and speaks up whenever they leave the screen or are at risk. */
export function watchTracks(workspace: Workspace, keeper: TracksKeeper, showMyWork: () => void): void {
  const { engine } = workspace;
  const preset = (): string => {
    const { params, orbit = DEFAULT_ORBIT } = workspace.work.scenes.tracks;
    return presetToJson({ ...capturePreset(engine), scene: { name: 'tracks' }, params, orbit });
  };
  const keep = (): void => {
    const data = tracksIn(workspace.work);
    if (data) keeper.keep(data, preset);
  };

  // By the data, since another set may be on screen before the rest is over.
  const unwritten = new Map<Tracks, string>();
  const writeSettings = (): void => {
    for (const [data, json] of unwritten) void keeper.keepSettings(data, json);
    unwritten.clear();
  };
  workspace.on('change', ({ before, cause }) => {
    keep();
    const [old, data] = [tracksIn(before), tracksIn(workspace.work)];
    if (data && engine.scene === loadedScenes.tracks) {
      if (unwritten.size === 0) setTimeout(writeSettings, REST_MS);
      unwritten.set(data, preset());
    }
    if (data && data !== old) clearMessages('lost tracks');
    // The report is of other tracks by now, or would lie over the card of the selected one. Columns still shows it.
    const [was, is] = [before, workspace.work].map(({ scenes }) => scenes.tracks.params.selected);
    if (data !== old || is !== was) clearMessages('file report');
    if (old && !data && (cause === undefined || cause === 'opening') && keeper.isStored(old))
      showNote(`${quote(keeper.describe(old).name)} is in My work. Undo brings it back.`, 'tracks');
  });
  addEventListener('visibilitychange', writeSettings);
  guardStorage(keeper, 'Your set of tracks', {
    keep,
    showMyWork,
    async download() {
      for (const { set, preset } of keeper.waiting) await downloadTracks(set, preset);
    },
  });
}
