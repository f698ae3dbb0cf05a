import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FIRST_MARKERS } from '../../src/app/code/growth.ts';
import { Runner } from '../../src/app/code/runner.ts';
import { Trust } from '../../src/app/saved/trust.ts';

const COUNT = 1e6;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pass = (ms = 100_000) => vi.advanceTimersByTimeAsync(ms);

function fakeStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

/**
 * A page with a pretend GPU. A source's words say how it behaves: `example` is built in, `broken` does not compile,
 * the GPU takes no `refused` code, and `hangs` never ends a frame.
 */
function openPage({ tab = fakeStorage(), browser = fakeStorage(), frameMs = () => 10 } = {}) {
  const page = { shown: [], frames: [], running: { program: null }, count: COUNT, turns: 1, tab, browser };
  const stage = {
    isBuiltIn: (source) => source === 'example',
    async compile(source) {
      await sleep(5);
      if (source.includes('broken')) throw new Error('a mistake');
      return { source };
    },
    loopCounts: () => [page.turns],
    async show(running) {
      if (running.program?.source.includes('refused')) throw new Error('refused');
      page.running = running;
      if (running.program) page.shown.push(running.program.source);
    },
    drawFrame() {
      const [source, markers] = page.drawn();
      page.frames.push(markers);
      return source?.includes('hangs') ? new Promise(() => {}) : sleep(frameMs(markers, page.turns));
    },
  };
  page.trust = new Trust(
    () => tab,
    () => browser,
  );
  page.runner = new Runner(stage, page.trust);
  return Object.assign(page, {
    drawn: () =>
      page.running.program
        ? [page.running.program.source, Math.min(page.count, page.running.mostMarkers)]
        : [],
    arrive(source, author) {
      page.source = source;
      page.runner.follow(source, page.count, author);
    },
    type(source) {
      page.runner.noteEdit(page.source, source);
      page.arrive(source, 'typing');
    },
    setCount(count) {
      page.count = count;
      page.arrive(page.source);
    },
    setTurns(turns) {
      page.turns = turns;
      page.arrive(page.source);
    },
    leave() {
      page.runner.leave();
      page.running = { program: null };
    },
    /** The same tab after its page has gone, whether or not that had time to close. */
    reopen() {
      const next = openPage({ tab, browser, frameMs });
      next.arrive(page.source);
      return next;
    },
  });
}

async function withOwnCode(source, options) {
  const page = openPage(options);
  page.arrive('example');
  page.type(source);
  await pass();
  return page;
}

test('an example runs at once, with all its markers', async () => {
  const page = openPage();
  page.arrive('example');
  await pass(5);
  expect([page.drawn(), page.frames]).toEqual([['example', COUNT], []]);
});

test('other code waits for Run, also when it is edited, reloaded or returned to', async () => {
  const page = openPage();
  page.arrive('linked');
  await pass();
  page.type('linked, edited');
  await pass();
  page.leave();
  page.arrive('linked');
  const reloaded = page.reopen();
  await pass();
  expect([page.shown, reloaded.shown, page.runner.status.wait]).toEqual([[], [], 'unread']);
  expect(() => page.runner.checkIsWhole()).toThrow('Press Run');
  page.runner.run();
  await pass();
  expect(page.drawn()).toEqual(['linked', COUNT]);
});

test('code that waits takes the last picture away, and has its mistakes found', async () => {
  const page = await withOwnCode('own');
  page.arrive('linked and broken');
  expect(page.drawn()).toEqual([]);
  await pass();
  expect(page.runner.status.mistake.message).toBe('a mistake');
});

test('code that has run waits again when it comes in a link or a file', async () => {
  const page = await withOwnCode('own');
  page.trust.revoke('own');
  page.arrive('own');
  expect([page.drawn(), page.reopen().runner.status.wait]).toEqual([[], 'unread']);
});

test('quick keystrokes are compiled once, and fast code has all its markers in its third frame', async () => {
  const page = openPage();
  page.arrive('example');
  await pass();
  for (const text of ['o', 'ow', 'own']) {
    page.type(text);
    await pass(100);
  }
  await pass();
  expect([...new Set(page.shown)]).toEqual(['example', 'own']);
  expect(page.frames).toEqual([FIRST_MARKERS, 64 * FIRST_MARKERS, COUNT]);
  page.setCount(4e9);
  expect(page.drawn()).toEqual(['own', 4e9]);
});

