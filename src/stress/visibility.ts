/**
 * Runs `work` while the page is in view, since a hidden tab's timers and GPU are held back. Its `watch` throws
 * when the tab is hidden or `signal` aborts. After the first, the work starts again once the tab is back.
 */
export async function whileVisible<T>(
  signal: AbortSignal | undefined,
  work: (watch: () => void) => Promise<T>,
): Promise<T> {
  // There is none in a Worker or in Node.
  const page = globalThis.document as Document | undefined;
  for (;;) {
    signal?.throwIfAborted();
    const spell = new AbortController();
    const endSpell = (): void => spell.abort();
    page?.addEventListener('visibilitychange', endSpell);
    signal?.addEventListener('abort', endSpell);
    try {
      if (!page?.hidden) return await work(() => spell.signal.throwIfAborted());
      await new Promise((resolve) => spell.signal.addEventListener('abort', resolve));
    } catch (error) {
      if (!spell.signal.aborted || error !== spell.signal.reason) throw error;
    } finally {
      page?.removeEventListener('visibilitychange', endSpell);
      signal?.removeEventListener('abort', endSpell);
    }
  }
}
