// Small values in the browser's storage, as JSON. Where that is blocked or full, the page works on without them.

type Store = 'localStorage' | 'sessionStorage';

export function remember(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`midge ${key}`, JSON.stringify(value));
  } catch {
    forget(store, key);
  }
}

/** An older value must not be recalled in place of one that did not fit. */
function forget(store: Store, key: string): void {
  try {
    window[store].removeItem(`midge ${key}`);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

export function recall<Value>(store: Store, key: string, otherwise: Value): Value {
  try {
    const text = window[store].getItem(`midge ${key}`);
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}
