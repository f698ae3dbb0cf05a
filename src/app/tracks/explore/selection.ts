import { vec3n } from 'wgpu-matrix';
import { quote } from '../../../model/params.ts';
import type { Tracks } from '../../../model/tracks.ts';
import { seek } from '../../../panel/playback.ts';
import type { TrackDetails } from '../../../scenes/tracks/details.ts';
import { isFollowing, stopsFollowing } from '../../../scenes/tracks/following.ts';
import { trackId } from '../../../scenes/tracks/overlay/format.ts';
import { findPixel, nearestCopy } from '../../../scenes/tracks/overlay/marker.ts';
import type { Params } from '../../../scenes/tracks/params.ts';
import { showNote } from '../../messages.ts';
import type { Workspace } from '../../work/workspace.ts';
import { findShown } from './shown.ts';
import { findLife } from './times.ts';

/** A marker nearer the picture's edge than this share of it may lie under the legend or the card. */
const EDGE = 0.2;
/** On a picture this narrow, the card lies across the top, and reaches this share of the way down. */
const NARROW = { width: 480, top: 0.4 };

/** What can be done with the scene's `selected` and `follow`. */
export class Selection {
  constructor(private readonly workspace: Workspace) {}

  /** What is shown, unless the scene is another. */
  get data(): Tracks | undefined {
    return (this.workspace.engine.details.tracks as TrackDetails | undefined)?.data;
  }

  get track(): number | undefined {
    return this.params.selected >= 0 ? this.params.selected : undefined;
  }

  get isFollowing(): boolean {
    return isFollowing(this.params);
  }

  select(track: number): Promise<void> {
    return this.workspace.set({ selected: track });
  }

  clear(): Promise<void> {
    return this.change({ selected: -1, follow: false });
  }

  async toggleFollow(): Promise<void> {
    if (this.isFollowing) return this.change({ follow: false });
    if (this.track !== undefined) this.enterLife(this.track);
    await this.workspace.set({ follow: true });
  }

  step(direction: number): Promise<void> {
    const count = this.tracks.data.starts.length - 1;
    const from = this.track ?? (direction > 0 ? -1 : 0);
    return this.reveal((from + direction + count) % count);
  }

  /** Selects a track, and moves the clock and the camera if they must, to show its marker. */
  async reveal(track: number): Promise<void> {
    this.enterLife(track);
    if (!this.isFollowing) this.bringIntoView(track);
    await this.select(track);
  }

  private get params(): Params {
    return this.workspace.engine.params as Params;
  }

  private get tracks(): TrackDetails {
    return this.workspace.engine.details.tracks as TrackDetails;
  }

  private change(changes: Partial<Params>): Promise<void> {
    return this.workspace.set(changes, undefined, { holdsCamera: stopsFollowing(this.params, changes) });
  }

  private enterLife(track: number): void {
    const { tracks, params, workspace } = this;
    if (tracks.markerAt(track, workspace.engine.time)) return;
    const time = findLife(tracks, params.duration, track);
    if (time !== undefined) seek(workspace.engine, time);
    else if (params.filter !== '') showNote(`The filter hides ${quote(trackId(tracks.data, track))}.`);
  }

  private bringIntoView(track: number): void {
    const { engine } = this.workspace;
    const shown = findShown(engine);
    const marker = this.tracks.markerAt(track, engine.time);
    if (!shown || !marker) return;
    const pixel = findPixel(shown, marker.world);
    const isClear = (share: number, least = EDGE): boolean => share > least && share < 1 - EDGE;
    const top = shown.width <= NARROW.width ? NARROW.top : EDGE;
    if (pixel && isClear(pixel[0] / shown.width) && isClear(pixel[1] / shown.height, top)) return;
    const { orbit, picture, time } = engine;
    const { target } = picture.rig(orbit, shown.width / shown.height, time);
    const move = vec3n.subtract(nearestCopy(shown, marker.world), target);
    engine.orbit = { ...orbit, x: orbit.x + move[0], y: orbit.y + move[1], z: orbit.z + move[2] };
  }
}
