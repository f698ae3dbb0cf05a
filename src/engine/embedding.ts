import { mapValues } from '../model/map-values.ts';
import { checkValue, choice, number, type Param, toggle } from '../model/params.ts';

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

export const ADAPTIVE_RESOLUTION = toggle({ default: false });

export const EMBEDDING = {
  controls: choice(['polite', 'full', 'none'], { default: 'polite' }),
  maxFps: number({ default: 1000, min: 0.1, max: 1000 }),
  maxPixelRatio: number({ default: 16, min: 0.1, max: 16 }),
  adaptiveResolution: ADAPTIVE_RESOLUTION,
};

export function checkEmbedding(options: EmbeddingOptions): Embedding {
  return mapValues(EMBEDDING, (param: Param, name) =>
    checkValue(name, param, options[name as keyof Embedding] ?? param.default),
  ) as Embedding;
}
