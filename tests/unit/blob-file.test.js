import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { BlobFile } from '../../src/io/blob-file.ts';

afterEach(() => vi.restoreAllMocks());

const anyWrite = fc.record({
  position: fc.nat(60),
  data: fc.uint8Array({ min: 1, minLength: 1, maxLength: 25 }),
});

test('any writes give the bytes that they would give in an array', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyWrite, { maxLength: 20, size: 'max' }), async (writes) => {
      const file = new BlobFile();
      const expected = new Uint8Array(
        Math.max(0, ...writes.map(({ position, data }) => position + data.length)),
      );
      for (const { position, data } of writes) {
        expected.set(data, position);
        await file.write(position, data);
      }
      expect(new Uint8Array(await file.toBlob('video/mp4').arrayBuffer())).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test('a part that the browser could not store is an error, which says how much fitted', async () => {
  const file = new BlobFile();
  await file.write(0, new Uint8Array(3e6));
  vi.spyOn(Blob.prototype, 'arrayBuffer').mockRejectedValue(new DOMException('', 'NotReadableError'));
  await expect(file.write(3e6, new Uint8Array(1))).rejects.toThrow('no room for more than 3 MB');
});
