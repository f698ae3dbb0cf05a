import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchBytes } from '../../src/app/work/path-patch.ts';
import { rejoinTracks, tracksIn } from '../../src/app/work/tracks.ts';
import { takeStep, UndoHistory } from '../../src/app/work/undo.ts';
import {
  freshWork as pendingWork,
  withAppearance,
  withComplete,
  withScene,
} from '../../src/app/work/work.ts';
import { withoutPoint, withPointAfter, withPointAt, withUpAxis } from '../../src/curves/edits.ts';
import { checkPath } from '../../src/curves/path.ts';
import { JobQueue } from '../../src/model/job-queue.ts';

const freshWork = (origin) => withComplete(pendingWork(origin), 'planet', { params: {}, orbit: { yaw: 0 } });
const spiral = (length, hasUps) => {
  const points = Array.from({ length }, (_, i) => [Math.cos(i), i, Math.sin(i)]);
  return checkPath({ points, closed: false, ups: hasUps ? points.toReversed() : undefined });
};
const opened = (work, id, path) => ({ ...work, path: { id, name: id, path, upAxis: 'Y' } });
const edited = (edit) => (work, n) =>
  work.path
    ? {
        ...work,
        path: { ...work.path, path: checkPath(edit(work.path.path, n % work.path.path.points.length, n)) },
      }
    : work;

const CHANGES = {
  open: (work, n) => opened(work, `file ${n}`, spiral(3 + (n % 5), n % 2)),
  clear: (work) => ({ ...work, path: null }),
  move: edited((path, index, n) => withPointAt(path, index, [n, index + 0.5, 0])),
  add: edited(withPointAfter),
  delete: edited((path, index) => (path.points.length > 3 ? withoutPoint(path, index) : path)),
  close: edited((path) => ({ ...path, closed: !path.closed })),
  turn(work) {
    if (!work.path) return work;
    const upAxis = work.path.upAxis === 'Y' ? 'Z' : 'Y';
    return { ...work, path: { ...work.path, upAxis, path: checkPath(withUpAxis(work.path.path, upAxis)) } };
  },
  seed: (work, seed) => withScene(work, 'planet', { params: { ...work.scenes.planet.params, seed } }),
  palette: (work, n) =>
    withAppearance(work, {
      ...work.appearance,
      look: { ...work.appearance.look, palette: ['red', `#${n % 3}00`] },
    }),
  background: (work, n) => withAppearance(work, { ...work.appearance, background: [null, 'white'][n % 2] }),
  speed: (work) => ({ ...work, speed: work.speed + 1 }),
};
const look = (work, yaw) => withScene(work, 'planet', { orbit: { ...work.scenes.planet.orbit, yaw } });

function editing(work = freshWork('start')) {
  const history = new UndoHistory();
  const session = {
    history,
    work,
    change(after, gesture) {
      history.record({ sceneName: 'planet', before: session.work, after, gesture });
      session.work = after;
    },
    travel(direction) {
      const step = history.next(direction);
      if (!step) return undefined;
      session.work = takeStep(session.work, step, direction);
      history.markTaken(step, direction);
      return step;
    },
  };
  return session;
}

test('any gestures, undos and redos give what a list of whole copies would', () => {
  const anyChange = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(999));
  const anyAction = fc.oneof(
    fc.constantFrom('undo', 'redo'),
    fc.array(anyChange, { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 60, size: 'max' }), (actions) => {
      const session = editing();
      let [copies, at] = [[session.work], 0];
      for (const action of actions) {
        if (typeof action === 'string') {
          session.travel(action);
          at = Math.min(Math.max(at + (action === 'undo' ? -1 : 1), 0), copies.length - 1);
          expect(session.work).toEqual(copies[at]);
          continue;
        }
        const [gesture, last] = [{}, session.history.next('undo')];
        for (const [name, n] of action) session.change(CHANGES[name](session.work, n), gesture);
        if (session.history.next('undo') === last) expect(session.work).toEqual(copies[at]);
        else [copies, at] = [[...copies.slice(0, at + 1), session.work], at + 1];
      }
    }),
  );
});

test('camera moves in a row are one step, and keep what can be redone', () => {
  const session = editing();
  session.change(CHANGES.seed(session.work, 5));
  session.travel('undo');
  for (const yaw of [30, 40]) session.change(look(session.work, yaw), {});
  session.travel('redo');
  expect(session.work).toEqual(look(CHANGES.seed(freshWork('start'), 5), 40));
  for (const _ of ['seed', 'camera']) session.travel('undo');
  expect([session.work, session.history.next('undo')]).toEqual([freshWork('start'), undefined]);
});

test('a change that the GPU takes back leaves no step', () => {
  const session = editing();
  const before = session.work;
  session.change(CHANGES.seed(before, 5));
  session.history.amend(before);
  expect(session.history.next('undo')).toBeUndefined();
});

test('an edit of a long path keeps one point each way, and a turn of the up axis none', () => {
  const session = editing(opened(freshWork('start'), 'long', spiral(5000)));
  const kept = ['move', 'add', 'delete', 'close', 'turn'].map((name) => {
    session.change(CHANGES[name](session.work, 2500));
    const step = session.history.next('undo');
    expect(JSON.stringify(step).length).toBeLessThan(5000);
    return (patchBytes(step.undo.patch) + patchBytes(step.redo.patch)) / 24;
  });
  expect(kept).toEqual([2, 1, 1, 0, 0]);
});

test('jobs run in turn, a failure stops no other, and of waiting ones with a key only the last runs', async () => {
  const [queue, ran] = [new JobQueue(), []];
  const job = (name) => async () => ran.push(name) && name;
  const results = await Promise.allSettled([
    queue.run(() => Promise.reject(new Error('refused'))),
    queue.run(job('a'), 'drag'),
    queue.run(job('b'), 'drag'),
    queue.run(job('c')),
    queue.run(job('d'), 'drag'),
  ]);
  expect([ran, results.map(({ value }) => value)]).toEqual([
    ['b', 'c', 'd'],
    [undefined, 'b', 'b', 'c', 'd'],
  ]);
});

test('undo lets go of old tracks past 600 MB, but never of the last ones', () => {
  const history = new UndoHistory();
  let work = freshWork('start');
  // Of 32 bytes a sample. Only their length is looked at.
  const open = (megabytes) => {
    const after = rejoinTracks(work, { times: { length: (megabytes * 1e6) / 32 } });
    history.record({ sceneName: 'tracks', before: work, after });
    work = after;
  };
  for (const megabytes of [100, 200, 300, 250]) open(megabytes);
  expect(history.steps.undo).toHaveLength(4);
  open(700);
  expect(history.steps.undo).toHaveLength(2);
  open(1);
  expect(history.steps.undo).toHaveLength(1);
  expect(tracksIn(takeStep(work, history.next('undo'), 'undo')).times.length).toBe(700e6 / 32);
});
