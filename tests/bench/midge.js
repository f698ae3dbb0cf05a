import { DEFAULT_LOOK } from '../../src/model/look.ts';
import { homeOrbit } from '../../src/model/scene.ts';
import { Compositor } from '../../src/render/compositor.ts';
import { createFrame } from '../../src/render/frame.ts';
import { describeContent } from '../../src/render/state.ts';

/** Midge's compositor, doing what `renderAt` does. It can go from one picture to another with no time counted. */
export async function openMidge(backend, { width, height }) {
  const compositor = await Compositor.on(backend);
  const size = { width, height, pixelRatio: 1 };
  return {
    backend,
    /** Builds the scene's geometry and waits for it, but draws nothing. */
    async build(scene, params) {
      await compositor.prepare({ picture: describeContent(scene, params).picture, size, look: DEFAULT_LOOK });
      await compositor.pacer.submit();
    },
    /** `alter` may change the picture, and `look` the look. */
    contender(name, scene, params, { alter = (picture) => picture, look: changes } = {}) {
      const look = { ...DEFAULT_LOOK, ...changes };
      const picture = alter(describeContent(scene, params).picture);
      const frameAt = (time) => createFrame({ picture, orbit: homeOrbit(scene, params), look }, size, time);
      const prepare = () => compositor.prepare({ picture, size, look });
      return {
        name,
        count: params.count,
        view: frameAt(0).camera,
        frameAt,
        prepare,
        frame: (time) => compositor.drawAndWait(frameAt(time)),
        async countHits() {
          await prepare();
          const hits = await compositor.countHits(frameAt(10));
          return hits.reduce((sum, count) => sum + count, 0);
        },
      };
    },
  };
}
