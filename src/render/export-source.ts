import { mat4n } from 'wgpu-matrix';
import pixels from '../../wgsl/render/pixels.wgsl?reader';
import type { Shader } from '../gpu/shader.ts';
import type { DrawPixels, ExportSource, ShaderRunner } from '../io/export/source.ts';
import { checkPicture } from '../model/check-picture.ts';
import { DEFAULT_LOOK, usesInk } from '../model/look.ts';
import type { Picture } from '../model/picture.ts';
import type { OwnInputs } from '../model/readers.ts';
import type { Compositor } from './compositor.ts';
import { createFrame, type FrameSettings, pixelsPerUnit, type Size } from './frame.ts';
import { overlayColours } from './overlay-colours.ts';
import { readRecords } from './read-records.ts';
import type { State } from './state.ts';

const BLACK: FrameSettings['background'] = { css: 'black', rgba: [0, 0, 0, 1] };
const ONE_PIXEL = { width: 1, height: 1, pixelRatio: 1 };

/** The compositor is prepared for `state`, and is again after each use of `atSize` or `withShaderRunner`. */
export function createExportSource(
  compositor: Compositor,
  state: State,
  clock: Pick<ExportSource, 'time' | 'speed'>,
): ExportSource {
  const { backend, setup } = compositor;
  const screen = createFrame(state, setup.size, clock.time);
  const viewFor = (aspect: number): FrameSettings =>
    withAspect(state, screen.size.width / screen.size.height, aspect);

  const thenRestore = async <T>(work: () => Promise<T>): Promise<T> => {
    try {
      return await work();
    } finally {
      // This only frees the export's memory early. If it fails, the next frame tries again and reports it.
      await compositor.prepare(setup).catch(() => {});
    }
  };

  const withView = async <T>(
    view: FrameSettings,
    { samples, ...size }: Size & { samples?: number },
    work: (draw: DrawPixels) => Promise<T>,
  ): Promise<T> => {
    const { width, height } = size;
    const target = backend.createTexture(width, height, 'rgba8unorm');
    const draw: DrawPixels = async (time, watch) => {
      await compositor.drawAndWait(createFrame(view, size, time), { target, watch });
      const reader = { shader: pixels, records: Math.ceil((width * height) / 4), components: 4 } as const;
      const { buffer } = await readRecords(backend, reader, { picture: target }, {});
      return new Uint8ClampedArray(buffer as ArrayBuffer, 0, 4 * width * height);
    };
    try {
      await backend.check();
      await compositor.prepare({ ...view, data: setup.data, size, samples });
      return await work(draw);
    } finally {
      target.dispose();
    }
  };

  const atSize: ExportSource['atSize'] = ({ width, height, samples }, work) => {
    const view = viewFor(width / height);
    // Markers and lines are as big against the scene as on the screen, if that has an area.
    const growth =
      pixelsPerUnit(createFrame(view, { width, height, pixelRatio: 1 }, clock.time)) / pixelsPerUnit(screen);
    const pixelRatio = screen.size.height > 1 ? screen.size.pixelRatio * growth : 1;
    return thenRestore(() => withView(view, { width, height, pixelRatio, samples }, work));
  };

  /** A picture of nothing but what one shader needs. */
  const viewOf = (shader: Shader, own: OwnInputs, use: Pick<Picture, 'draws' | 'readers'>): FrameSettings => {
    const { rig, palette, animate, uniforms, tables } = state.picture;
    const offered = Object.entries({ ...tables, ...own.tables });
    const picture: Picture = {
      ...use,
      rig,
      palette,
      animate,
      uniforms: { ...uniforms, ...own.uniforms },
      tables: Object.fromEntries(
        offered.filter(([name]) => shader.bindings.some((input) => input.name === name)),
      ),
    };
    checkPicture(picture, state.orbit);
    const look = { ...DEFAULT_LOOK, palette: state.look.palette };
    return { picture, orbit: state.orbit, look, colours: state.colours, background: BLACK };
  };

  const runner: ShaderRunner = {
    async read(reader, inputs) {
      const view = viewOf(reader.shader, inputs, { readers: { reader } });
      await compositor.prepare({ ...view, data: setup.data, size: ONE_PIXEL });
      return compositor.read(createFrame(view, ONE_PIXEL, clock.time), reader, {});
    },
    bake(texture, watch) {
      const { width, height, shader, items, vertices, uniforms } = texture;
      // Sprites have no culling, depth or multisampling, so each texel is shaded once.
      const view = viewOf(shader, texture, {
        draws: [{ shader, items, vertices, uniforms, surface: 'sprite' }],
      });
      return withView(view, { width, height, pixelRatio: 1 }, (draw) => draw(clock.time, watch));
    },
  };

  return {
    ...clock,
    sceneName: state.scene.name,
    usesInk: usesInk(state),
    picture: state.picture,
    screen: screen.size,
    longestSide: backend.maxTextureSize,
    read: (reader) => compositor.read(screen, reader, {}),
    describeFrame({ width, height }, time) {
      const frame = createFrame(viewFor(width / height), { width, height, pixelRatio: 1 }, time);
      return { camera: frame.camera, colours: overlayColours(frame) };
    },
    atSize,
    withShaderRunner: (work) => thenRestore(() => work(runner)),
  };
}

/** A rig follows the aspect by itself. An outside camera keeps its height, and shows more or less at the sides. */
function withAspect(view: FrameSettings, from: number, to: number): FrameSettings {
  const { outsideCamera } = view;
  return {
    ...view,
    outsideCamera: outsideCamera && mat4n.multiply(mat4n.scaling([from / to, 1, 1]), outsideCamera),
  };
}
