/** Works out how long a job has to go, from how it has gone since its first report. */
export class Countdown {
  private readonly startedAt = performance.now();

  constructor(private readonly firstDone: number) {}

  get elapsedMs(): number {
    return performance.now() - this.startedAt;
  }

  /** The whole job's length. It is infinite until there has been progress. */
  totalMs(done: number): number {
    return done > this.firstDone ? this.elapsedMs / (done - this.firstDone) : Number.POSITIVE_INFINITY;
  }

  /** A sentence, or nothing while it is too early to say. */
  describe(done: number): string {
    const seconds = (this.totalMs(done) * (1 - done)) / 1000;
    if (!Number.isFinite(seconds)) return '';
    if (seconds > 5400) return `About ${Math.round(seconds / 3600)} hours left.`;
    if (seconds > 90) return `About ${Math.round(seconds / 60)} minutes left.`;
    const rounded = seconds > 15 ? 5 * Math.round(seconds / 5) : Math.ceil(seconds);
    return rounded > 1 ? `About ${rounded} seconds left.` : 'About a second left.';
  }
}
