// What the lab's overlay paints with, besides text.
import type { Pen } from '../../pen.ts';

export type Pixel = readonly [x: number, y: number];

export function polyline(
  { context }: Pen,
  pixels: readonly Pixel[],
  colour: string,
  width: number,
  opacity = 1,
): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity });
  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });
  context.beginPath();
  for (const [x, y] of pixels) context.lineTo(x, y);
  context.stroke();
  context.globalAlpha = 1;
}

export function disc(pen: Pen, [x, y]: Pixel, radius: number, colour: string): void {
  pen.fill({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, radius, colour);
}
