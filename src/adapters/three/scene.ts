import outsideDepth from '../../../wgsl/render/outside_depth.wgsl?DEPTH_ONLY&draw';
import { defaultValues, type Values } from '../../model/params.ts';
import type { Draw, Layer } from '../../model/picture.ts';
import { applyChanges, describePicture, type Scene } from '../../model/scene.ts';

const OUTSIDE_DEPTH: Draw = { shader: outsideDepth, surface: 'opaque', items: 2, vertices: 3 };

/** The same scene, but its first draw is another renderer's depth. */
export function behindOutsideDepth(scene: Scene): Scene {
  // What is no scene is left for the renderer to refuse.
  if (typeof scene?.describe !== 'function') return scene;
  return {
    ...scene,
    describe(params) {
      const picture = describePicture(scene, params);
      const layers = picture.layers?.map((layer) => ({ ...layer, draws: testingDepth(layer) }));
      return { ...picture, draws: [OUTSIDE_DEPTH, ...testingDepth(picture)], layers };
    },
  };
}

/** Sprites blend just as translucent triangles do, but ignore depth. */
function testingDepth({ draws = [] }: Layer): Draw[] {
  return draws.map((draw) => (draw.surface === 'sprite' ? { ...draw, surface: 'translucent' } : draw));
}

/** Does a scene's slow work for a change in short tasks, if it has any. Without `base` the change is to its defaults. */
export function prepareChange(
  scene: Scene,
  base: Values | undefined,
  changes: unknown,
): Promise<unknown> | undefined {
  return scene?.prepare?.(applyChanges(scene, base ?? defaultValues(scene.params), changes));
}
