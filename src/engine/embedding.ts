import { checkValue, choice, number, toggle } from '../model/params.ts';

/** How the engine sits in a page. */
export interface EmbeddingOptions {
  /** `polite`, the default, leaves scrolling to the page. `full` takes the wheel and every touch. */
  readonly controls?: 'polite' | 'full' | 'none';
  readonly maxFps?: number;
  readonly maxPixelRatio?: number;
  /** Whether it plays in fewer pixels where they are what holds the frame rate down. */
  readonly adaptiveResolution?: boolean;
}

export type Embedding = Required<EmbeddingOptions>;

const CONTROLS = choice(['polite', 'full', 'none'], { default: 'polite' });
const MAX_FPS = number({ default: 1000, min: 0.1, max: 1000 });
const MAX_PIXEL_RATIO = number({ default: 16, min: 0.1, max: 16 });
export const ADAPTIVE_RESOLUTION = toggle({ default: false });

export function checkEmbedding(options: EmbeddingOptions): Embedding {
  const { controls, maxFps, maxPixelRatio, adaptiveResolution } = options;
  return {
    controls: checkValue('controls', CONTROLS, controls ?? CONTROLS.default),
    maxFps: checkValue('maxFps', MAX_FPS, maxFps ?? MAX_FPS.default),
    maxPixelRatio: checkValue('maxPixelRatio', MAX_PIXEL_RATIO, maxPixelRatio ?? MAX_PIXEL_RATIO.default),
    adaptiveResolution: checkValue(
      'adaptiveResolution',
      ADAPTIVE_RESOLUTION,
      adaptiveResolution ?? ADAPTIVE_RESOLUTION.default,
    ),
  };
}
