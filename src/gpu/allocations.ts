/** The GPU objects that a back end holds. On a borrowed device or canvas nothing else would free them. */
export class Allocations {
  bytes = 0;
  private readonly live = new Set<() => void>();

  /** Returns the function that frees the object, once. */
  track(bytes: number, free: () => void): () => void {
    const dispose = (): void => {
      if (!this.live.delete(dispose)) return;
      this.bytes -= bytes;
      free();
    };
    this.bytes += bytes;
    this.live.add(dispose);
    return dispose;
  }

  freeAll(): void {
    for (const dispose of this.live) dispose();
  }
}
