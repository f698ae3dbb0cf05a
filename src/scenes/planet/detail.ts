import corners from '../../../wgsl/scenes/planet/detail/corners.wgsl?kernel';
import { RIPPLES_SIDE } from '../../../wgsl/scenes/planet/detail/ripples.wgsl?constants';
import ripples from '../../../wgsl/scenes/planet/detail/ripples.wgsl?kernel';
import type { Part } from './part.ts';

const SIZE = { width: RIPPLES_SIDE, height: RIPPLES_SIDE };

/** For detail.wgsl. */
export const detailInputs: Part = {
  tables: { rippleCorners: { ...SIZE, shader: corners, tables: { ripples: { ...SIZE, shader: ripples } } } },
};
