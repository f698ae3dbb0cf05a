/** Work per millisecond, weighted toward the recent past. */
export class Rate {
  constructor(
    private readonly memoryMs: number,
    private readonly work = 0,
    private readonly ms = 0,
  ) {}

  plus(work: number, ms: number): Rate {
    const kept = Math.exp(-ms / this.memoryMs);
    return new Rate(this.memoryMs, this.work * kept + work, this.ms * kept + ms);
  }

  /** Zero until something is measured. */
  get perMs(): number {
    return this.ms > 0 ? this.work / this.ms : 0;
  }
}
