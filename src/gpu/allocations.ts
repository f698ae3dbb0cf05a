/** Adds up the GPU memory that a back end holds. */
export class Allocations {
  bytes = 0;

  /** Books an allocation, and returns the function that frees it. */
  book(bytes: number, free: () => void): () => void {
    this.bytes += bytes;
    return () => {
      this.bytes -= bytes;
      free();
    };
  }
}
