import showBackdrop from '../../wgsl/render/show_backdrop.wgsl?pass';
import bloomOnSolids from '../../wgsl/render/show_both.wgsl?BLOOM&pass';
import inkOnSolids from '../../wgsl/render/show_both.wgsl?INK&pass';
import lightOnSolids from '../../wgsl/render/show_both.wgsl?pass';
import bloom from '../../wgsl/render/show_glow.wgsl?BLOOM&pass';
import ink from '../../wgsl/render/show_glow.wgsl?INK&pass';
import light from '../../wgsl/render/show_glow.wgsl?pass';
import showSolids from '../../wgsl/render/show_solids.wgsl?pass';
import type { Shader } from '../gpu/shader.ts';
import type { Style } from './sampling.ts';

/** The last pass, which puts together what a picture has. */
export function chooseFinish(hasClouds: boolean, hasSolids: boolean, { isInk, hasBloom }: Style): Shader {
  if (!hasClouds) return hasSolids ? showSolids : showBackdrop;
  if (isInk) return hasSolids ? inkOnSolids : ink;
  if (hasBloom) return hasSolids ? bloomOnSolids : bloom;
  return hasSolids ? lightOnSolids : light;
}
