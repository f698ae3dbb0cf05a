import { cameraFor, ORBIT } from '../../src/engine/camera.ts';
import { defaultsOf } from '../../src/engine/params.ts';
import { Renderer } from '../../src/engine/render/renderer.ts';
import { applyChanges } from '../../src/engine/scene.ts';

/** Midge's renderer, doing what `engine.renderAt` does. With no canvas it draws to a texture. */
export async function openMidge(backend, { width, height, hasCanvas }) {
  const renderer = await Renderer.on(backend);
  const size = { width, height, pixelRatio: 1 };
  const target = hasCanvas ? undefined : backend.createTexture(width, height, 'rgba8unorm');
  return {
    backend,
    /** `alter` may change the picture. */
    contender(name, scene, params, alter = (picture) => picture) {
      const picture = alter(scene.describe(applyChanges(scene, defaultsOf(scene.params), params)));
      const camera = cameraFor(defaultsOf(ORBIT), picture.bounds, width / height);
      const draw = async (time, hits) =>
        (await renderer.draw({ picture, size, camera, time }, { target, hits })).finished;
      const prepare = () => renderer.prepare(picture, size, target ? 'rgba8unorm' : 'screen');
      return {
        name,
        count: params.count,
        view: camera,
        prepare,
        frame: draw,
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
