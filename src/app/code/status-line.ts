import { ShaderError } from '../../compiler/shader-error.ts';
import { errorMessage } from '../../gpu/errors.ts';
import { formatNumber } from '../../model/params.ts';
import { button, element } from '../../panel/dom.ts';
import type { Runner, Status } from './runner.ts';
import type { TextEditor } from './text-editor.ts';

/** Says what is drawn or what is wrong, and marks a mistake in the editor. */
export function createStatusLine(runner: Runner, editor: TextEditor): HTMLElement {
  let marked: ShaderError | undefined;
  let said = '';
  const words = element('p', { role: 'status' });
  const goTo = button('Go to line', () => marked && editor.goTo(marked));
  const drawAll = button('Draw all', () => runner.drawAll());
  const line = element('div', { className: 'status' }, words, goTo, drawAll);
  const refresh = (): void => {
    const { status } = runner;
    const placed = findPlace(status.mistake);
    if (placed !== marked) editor.mark(placed);
    marked = placed;
    const text = describe(status);
    // A screen reader speaks each change.
    if (text !== said) words.replaceChildren(...withCodeSpans(text));
    said = text;
    line.classList.toggle('mistaken', status.mistake !== undefined);
    line.ariaBusy = String(status.isCompiling);
    goTo.hidden = !placed;
    drawAll.hidden = !status.isHeld;
  };
  runner.on('status', refresh);
  refresh();
  return line;
}

/** The compiler quotes code in backticks. */
function withCodeSpans(text: string): (string | HTMLElement)[] {
  return text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? element('code', {}, part) : part));
}

/** A back end's refusal has the compiler's error among its causes. */
function findPlace(error: unknown): ShaderError | undefined {
  if (error instanceof ShaderError) return error;
  return error instanceof Error ? findPlace(error.cause) : undefined;
}

function describe({ mistake, wait, markers, count, isHeld }: Status): string {
  if (mistake !== undefined) {
    const placed = findPlace(mistake);
    return placed ? `Line ${placed.line}: ${placed.problem}` : errorMessage(mistake);
  }
  if (wait) return 'Waiting for Run.';
  if (markers === 0) return 'Compiling.';
  if (markers === count) return `Drawing ${formatNumber(count)} ${count === 1 ? 'marker' : 'markers'}.`;
  return isHeld
    ? `This code is slow, so it is held at ${formatNumber(markers)} of ${formatNumber(count)} markers.`
    : 'Trying it with a few markers first.';
}
