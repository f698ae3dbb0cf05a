/** How a caller follows slow work, and stops it. */
export interface Progress {
  readonly signal?: AbortSignal;
  /** Gets the share that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}
