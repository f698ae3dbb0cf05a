import first from '../../../wgsl/scenes/code/first.wgsl?raw';
import flower from '../../../wgsl/scenes/code/flower.wgsl?raw';
import galaxy from '../../../wgsl/scenes/code/galaxy.wgsl?raw';
import hopf from '../../../wgsl/scenes/code/hopf.wgsl?raw';
import jellyfish from '../../../wgsl/scenes/code/jellyfish.wgsl?raw';
import waves from '../../../wgsl/scenes/code/waves.wgsl?raw';

export type Example = {
  readonly source: string;
  readonly uniforms: string;
  readonly count: number;
  readonly size: number;
  readonly trail: number;
  readonly radius: number;
};

const USUAL = { uniforms: '', count: 500_000, size: 1.5, trail: 0, radius: 1 };

export const EXAMPLES = {
  flower: { ...USUAL, source: flower },
  'first steps': { ...USUAL, source: first, count: 100_000, size: 2 },
  jellyfish: { ...USUAL, source: jellyfish },
  galaxy: { ...USUAL, source: galaxy, radius: 1.15 },
  'Hopf fibration': { ...USUAL, source: hopf, radius: 1.15 },
  waves: { ...USUAL, source: waves, radius: 1.15 },
} satisfies Record<string, Example>;

export const DEFAULT_EXAMPLE: Example = EXAMPLES.flower;
