import type { StressRequest } from '../../links/link.ts';
import { parseValue } from '../../model/parse-value.ts';
import { button, element } from '../../panel/dom.ts';
import { TARGET_FPS } from '../../stress/options.ts';
import { formatDuration } from '../../stress/words.ts';

const SOAKS = [0, 60, 300, 600, 1800, 3600];

/** The options of a run. Enter starts one. */
export class RunForm {
  private readonly fps = element('input', {
    name: 'targetFps',
    inputMode: 'decimal',
    size: 3,
    autocomplete: 'off',
  });
  private readonly soak = element('select', { name: 'soak' });
  readonly startButton = element('button', { type: 'submit', className: 'primary' });
  readonly element: HTMLFormElement;

  /** `start` is given a function that reads the form, and throws if a value is bad. */
  constructor(start: (read: () => StressRequest) => void) {
    const submit = (compares: boolean): void =>
      start(() => ({
        targetFps: parseValue('Target fps', TARGET_FPS, this.fps.value),
        soak: Number(this.soak.value),
        compares,
      }));
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      submit(false);
    };
    this.element = element(
      'form',
      { onsubmit },
      element('label', {}, 'Target fps', this.fps),
      element('label', {}, 'Soak', this.soak),
      this.startButton,
      button('Compare WebGPU and WebGL2', () => submit(true)),
    );
    this.fill({ targetFps: TARGET_FPS.default, soak: 0 });
  }

  fill({ targetFps, soak }: Omit<StressRequest, 'compares'>): void {
    this.fps.value = String(targetFps);
    const choices = [...new Set([...SOAKS, soak])].sort((a, b) => a - b);
    this.soak.replaceChildren(
      ...choices.map((seconds) => new Option(seconds ? formatDuration(seconds) : 'None', String(seconds))),
    );
    this.soak.value = String(soak);
  }
}
