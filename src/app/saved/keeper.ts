import { Emitter } from '../../render/emitter.ts';

/** Writes one kind of the user's data to My work. A write that fails is kept, to be tried again or downloaded. */
export abstract class Keeper<Write extends object = object> extends Emitter<{
  stored: undefined;
  failure: unknown;
}> {
  /** What is still to be stored, by the entry's id. */
  protected readonly writes = new Map<string, Write>();
  private isWriting = false;

  /** Whether leaving the page now would lose something. */
  get isAtRisk(): boolean {
    return this.hasWaiting;
  }

  get hasWaiting(): boolean {
    return this.writes.size > 0;
  }

  /** Called when the user has deleted an entry. What it held is stored again if it is shown again. */
  abstract forget(entryId: string): void;

  /** Stores all that waits, including what has failed before. One failure does not hold up the other writes. */
  async write(): Promise<void> {
    if (this.isWriting) return;
    this.isWriting = true;
    const failed = new Set<Write>();
    const next = (): [string, Write] | undefined => [...this.writes].find(([, write]) => !failed.has(write));
    for (let waiting = next(); waiting; waiting = next()) {
      const [entryId, write] = waiting;
      try {
        await this.store(entryId, write);
        // A newer version may have come meanwhile.
        if (this.writes.get(entryId) === write) this.writes.delete(entryId);
        this.emit('stored');
      } catch (error) {
        failed.add(write);
        this.emit('failure', error);
      }
    }
    this.isWriting = false;
  }

  protected abstract store(entryId: string, write: Write): Promise<void>;
}
