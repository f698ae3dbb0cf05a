const SMALLEST_SIZE = 20;

export interface TextStyle {
  readonly size: number;
  readonly colour: string | CanvasGradient;
  readonly weight?: number;
  readonly align?: CanvasTextAlign;
  /** Between letters, in pixels. */
  readonly spacing?: number;
}

/** Sets text on a canvas, within a width. `y` is the baseline. */
export class Pen {
  constructor(readonly context: CanvasRenderingContext2D) {}

  /** One line. It shrinks to fit while it can still be read, and is then cut short. Returns its width. */
  line(text: string, x: number, y: number, width: number, style: TextStyle): number {
    const { context } = this;
    this.use(style);
    for (let size = style.size - 1; size >= SMALLEST_SIZE && this.measure(text) > width; size--)
      this.use({ ...style, size });
    const letters = [...text];
    let shown = text;
    while (this.measure(shown) > width && letters.pop()) shown = `${letters.join('')}…`;
    context.fillText(shown, x, y);
    return this.measure(shown);
  }

  /** Breaks lines between words. Returns the baseline of the last. */
  paragraph(text: string, x: number, y: number, width: number, style: TextStyle): number {
    this.use(style);
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.measure(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    const baselines = lines.map((_, i) => y + 1.4 * style.size * i);
    for (const [i, line] of lines.entries()) this.line(line, x, baselines[i], width, style);
    return baselines[lines.length - 1];
  }

  box(x: number, y: number, width: number, height: number, radius: number, fill: TextStyle['colour']): void {
    const { context } = this;
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  /** From left to right, through colours at even steps. */
  gradient(left: number, right: number, colours: readonly string[]): CanvasGradient {
    const gradient = this.context.createLinearGradient(left, 0, right, 0);
    for (const [i, colour] of colours.entries()) gradient.addColorStop(i / (colours.length - 1), colour);
    return gradient;
  }

  private use({ size, colour, weight = 400, align = 'left', spacing = 0 }: TextStyle): void {
    Object.assign(this.context, {
      font: `${weight} ${size}px system-ui, sans-serif`,
      fillStyle: colour,
      textAlign: align,
      letterSpacing: `${spacing}px`,
    });
  }

  private measure(text: string): number {
    return this.context.measureText(text).width;
  }
}
