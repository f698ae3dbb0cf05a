import pixels from '../../wgsl/render/pixels.wgsl?reader';
import type { ExportSource } from '../io/export/source.ts';
import { viewHeight } from '../model/camera.ts';
import type { Orbit } from '../model/orbit.ts';
import type { Compositor } from './compositor.ts';
import { createFrame, type Frame } from './frame.ts';
import { readRecords } from './readback.ts';

/** `screen` is the frame that the renderer is prepared for, and is prepared for again afterwards. */
export function createExportSource(
  renderer: Compositor,
  screen: Frame,
  orbit: Orbit,
  about: Pick<ExportSource, 'sceneName' | 'speed'>,
): ExportSource {
  const { backend } = renderer;
  const { picture, time, background } = screen;
  const pixelsPerUnit = ({ size, camera }: Frame): number => size.height / viewHeight(camera);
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
        pixelsPerUnit(createFrame(picture, { width, height, pixelRatio: 1 }, orbit, time)) /
        pixelsPerUnit(screen);
      const size = {
        width,
        height,
        pixelRatio: screen.size.height > 1 ? screen.size.pixelRatio * growth : 1,
      };
      const target = backend.createTexture(width, height, 'rgba8unorm');
      try {
        await renderer.prepare(picture, size, 'rgba8unorm');
        return await work(async (at, watch) => {
          await (
            await renderer.draw({ ...createFrame(picture, size, orbit, at), background }, { target, watch })
          ).finished;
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
