/** Work per millisecond, weighted toward the recent past. It stays right when work is reported in bursts. */
export class Rate {
  private work = 0;
  private ms = 0;

  constructor(private readonly memoryMs: number) {}

  add(work: number, ms: number): void {
    const kept = Math.exp(-ms / this.memoryMs);
    this.work = this.work * kept + work;
    this.ms = this.ms * kept + ms;
  }

  /** Zero until something is measured. */
  get perMs(): number {
    return this.ms > 0 ? this.work / this.ms : 0;
  }
}
