import type { Context2D, OverlayColours } from '../index.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface TextStyle {
  readonly size?: number;
  readonly isBold?: boolean;
  readonly align?: 'left' | 'center' | 'right';
  readonly opacity?: number;
  /** On a plate it needs no outline. */
  readonly isOnPlate?: boolean;
}

/** From the picture's edge. */
export const MARGIN = 12;
/** No more characters than this fit anywhere, and a label can be of any length. */
const LONGEST_TEXT = 80;

/** Draws text and lines that can be read over any picture. */
export class Pen {
  constructor(
    readonly context: Context2D,
    readonly colours: OverlayColours,
  ) {}

  measure(text: string, { size = 12, isBold }: TextStyle = {}): number {
    this.context.font = `${isBold ? 600 : 400} ${size}px system-ui, sans-serif`;
    return this.context.measureText(text).width;
  }

  /** Cut short with an ellipsis, if it is wider than `width`. */
  fit(text: string, width: number, style?: TextStyle): string {
    if (text.length <= LONGEST_TEXT && this.measure(text, style) <= width) return text;
    const letters = [...text.slice(0, LONGEST_TEXT)];
    do letters.pop();
    while (letters.length > 1 && this.measure(`${letters.join('')}…`, style) > width);
    return `${letters.join('')}…`;
  }

  /** `y` is the middle of the line. Returns the box that it takes. */
  write(text: string, x: number, y: number, style: TextStyle = {}): Box {
    const { context, colours } = this;
    const { size = 12, align = 'left', opacity = 1 } = style;
    const width = this.measure(text, style);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[align];
    Object.assign(context, {
      textBaseline: 'middle',
      textAlign: 'left',
      direction: 'ltr',
      lineJoin: 'round',
    });
    Object.assign(context, { strokeStyle: colours.paper, lineWidth: 3, globalAlpha: 0.7 * opacity });
    if (!style.isOnPlate) context.strokeText(text, left, y);
    Object.assign(context, { fillStyle: colours.text, globalAlpha: opacity });
    context.fillText(text, left, y);
    context.globalAlpha = 1;
    return { x: left, y: y - 0.6 * size, width, height: 1.2 * size };
  }

  stroke(path: Path2D, lineWidth = 1.25): void {
    const { context, colours } = this;
    Object.assign(context, { strokeStyle: colours.paper, lineWidth: lineWidth + 2, globalAlpha: 0.7 });
    context.stroke(path);
    Object.assign(context, { strokeStyle: colours.text, lineWidth, globalAlpha: 1 });
    context.stroke(path);
  }

  fill({ x, y, width, height }: Box, radius: number, fillStyle: string | CanvasGradient, opacity = 1): void {
    const { context } = this;
    Object.assign(context, { fillStyle, globalAlpha: opacity });
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
    context.globalAlpha = 1;
  }
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
