// The folder `midge` beside this file is a copy of the package's `dist/lib`.
import { compileShader } from './midge/compiler.js';
import { createEngine, defineScene, framing, object } from './midge/element.js';

const [view, editor, message] = document.querySelectorAll('main, textarea, output');

const scene = defineScene({
  name: 'mine',
  params: { shader: object() },
  describe: ({ shader }) => ({
    cloud: shader ? { shader, count: 100_000, size: 2, trail: 0, area: 2 } : undefined,
    rig: framing([1.1, 1.1, 1.1]),
  }),
});
const engine = await createEngine(view, { scene });

let latest;

async function update() {
  // Only the last edit matters.
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  try {
    await engine.set({ shader: await compileShader(editor.value, 'cloud', { signal }) });
    if (!signal.aborted) message.value = 'Running.';
  } catch (error) {
    if (!signal.aborted) message.value = error.line ? `Line ${error.line}: ${error.problem}` : error.message;
  }
}

editor.addEventListener('input', update);
update();
