/**
 * Runs `work` while the page is in view, since a hidden tab's timers and GPU are held back. Its `watch` throws
 * when the tab is hidden or `signal` aborts. If the tab was hidden, the work starts again once it is back.
 */
export async function whileVisible<T>(
  signal: AbortSignal | undefined,
  work: (watch: () => void) => Promise<T>,
): Promise<T> {
  // There is none in a Worker or in Node.
  const page = globalThis.document as Document | undefined;
  for (;;) {
    signal?.throwIfAborted();
    const interruption = new AbortController();
    const interrupt = (): void => interruption.abort();
    page?.addEventListener('visibilitychange', interrupt);
    signal?.addEventListener('abort', interrupt);
    try {
      if (!page?.hidden) return await work(() => interruption.signal.throwIfAborted());
      await new Promise((resolve) => interruption.signal.addEventListener('abort', resolve));
    } catch (error) {
      if (!interruption.signal.aborted || error !== interruption.signal.reason) throw error;
    } finally {
      page?.removeEventListener('visibilitychange', interrupt);
      signal?.removeEventListener('abort', interrupt);
    }
  }
}
