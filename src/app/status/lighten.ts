import { withinLimits } from '../../model/limits.ts';
import { meets, type Values } from '../../model/params.ts';
import type { Scene } from '../../model/scene.ts';

/** A frame of the planet at the level `auto` costs about as much as one at this level. */
const AUTO_LEVEL = 8;

/** The parameters that a frame's cost follows, and the value at which each costs `factor` times less. */
const LOADS: Record<string, (value: number, factor: number) => number> = {
  count: (count, factor) => Math.ceil(Number((count / factor).toPrecision(2))),
  fish: (fish, factor) => Math.floor(Number((fish / factor).toPrecision(2))),
  level: (level, factor) => level - Math.ceil(Math.log2(factor) / 2),
  segments: (segments, factor) => Math.floor(segments / Math.sqrt(factor)),
};

/** The changes that make a frame about `factor` times cheaper. What the user has raised goes down first. */
export function lighterLoad(scene: Scene, params: Values, factor: number): Values {
  const loads = Object.keys(LOADS).filter(
    (name) => name in scene.params && meets(params, scene.params[name].when),
  );
  const raised = loads.filter((name) => Number(params[name]) > Number(scene.params[name].default));
  const lowered = (raised.length > 0 ? raised : loads).map((name) => [
    name,
    LOADS[name](params[name] === 'auto' ? AUTO_LEVEL : Number(params[name]), factor),
  ]);
  return withinLimits(scene, params, Object.fromEntries(lowered));
}
