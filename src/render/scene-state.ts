import { errorMessage } from '../gpu/errors.ts';
import { type Change, preparePicture, type State } from './state.ts';

/** What the scene state needs of the GPU. */
export interface Builder {
  /** Runs `job` in its turn, and again if it fails because the device is lost. */
  enqueue(job: () => Promise<void>): Promise<void>;
  /** Rejects if the GPU cannot hold this state. */
  build(state: State): Promise<unknown>;
  isLost(): boolean;
}

interface Request {
  change: Change;
  /** What is in force once this request and all before it are. */
  state: State;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Holds the state in force, and the changes that wait for the GPU. Each change is all or nothing. One that is
 * refused is taken out, and those behind it are made again as if it had never been asked for.
 */
export class SceneState {
  private pending: Request[] = [];
  /** Requests whose job has not started. Only the last is built, so a dragged slider leaves no backlog. */
  private batch?: Set<Request>;

  constructor(
    public inForce: State,
    private readonly builder: Builder,
    /** Called when what is wanted has changed with no new request, as by a refusal. */
    private readonly onRevision: () => void,
  ) {}

  /** What will be in force if nothing is refused. */
  get wanted(): State {
    return this.pending.at(-1)?.state ?? this.inForce;
  }

  /** Every state that a job which is queued now could find in force. */
  get possible(): State[] {
    return [this.inForce, ...this.pending.map(({ state }) => state)];
  }

  /** Throws at once if the change is bad. Otherwise it is wanted from now on, and resolves when in force. */
  request(change: Change): Promise<void> {
    const state = change(this.wanted);
    return new Promise((resolve, reject) => {
      const request = { change, state, resolve, reject };
      const batch = this.batch ?? this.startBatch();
      batch.add(request);
      // A request that has none ahead of it is built by itself.
      this.batch = this.pending.length > 0 ? batch : undefined;
      this.pending.push(request);
    });
  }

  /** Makes a change at once, and to every change that waits. Nothing is built, so it is only for a device that is lost. */
  overrule(change: Change): void {
    this.inForce = change(this.inForce);
    for (const request of this.pending) {
      const asked = request.change;
      request.change = (state) => change(asked(state));
      request.state = change(request.state);
    }
  }

  /** Later requests will not be built together with earlier ones, so a job can be queued in between. */
  endBatch(): void {
    this.batch = undefined;
  }

  private startBatch(): Set<Request> {
    const batch = new Set<Request>();
    this.builder.enqueue(() => this.apply(batch)).catch((error: unknown) => this.abandon(batch, error));
    return batch;
  }

  private async apply(batch: Set<Request>): Promise<void> {
    if (this.batch === batch) this.endBatch();
    for (const request of batch) if (this.isProvisional(request)) await this.complete(request);
    const requests = this.pending.filter((request) => batch.has(request));
    // A refusal can have made those before it provisional again.
    if (requests.length > 1 && !requests.some((request) => this.isProvisional(request))) {
      const refusal = await this.findRefusal(requests[requests.length - 1].state);
      if (!refusal) this.accept(requests);
    }
    // What is left goes one by one, to find which is at fault.
    for (const request of batch) {
      // A refusal makes those behind it again, perhaps from other parameters.
      if (this.isProvisional(request)) await this.complete(request);
      if (!this.pending.includes(request)) continue;
      const refusal = await this.findRefusal(request.state);
      if (refusal) this.refuse(request, refusal);
      else this.accept([request]);
    }
  }

  private isProvisional(request: Request): boolean | undefined {
    return request.state.picture.isProvisional && this.pending.includes(request);
  }

  /** Puts the real picture in place of a provisional one, or refuses the request with the scene's own error. */
  private async complete(request: Request): Promise<void> {
    const provisional = request.state.picture;
    try {
      const picture = await preparePicture(request.state);
      for (const other of this.pending) {
        if (other.state.picture === provisional) other.state = { ...other.state, picture };
      }
    } catch (error) {
      return this.refuse(request, error);
    }
    this.onRevision();
  }

  /** Settles a batch when there is no GPU. Changes that need no GPU, such as a move of the camera, are still accepted. */
  private abandon(batch: Set<Request>, error: unknown): void {
    if (this.batch === batch) this.endBatch();
    for (const request of batch) {
      if (!this.pending.includes(request)) continue;
      if (this.needsGpu(request.state)) this.refuse(request, error);
      else this.accept([request]);
    }
  }

  /** Builds a state, and resolves to the reason if the GPU refuses it. */
  private async findRefusal(state: State): Promise<Error | undefined> {
    try {
      if (this.needsGpu(state)) await this.builder.build(state);
      return undefined;
    } catch (cause) {
      if (this.builder.isLost()) throw cause;
      return new Error(`${errorMessage(cause)} The previous settings were kept.`, { cause });
    }
  }

  private needsGpu(state: State): boolean {
    return (['picture', 'size', 'look', 'background'] as const).some(
      (part) => state[part] !== this.inForce[part],
    );
  }

  private accept(requests: readonly Request[]): void {
    for (const request of requests) {
      if (this.pending[0] !== request) return;
      this.pending.shift();
      this.inForce = request.state;
      request.resolve();
    }
  }

  private refuse(refused: Request, error: unknown): void {
    // A dispose can settle a request while it is being built.
    if (!this.pending.includes(refused)) return;
    refused.reject(error);
    const others = this.pending.filter((request) => request !== refused);
    this.pending = [];
    for (const request of others) {
      try {
        request.state = request.change(this.wanted);
        this.pending.push(request);
      } catch (clash) {
        request.reject(clash);
      }
    }
    this.onRevision();
  }
}
