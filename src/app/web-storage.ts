// Small values in the browser's storage, as JSON. Where that is blocked or full, the page works on without them.

type Store = 'localStorage' | 'sessionStorage';

export function remember(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`midge ${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts only as long as the page.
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
