import pixels from '../../../wgsl/render/pixels.wgsl?reader';
import { viewHeight } from '../../engine/camera.ts';
import type { Studio } from '../../engine/export.ts';
import type { Orbit } from '../../engine/orbit.ts';
import { readRecords } from '../../engine/render/records.ts';
import type { Renderer } from '../../engine/render/renderer.ts';
import { type Shot, shotOf } from '../../engine/render/shot.ts';

/** `screen` is the shot that the renderer is prepared for, and is prepared for again afterwards. */
export function studioOn(
  renderer: Renderer,
  screen: Shot,
  orbit: Orbit,
  about: Pick<Studio, 'sceneName' | 'speed'>,
): Studio {
  const { backend } = renderer;
  const { picture, time, background } = screen;
  const pixelsPerUnit = ({ size, camera }: Shot): number => size.height / viewHeight(camera);
  return {
    ...about,
    picture,
    time,
    screen: screen.size,
    longestSide: backend.maxTextureSize,
    read: (reader) => renderer.read(screen, reader, {}),
    async atSize(width, height, work) {
      // Markers and lines are as big against the scene as on the screen.
      const growth =
        pixelsPerUnit(shotOf(picture, { width, height, pixelRatio: 1 }, orbit, time)) / pixelsPerUnit(screen);
      const size = {
        width,
        height,
        pixelRatio: screen.size.height > 1 ? screen.size.pixelRatio * growth : 1,
      };
      const target = backend.createTexture(width, height, 'rgba8unorm');
      try {
        await renderer.prepare(picture, size, 'rgba8unorm');
        return await work(async (at, watch) => {
          await (await renderer.draw({ ...shotOf(picture, size, orbit, at), background }, { target, watch }))
            .finished;
          const reader = { shader: pixels, records: Math.ceil((width * height) / 4), components: 4 } as const;
          const { buffer } = await readRecords(backend, reader, { picture: target }, {});
          return new ImageData(
            new Uint8ClampedArray(buffer as ArrayBuffer, 0, 4 * width * height),
            width,
            height,
          );
        });
      } finally {
        target.dispose();
        await renderer.prepare(picture, screen.size, 'screen');
      }
    },
  };
}
