import { defaultValues } from '../../src/model/params.ts';
import { applyChanges, homeOrbit } from '../../src/model/scene.ts';
import { Compositor } from '../../src/render/compositor.ts';
import { createFrame } from '../../src/render/frame.ts';

const describePicture = (scene, params) =>
  scene.describe(applyChanges(scene, defaultValues(scene.params), params));

/** Midge's renderer, doing what `engine.renderAt` does. With no canvas it draws to a texture. */
export async function openMidge(backend, { width, height, hasCanvas }) {
  const renderer = await Compositor.on(backend);
  const size = { width, height, pixelRatio: 1 };
  const target = hasCanvas ? undefined : backend.createTexture(width, height, 'rgba8unorm');
  const output = target ? 'rgba8unorm' : 'screen';
  return {
    backend,
    /** Builds the scene's geometry and waits for it, but draws nothing. */
    async build(scene, params) {
      await renderer.prepare(describePicture(scene, params), size, output);
      await renderer.pacer.submit();
    },
    /** `alter` may change the picture. */
    contender(name, scene, params, alter = (picture) => picture) {
      const picture = alter(describePicture(scene, params));
      const shotAt = (time) => createFrame(picture, size, homeOrbit(scene, params), time);
      const draw = async (time, hits) => (await renderer.draw(shotAt(time), { target, hits })).finished;
      const prepare = () => renderer.prepare(picture, size, output);
      return {
        name,
        count: params.count,
        view: shotAt(0).camera,
        prepare,
        frame: (time) => draw(time),
        async countHits() {
          const hits = new Uint32Array(width * height);
          await prepare();
          await draw(10, hits);
          return hits.reduce((sum, count) => sum + count, 0);
        },
      };
    },
  };
}
