import { expect, onTestFinished, test, vi } from 'vitest';
import { AmbiguousTracksError, parseTracks, previewTracks } from '../../src/index.ts';

const SMALL = 'id,t,x,y\na,0,1,2\nb,0,3,4\na,1,5,6\n';
const COUNT = 20_000;
const LONG = `id,t,x,y,kind\n${Array.from({ length: 2 * COUNT }, (_, i) => `é${i % COUNT},${i},${i},2,k${i % 3}`).join('\n')}`;

test('a Worker does the reading, and has ended before the tracks arrive', async () => {
  const [slice, terminate] = [vi.spyOn(Blob.prototype, 'slice'), vi.spyOn(Worker.prototype, 'terminate')];
  const picked = new DataTransfer();
  picked.items.add(new File([LONG], 'long.csv'));
  const shares = [];
  const { ids, starts, times, positions, columns } = await parseTracks(picked.files, {
    onProgress: (done) => shares.push(done),
  });
  expect([slice.mock.calls.length, terminate.mock.calls.length]).toEqual([0, 1]);
  expect([ids.length, ids.at(-1), starts.at(-1), times[1], positions[3]]).toEqual([
    COUNT,
    'é19999',
    2 * COUNT,
    COUNT,
    COUNT,
  ]);
  expect(columns.kind).toEqual(Array.from(times, (row) => `k${row % 3}`));
  expect([shares.length > 3, shares.at(-1)]).toEqual([true, 1]);
});

test('errors keep their class, and a question its preview', async () => {
  const text = 't,x,y\n0,0,0\n0,9,9\n';
  const error = await parseTracks([new File([text], 'a.csv'), SMALL]).catch((error) => error);
  expect(error).toBeInstanceOf(AmbiguousTracksError);
  expect(error.message).toMatch(/^a.csv: The times in "t" repeat/);
  expect(error.preview.questions).toEqual((await previewTracks(text)).questions);
  await expect(parseTracks(SMALL, { columns: { x: 9 } })).rejects.toThrow(RangeError);
});

test('a signal ends the Worker', async () => {
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  const controller = new AbortController();
  const onProgress = vi.fn(() => controller.abort());
  await expect(parseTracks(LONG, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect([onProgress.mock.calls.length, terminate.mock.calls.length]).toEqual([1, 1]);
});

test('it can be called inside a Worker', async () => {
  const worker = new Worker(new URL('./parse-tracks-worker.js', import.meta.url), { type: 'module' });
  onTestFinished(() => worker.terminate());
  worker.postMessage(SMALL);
  const { data } = await new Promise((resolve) => worker.addEventListener('message', resolve));
  expect(data).toEqual(['a', 'b']);
});

test('where the Worker cannot be loaded, the page reads', async () => {
  const gone = URL.createObjectURL(new Blob([]));
  URL.revokeObjectURL(gone);
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      constructor(_, options) {
        super(gone, options);
      }
    },
  );
  onTestFinished(() => vi.unstubAllGlobals());
  expect((await parseTracks(SMALL)).ids).toEqual(['a', 'b']);
});
