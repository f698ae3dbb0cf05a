/** What waits to go into My work, by the entry's id. A write stays here for as long as it fails. */
export class PendingWrites<Write extends object> extends Map<string, Write> {
  private isFlushing = false;

  /** `store` deletes each write that it has made. One that does not fit does not hold up a smaller one. */
  async flush(
    store: (id: string, write: Write) => Promise<void>,
    onFailure: (error: unknown) => void,
  ): Promise<void> {
    if (this.isFlushing) return;
    this.isFlushing = true;
    const failed = new Set<Write>();
    for (;;) {
      const [id, write] = [...this].find(([, waiting]) => !failed.has(waiting)) ?? [];
      if (!id || !write) break;
      try {
        await store(id, write);
      } catch (error) {
        failed.add(write);
        onFailure(error);
      }
    }
    this.isFlushing = false;
  }
}
