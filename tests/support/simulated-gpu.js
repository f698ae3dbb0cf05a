/**
 * A GPU and a clock in virtual time. Work added with `spend` runs after `send`, in order, and is reported
 * done on the next tick of a timer, as Firefox does, or nearly at once.
 */
export class SimulatedGpu {
  now = 0;
  submissionsMs = [];
  longestBacklogMs = 0;
  /** The most submissions that were sent and not yet reported. */
  mostInFlight = 0;
  #freeAt = 0;
  #unsentMs = 0;
  #reports = [];

  constructor(timerMs = 0) {
    this.timerMs = timerMs;
  }

  spend(ms) {
    this.#unsentMs += ms;
  }

  send = () => {
    this.#freeAt = Math.max(this.#freeAt, this.now) + this.#unsentMs;
    this.submissionsMs.push(this.#unsentMs);
    this.longestBacklogMs = Math.max(this.longestBacklogMs, this.#freeAt - this.now);
    this.#unsentMs = 0;
    const { timerMs } = this;
    const at = timerMs ? (Math.floor(this.#freeAt / timerMs) + 1) * timerMs : this.#freeAt + 0.5;
    this.mostInFlight = Math.max(this.mostInFlight, this.#reports.length + 1);
    return new Promise((resolve) => this.#reports.push({ at, resolve }));
  };

  /** Lets virtual time pass until `work` has settled. */
  async until(work) {
    let isSettled = false;
    const settle = () => {
      isSettled = true;
    };
    work.then(settle, settle);
    for (;;) {
      await new Promise(setImmediate);
      if (isSettled) return work;
      const { at, resolve } = this.#reports.shift();
      this.now = Math.max(this.now, at);
      resolve();
    }
  }
}
