import { openBackend } from '../../src/gpu/open.ts';
import { chooseSuites, runSuites } from './suites.js';

// Off the page, so that neither side pays for the browser's compositor.
const canvas = () => document.createElement('canvas');

async function loadDeck() {
  const textContent = await window.readDeckBundle();
  document.head.append(Object.assign(document.createElement('script'), { textContent }));
  return window.deck;
}

window.runBench = (options) =>
  runSuites(
    {
      kinds: ['webgpu', 'webgl2'],
      canvas,
      openBackend: (kind) => openBackend(kind, { createCanvas: canvas }),
      loadDeck,
      startWatchingMemory: window.startWatchingMemory,
      stopWatchingMemory: window.stopWatchingMemory,
      print: window.printLine,
    },
    options,
  );

window.listSuites = (only) => chooseSuites(['webgpu', 'webgl2'], only).map(({ name, kind }) => [name, kind]);
