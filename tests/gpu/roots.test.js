import { expect, onTestFinished, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { createData, createEngine, parseTracks } from '../../src/index.ts';
import { createPanel } from '../../src/panel/index.ts';
import { pileLayer, sceneWith } from '../support/pictures.js';
import { frames, makeElement, NO_BLOOM } from './harness.js';

function makeFrame() {
  const frame = makeElement().appendChild(document.createElement('iframe'));
  // Typing scrolls a field into view, which must not move the picture out of it.
  frame.height = 900;
  return frame.contentWindow;
}

const ROOTS = {
  'an open shadow root': () => makeElement().attachShadow({ mode: 'open' }),
  'a closed shadow root': () => makeElement().attachShadow({ mode: 'closed' }),
  "an iframe's document": () => makeFrame().document.body,
};

async function startIn(root, backend) {
  const view = root.appendChild(document.createElement('div'));
  view.style.cssText = 'width:32px;height:16px';
  const engine = await createEngine(view, {
    scene: sceneWith({ layers: [pileLayer(9)] }),
    backend,
    ...NO_BLOOM,
  });
  onTestFinished(() => engine.dispose());
  return { engine, view };
}

function addPanel(engine, container) {
  const { pane, dispose } = createPanel(engine, { container });
  onTestFinished(dispose);
  return pane;
}

/** Unstyled, a folder's title is a plain inline button. */
const isStyled = ({ element }) => getComputedStyle(element.querySelector('.tp-fldv_b')).display === 'block';

test.each([
  ['an open shadow root', 'webgl2'],
  ['a closed shadow root', 'webgpu'],
  ["an iframe's document", 'webgl2'],
  ["an iframe's document", 'webgpu'],
])('an engine and its panel work in %s, on %s', async (place, backend) => {
  const root = ROOTS[place]();
  const { engine, view } = await startIn(root, backend);
  const pane = addPanel(engine, root.appendChild(document.createElement('div')));
  expect(isStyled(pane)).toBe(true);

  const time = pane.element.querySelector('[name=time]');
  time.focus({ preventScroll: true });
  time.select();
  const selected = time.value;
  await expect.poll(() => engine.time - Number(selected)).toBeGreaterThan(0.3);
  view.style.width = '48px';
  await expect.poll(() => engine.canvas.width).toBe(48);
  expect(time.value).toBe(selected);
  await userEvent.keyboard('123');
  // A click on the view ends the typing.
  const box = view.firstChild;
  box.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
  await expect.poll(() => engine.time).toBe(123);

  box.focus();
  await userEvent.keyboard('{ArrowLeft}');
  box.dispatchEvent(new WheelEvent('wheel', { deltaY: 100, ctrlKey: true }));
  expect([engine.orbit.yaw !== 0, engine.orbit.zoom < 1]).toEqual([true, true]);
  expect((await createImageBitmap(await engine.export('png'))).width).toBe(48);

  engine.play();
  view.style.marginTop = '5000px';
  await expect.poll(() => engine.viewport.isVisible).toBe(false);
  view.style.marginTop = '';
  view.scrollIntoView();
  const before = engine.stats.frames;
  await expect.poll(() => engine.stats.frames).toBeGreaterThan(before + 1);
});

test('a panel has its styles as soon as it is attached or moved, and so have its plugins', async () => {
  const { engine } = await startIn(makeElement(), 'webgl2');
  await engine.setLook({ palette: ['red', 'blue'] });
  const container = document.createElement('div');
  const pane = addPanel(engine, container);
  pane.registerPlugin({ id: 'mine', css: '.tp-rotv { letter-spacing: 3px }', plugins: [] });
  let root;
  for (const makeRoot of Object.values(ROOTS).toReversed()) {
    root = makeRoot();
    root.append(container);
    expect([isStyled(pane), getComputedStyle(pane.element).letterSpacing]).toEqual([true, '3px']);
  }
  expect(document.querySelector('style[data-tp-style]')).toBe(null);

  // The focus stays in the list when its button goes.
  const remove = container.querySelector('[aria-label="Remove colour 2"]');
  remove.focus();
  remove.click();
  await expect.poll(() => engine.look.palette).toEqual(['red']);
  await frames(1);
  expect(root.activeElement?.ariaLabel).toContain('Colour 1');
});

test('arrays and signals that were made in an iframe are taken', async () => {
  const frame = makeFrame();
  expect(createData(new frame.Float32Array(8)).length).toBe(2);
  const { buffer } = new frame.TextEncoder().encode('id,time,x,y\na,0,0,0\na,1,1,1');
  expect((await parseTracks(buffer, { signal: new frame.AbortController().signal })).ids).toEqual(['a']);
});

test('a tag frees its engine when the iframe that it is in goes, and not when one that it has left does', async () => {
  await import('../../src/element/index.ts');
  const [left, last] = [makeFrame(), makeFrame()];
  const tag = document.createElement('midge-view');
  for (const [name, value] of Object.entries({ count: '1', t: '0', style: 'width:32px' }))
    tag.setAttribute(name, value);
  const engine = await left.document.body.appendChild(tag).ready;
  onTestFinished(() => engine.dispose());

  last.document.body.append(tag);
  left.frameElement.remove();
  expect(await tag.ready).toBe(engine);
  expect(engine.disposed.aborted).toBe(false);
  last.frameElement.remove();
  expect(engine.disposed.aborted).toBe(true);
});

test('an engine is disposed when the iframe that it is in goes', async () => {
  const frame = makeFrame();
  const { engine } = await startIn(frame.document.body, 'webgpu');
  await expect.poll(() => engine.stats.frames).toBeGreaterThan(0);
  frame.frameElement.remove();
  expect(engine.disposed.aborted).toBe(true);
  // Any observer that is left would now fill the console with errors.
  await frames(3);
});
