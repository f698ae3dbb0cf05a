import type { Picture } from '../model/picture.ts';
import { findData } from './data-versions.ts';

/** Watches one picture at a time, for updates to its data and for its `outdated` promise. */
export class DataWatcher {
  private picture?: Picture;
  private stops: (() => void)[] = [];

  constructor(
    private readonly onUpdate: () => void,
    private readonly onExpiry: () => void,
  ) {}

  watch(picture: Picture): void {
    if (picture === this.picture) return;
    this.stop();
    this.picture = picture;
    this.stops = findData(picture).map((data) => data.onUpdate(this.onUpdate));
    void picture.outdated?.then(() => picture === this.picture && this.onExpiry());
  }

  stop(): void {
    for (const stop of this.stops) stop();
    this.stops = [];
    this.picture = undefined;
  }
}
