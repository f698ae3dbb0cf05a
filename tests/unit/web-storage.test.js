import { expect, onTestFinished, test, vi } from 'vitest';
import { recall, remember } from '../../src/app/web-storage.ts';

test('a value that does not fit leaves no older one to be recalled in its place', () => {
  const items = new Map();
  const sessionStorage = {
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > 10) throw new Error('full');
      items.set(key, text);
    },
  };
  vi.stubGlobal('window', { sessionStorage });
  onTestFinished(() => vi.unstubAllGlobals());
  remember('sessionStorage', 'code', 'old');
  expect(recall('sessionStorage', 'code', 'none')).toBe('old');
  remember('sessionStorage', 'code', 'new, and too long');
  expect(recall('sessionStorage', 'code', 'none')).toBe('none');
});
