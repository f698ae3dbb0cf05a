import { CLOUD, number, object, text, type Values } from '../../index.ts';
import { DEFAULT_EXAMPLE } from './examples.ts';
import type { Running } from './program.ts';

export const params = {
  source: text({
    default: DEFAULT_EXAMPLE.source,
    label: 'Code',
    hint: 'WGSL with a function named position',
  }),
  uniforms: text({ default: '', label: 'Uniforms', hint: 'The settings that differ from their defaults' }),
  count: { ...CLOUD.count, default: DEFAULT_EXAMPLE.count },
  size: { ...CLOUD.size, default: DEFAULT_EXAMPLE.size },
  trail: CLOUD.trail,
  radius: number({
    default: 1,
    min: 0.001,
    max: 10_000,
    slider: 'log',
    sliderRange: { min: 0.1, max: 100 },
    label: 'Radius',
    hint: 'How far from the origin your markers reach. The camera frames that much',
  }),
  running: object<Running>(),
};

export type Params = Values<typeof params>;