test.each(['broken', 'refused'])(
  '%s code leaves the last good picture, and is still your own',
  async (text) => {
    const page = await withOwnCode('own');
    page.type(text);
    await pass();
    expect([page.drawn(), page.runner.status.mistake]).toEqual([['own', COUNT], expect.any(Error)]);
    page.leave();
    page.arrive(text);
    await pass();
    expect(page.drawn()).toEqual(['own', COUNT]);
    const reloaded = page.reopen();
    reloaded.type('mended');
    await pass();
    expect([reloaded.drawn(), reloaded.runner.status.mistake]).toEqual([['mended', COUNT], undefined]);
  },
);

test('no frame of new code comes near the two seconds after which Windows resets the GPU', async () => {
  const costs = [fc.integer({ min: 1, max: 300 }), fc.integer({ min: -70, max: 3 })];
  const property = fc.asyncProperty(...costs, async (overheadMs, power) => {
    const frameMs = (markers) => overheadMs + markers * 10 ** (power / 10);
    const page = await withOwnCode('own', { frameMs });
    expect(Math.max(...page.frames.map(frameMs), frameMs(page.drawn()[1]))).toBeLessThan(2000 + overheadMs);
    if (frameMs(COUNT) < overheadMs + 500) expect(page.drawn()).toEqual(['own', COUNT]);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});

test('slow code is held back and not exported, until the count is lowered or all is asked for', async () => {
  const page = await withOwnCode('own', { frameMs: (markers) => 10 + markers / 10 });
  const { markers, isHeld } = page.runner.status;
  expect([isHeld, markers < 20_000, page.drawn()]).toEqual([true, true, ['own', markers]]);
  expect(() => page.runner.checkIsWhole()).toThrow('Draw all');
  page.setCount(1000);
  page.runner.checkIsWhole();
  page.setCount(COUNT);
  page.runner.drawAll();
  await pass(200_000);
  expect([page.drawn(), page.runner.status.wait]).toEqual([['own', COUNT], undefined]);
});

test('a count that is raised is proved too', async () => {
  const page = openPage({ frameMs: (markers) => 10 + markers / 10 });
  page.arrive('example');
  page.setCount(100);
  page.type('own');
  await pass();
  page.setCount(COUNT);
  await pass();
  expect(page.drawn()[1]).toBeLessThan(20_000);
});

test('a slider that more than doubles a loop has the code timed again, unless all was asked for', async () => {
  const page = await withOwnCode('own', { frameMs: (markers, turns) => 10 + (markers * turns) / 1e5 });
  page.setTurns(2);
  expect(page.drawn()).toEqual(['own', COUNT]);
  page.setTurns(10_000);
  expect(page.drawn()).toEqual(['own', FIRST_MARKERS]);
  await pass();
  expect([page.runner.status.isHeld, page.drawn()[1] < 20_000]).toEqual([true, true]);
  page.runner.drawAll();
  page.setTurns(30_000);
  expect(page.drawn()).toEqual(['own', COUNT]);
});

test('one slow frame does not hold fast code back, and nor does a slow machine', async () => {
  const times = [10, 3000];
  for (const frameMs of [() => times.shift() ?? 10, () => 900])
    expect((await withOwnCode('own', { frameMs })).drawn()).toEqual(['own', COUNT]);
});

test('code whose few markers take very long is stopped', async () => {
  const page = await withOwnCode('own', { frameMs: () => 20_000 });
  expect([page.frames, page.drawn(), page.runner.status.wait]).toEqual([[FIRST_MARKERS], [], 'hung']);
});

test('`settle` waits for the full count', async () => {
  const page = openPage();
  page.arrive('example');
  page.type('own');
  const whenSettled = page.runner.settle().then(page.drawn);
  await pass();
  expect(await whenSettled).toEqual(['own', COUNT]);
});

test.each(['own', 'example'])('after a loss, %s code waits in any tab until Run', async (source) => {
  const page = await withOwnCode(source);
  page.runner.noteLoss();
  const [reloaded, otherTab] = [page.reopen(), openPage({ browser: page.browser })];
  // As My work does for the user's own code.
  otherTab.trust.approve(source);
  otherTab.arrive(source);
  page.type(`${source}, edited`);
  await pass();
  expect([page.drawn(), reloaded.shown, otherTab.shown]).toEqual([[], [], []]);
  expect(reloaded.runner.status.wait).toBe('lost');
  reloaded.runner.run();
  await pass();
  expect([reloaded.drawn(), reloaded.reopen().runner.status.wait]).toEqual([[source, COUNT], undefined]);
});

test('a loss in another scene is not blamed on the code', async () => {
  const page = await withOwnCode('own');
  page.leave();
  page.runner.noteLoss();
  page.arrive('own');
  expect(page.drawn()).toEqual(['own', COUNT]);
});

test.each([
  ['dies', () => {}],
  ['is reloaded', (page) => page.runner.close()],
])('if the tab %s while code hangs, that code and its later edits wait', async (_, end) => {
  const page = await withOwnCode('hangs');
  page.type('hangs and is broken');
  await pass();
  end(page);
  const reloaded = page.reopen();
  expect(reloaded.runner.status.wait).toBe('unread');
  reloaded.arrive('hangs');
  await pass();
  expect([reloaded.shown, reloaded.runner.status.wait]).toEqual([[], 'unfinished']);
});

test('a reload in the middle of a trial that is going well needs no Run', async () => {
  const page = openPage();
  page.arrive('example');
  page.type('own');
  await pass(260);
  expect(page.drawn()).toEqual(['own', FIRST_MARKERS]);
  page.runner.close();
  expect(page.reopen().runner.status.wait).toBeUndefined();
});

test("a script's code runs in full, unasked", async () => {
  const page = openPage();
  page.arrive('scripted', 'script');
  await pass();
  expect([page.drawn(), page.frames]).toEqual([['scripted', COUNT], [COUNT]]);
});

test('a hundred edits leave one version in storage', async () => {
  const page = await withOwnCode('own');
  for (let i = 0; i < 100; i++) {
    page.type(`own ${i}`);
    await pass(1000);
  }
  const stored = [page.tab.getItem('midge approved code'), page.browser.getItem('midge stopped code')];
  expect(stored).toEqual(['["own 99"]', '[]']);
});

test('without storage, the rules hold for as long as the page lasts', async () => {
  const refuse = () => {
    throw new Error('blocked');
  };
  const blocked = { getItem: refuse, setItem: refuse };
  const page = await withOwnCode('own', { tab: blocked, browser: blocked });
  expect(page.drawn()).toEqual(['own', COUNT]);
  page.runner.noteLoss();
  expect([page.runner.status.wait, page.reopen().runner.status.wait]).toEqual(['lost', 'unread']);
});

test('whatever the user does but press Run, code from outside is never drawn', async () => {
  const actions = {
    link: (page, i) => page.arrive(`outside ${i}`),
    example: (page) => page.arrive('example'),
    type: (page, i) => page.type(`${page.source} ${i}`),
    undo: (page, i, texts) => page.arrive(texts[i % texts.length]),
    leaveAndReturn(page) {
      page.leave();
      page.arrive(page.source);
    },
    count: (page, i) => page.setCount(10 ** (i % 7)),
    slider: (page, i) => page.setTurns(i),
    drawAll: (page) => page.runner.drawAll(),
    lose: (page) => page.runner.noteLoss(),
    reload: (page) => page.reopen(),
  };
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(actions)),
    fc.nat(50),
    fc.constantFrom(0, 3, 260, 2000),
  );
  let ownDrawn = 0;
  const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: 'max' }), async (steps) => {
    const pages = [openPage()];
    const texts = ['example'];
    pages[0].arrive('example');
    for (const [name, i, ms] of steps) {
      const next = actions[name](pages.at(-1), i, texts);
      if (next) pages.push(next);
      texts.push(pages.at(-1).source);
      await pass(ms);
    }
    await pass();
    const shown = pages.flatMap((page) => page.shown);
    expect(shown.filter((source) => source.includes('outside'))).toEqual([]);
    ownDrawn += shown.filter((source) => source !== 'example').length;
  });
  await fc.assert(property, { seed: 18, numRuns: 300 });
  expect(ownDrawn).toBeGreaterThan(100);
});
