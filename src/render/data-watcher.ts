import type { Picture } from '../model/picture.ts';
import { findData } from './data-versions.ts';

/** Tells of every update to the data of one picture at a time. */
export class DataWatcher {
  private picture?: Picture;
  private unsubscribers: (() => void)[] = [];

  constructor(private readonly onUpdate: () => void) {}

  watch(picture: Picture): void {
    if (picture === this.picture) return;
    this.stop();
    this.picture = picture;
    this.unsubscribers = findData(picture).map((data) => data.onUpdate(this.onUpdate));
  }

  stop(): void {
    for (const unsubscribe of this.unsubscribers) unsubscribe();
    this.unsubscribers = [];
    this.picture = undefined;
  }
}
