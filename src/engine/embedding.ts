import { checkValue, choice, number, quote } from '../model/params.ts';

/** How the engine sits in a page. */
export interface EmbeddingOptions {
  /** A CSS colour, or `transparent`. The default is a night sky. */
  readonly background?: string;
  /** `polite`, the default, leaves scrolling to the page. `full` takes the wheel and every touch. */
  readonly controls?: 'polite' | 'full' | 'none';
  readonly maxFps?: number;
  readonly maxPixelRatio?: number;
}

export interface Embedding extends Required<Omit<EmbeddingOptions, 'background'>> {
  /** Premultiplied, from 0 to 1. */
  readonly background?: readonly number[];
}

const CONTROLS = choice(['polite', 'full', 'none'], { default: 'polite' });
const MAX_FPS = number({ default: 1000, min: 0.1, max: 1000 });
const MAX_PIXEL_RATIO = number({ default: 16, min: 0.1, max: 16 });

export function checkEmbedding({ background, controls, maxFps, maxPixelRatio }: EmbeddingOptions): Embedding {
  return {
    background: background === undefined ? undefined : resolveColour(background),
    controls: checkValue('controls', CONTROLS, controls ?? CONTROLS.default),
    maxFps: checkValue('maxFps', MAX_FPS, maxFps ?? MAX_FPS.default),
    maxPixelRatio: checkValue('maxPixelRatio', MAX_PIXEL_RATIO, maxPixelRatio ?? MAX_PIXEL_RATIO.default),
  };
}

function resolveColour(css: string): number[] {
  // A canvas cannot resolve what depends on an element.
  if (!CSS.supports('color', css) || /var\(|currentcolor|inherit/i.test(css)) {
    throw new RangeError(`background must be a CSS colour or transparent, not ${quote(css)}.`);
  }
  const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
  return [red * alpha, green * alpha, blue * alpha, alpha];
}
