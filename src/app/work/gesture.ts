/** Tells which drag, or which held key, is under way. Its changes make one step of undo. */
export function trackGestures(): () => object | undefined {
  let gesture: object | undefined;
  let pointers = 0;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  listen('pointerdown', ({ isPrimary }) => {
    pointers = isPrimary ? 1 : pointers + 1;
    if (isPrimary) gesture = {};
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    listen(type, () => {
      pointers = Math.max(pointers - 1, 0);
      if (pointers === 0) gesture = undefined;
    });
  }
  listen('keydown', ({ repeat }) => {
    if (!repeat && pointers === 0) gesture = {};
  });
  listen('keyup', () => {
    if (pointers === 0) gesture = undefined;
  });
  // The browser's colour picker keeps its pointer to itself. Its drags end when it closes.
  let picking: object | undefined;
  for (const type of ['input', 'change'] as const) {
    listen(type, ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.type === 'color')) return;
      picking = type === 'input' ? (picking ?? {}) : undefined;
      gesture = picking;
    });
  }
  // A press that ends the typing in a field goes on to do something else.
  listen('focusout', () => {
    gesture &&= {};
  });
  return () => gesture;
}
