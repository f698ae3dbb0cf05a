import { OutOfMemoryError } from '../errors.ts';

/** Finds out whether calls to a device worked. WebGPU does not throw when they fail. */
export class ErrorScopes {
  private firstFailure: Promise<Error | undefined> = Promise.resolve(undefined);

  constructor(private readonly device: GPUDevice) {}

  /** The scopes are closed again at once, so the owner of a borrowed device keeps its own errors. */
  watch<T>(calls: () => T): T {
    this.device.pushErrorScope('validation');
    this.device.pushErrorScope('out-of-memory');
    try {
      return calls();
    } finally {
      // Popping can reject on a lost device, which is reported by other means.
      const pop = (): Promise<GPUError | null> => this.device.popErrorScope().catch(() => null);
      // In the reverse of the order in which they were pushed.
      const outOfMemory = pop();
      const validation = pop();
      this.firstFailure = Promise.all([this.firstFailure, outOfMemory, validation]).then(
        ([earlier, memory, invalid]) => {
          if (earlier) return earlier;
          if (memory) return new OutOfMemoryError();
          return invalid ? new Error(`The GPU refused a command: ${invalid.message.trim()}`) : undefined;
        },
      );
    }
  }

  /** Rejects with the first failure since the last check. */
  async check(): Promise<void> {
    const { firstFailure } = this;
    this.firstFailure = Promise.resolve(undefined);
    const failure = await firstFailure;
    if (failure) throw failure;
  }
}
