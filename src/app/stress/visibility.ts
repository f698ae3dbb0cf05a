/** Makes the `whenVisible` of a stress test. */
export function watchVisibility(until: AbortSignal): () => Promise<AbortSignal> {
  let spell = new AbortController();
  const endSpell = (): void => {
    spell.abort();
    spell = new AbortController();
  };
  document.addEventListener('visibilitychange', endSpell, { signal: until });
  until.addEventListener('abort', endSpell);
  return async () => {
    while (document.hidden && !until.aborted) {
      await new Promise((resolve) => spell.signal.addEventListener('abort', resolve));
    }
    return spell.signal;
  };
}
