import { existsSync } from 'node:fs';
import { FPS, SAMPLES, SECONDS, SIDE } from '../io/export/options.ts';
import { frameTime, planSequence } from '../io/export/sequence.ts';
import type { Preset } from '../io/preset.ts';
import { OVERLAY_PARTS, type OverlayPart } from '../model/overlay.ts';
import { checkValue, formatNumber, integer, quote } from '../model/params.ts';
import { parseValue } from '../model/parse-value.ts';
import { TIME } from '../model/time.ts';
import { PIXEL_RATIO, type Size } from '../render/frame.ts';
import { describeContent } from '../render/state.ts';
import { installCanvas, noteMissedTextures, requireCanvas } from './canvas.ts';
import type { Arguments, Command } from './command.ts';
import { ADAPTER_OPTION, installDawn } from './dawn.ts';
import { nameFrames } from './file-names.ts';
import { Output } from './output.ts';
import { readSource } from './source.ts';
import { showProgress, tell } from './terminal.ts';
import { withRenderer } from './with-renderer.ts';

const DEFAULT_SIZE = '1920x1080';
const FRAMES = integer({ default: 1, min: 1, max: SECONDS.max * FPS.max });

interface Job {
  readonly preset: Preset;
  /** The scene keeps the result of `prepare` only for as long as something holds it. */
  readonly prepared: unknown;
  readonly size: Size;
  readonly samples: number;
  readonly overlay: readonly OverlayPart[];
  /** The time of each file. */
  readonly times: readonly number[];
  readonly files: readonly string[];
  readonly output: Output;
}

export const render: Command = {
  summary: 'Draws a link or a saved file as a PNG, or as a numbered sequence of PNGs.',
  operands: ['LINK_OR_PRESET', 'OUT'],
  options: {
    size: { value: 'WxH', help: `the size in pixels, up to ${SIDE.max} a side (default: ${DEFAULT_SIZE})` },
    'pixel-ratio': { value: 'N', help: 'draw markers and lines N times as large (default: 1)' },
    time: { value: 'SECONDS', help: "the time of the first frame (default: the link's t, or 0)" },
    seconds: { value: 'N', help: `draw a sequence of N seconds, up to ${SECONDS.max}` },
    frames: { value: 'N', help: 'draw a sequence of N frames' },
    fps: { value: 'N', help: `the frame rate of a sequence (default: ${FPS.default})` },
    samples: {
      value: 'N',
      help: `samples for each marker, up to ${SAMPLES.max}, for less grain (default: 1)`,
    },
    tracks: { value: 'FILE', help: 'a CSV, GPX or other file to show in the scene "tracks"' },
    shape: { value: 'FILE', help: 'a picture, GLB or PLY for the scene "shapes". Repeat it for more' },
    code: { value: 'FILE', help: 'a WGSL file for the scene "code"' },
    legend: { help: 'paint the legend of the tracks over the picture' },
    clock: { help: 'paint their date or time' },
    scale: { help: 'paint their scale bar and axis labels' },
    adapter: ADAPTER_OPTION,
    quiet: { help: 'show no progress' },
  },
  notes: `LINK_OR_PRESET is a link from Midge's page, just its query, or a file that the page saved. Put a link in quotes.
OUT is a name that ends in .png. For a sequence it can also be a folder, or have %04d or #### for the frame's number.

Examples:
  midge render '?scene=swarm&count=1e6&t=3' swarm.png --size 640x360
  midge render midge-preset.json frames/ --seconds 4 --fps 30
  midge render '?scene=tracks&colourBy=speed&t=20' gulls.png --tracks gulls.csv --legend
  midge render '?scene=shapes&morph=0.5' morph.png --shape logo.png --shape statue.glb
  midge render '?scene=code&t=3' cloud.png --code cloud.wgsl

Exit status: 0 drawn, 1 failed while drawing or writing, 2 bad input or output,
3 no Dawn or no adapter, 5 the device was lost, 130 interrupted.`,

  async plan(given) {
    const [source, out] = given.operands;
    const size = readSize(given);
    const samples = given.number('samples', SAMPLES) ?? SAMPLES.default;
    const fps = given.number('fps', FPS) ?? FPS.default;
    const frames = countFrames(given, fps);
    const nameOf = nameFrames(out, frames);
    installCanvas();
    const preset = await readSource(source, {
      tracks: given.text('tracks'),
      shapes: given.texts('shape'),
      code: given.text('code'),
    });
    // This compiles the user's code, so that a mistake in it counts as bad input.
    const prepared = await preset.scene.prepare?.(preset.params);
    noteMissedTextures();
    const overlay = chooseOverlay(given, preset);
    const time = given.number('time', TIME) ?? preset.pausedAt ?? preset.playsFrom ?? TIME.default;
    const times = Array.from({ length: frames ?? 1 }, (_, i) =>
      frameTime({ time, speed: preset.speed }, i, fps),
    );
    checkValue("The last frame's time", TIME, times.at(-1));
    const files = times.map((_, frame) => nameOf(frame));
    const output = await Output.check(files, { makesFolder: frames !== undefined });

    return async (signal) => {
      const isQuiet = given.has('quiet');
      await installDawn(given.text('adapter'));
      const adapter = await draw(
        { preset, prepared, size, samples, overlay, times, files, output },
        signal,
        isQuiet,
      );
      const written = files.length > 1 ? `${files[0]} to ${files.at(-1)}` : files[0];
      if (!isQuiet) tell(`Wrote ${written}, ${size.width}x${size.height}, on ${adapter}.`);
      if (frames && existsSync(nameOf(frames)))
        tell(
          `${nameOf(frames)} is from an earlier run, and a video encoder would take it for the next frame.`,
        );
    };
  },
};

function readSize(given: Arguments): Size {
  const text = given.text('size') ?? DEFAULT_SIZE;
  const sides = text.split(/[x×]/i);
  if (sides.length !== 2)
    throw new RangeError(`--size must be a width and a height, such as 640x360, not ${quote(text)}.`);
  return {
    width: parseValue("--size's width", SIDE, sides[0]),
    height: parseValue("--size's height", SIDE, sides[1]),
    pixelRatio: given.number('pixel-ratio', PIXEL_RATIO) ?? PIXEL_RATIO.default,
  };
}

function chooseOverlay(given: Arguments, { scene, params }: Preset): OverlayPart[] {
  const parts = OVERLAY_PARTS.filter((part) => given.has(part));
  const { overlay, needsOverlay } = describeContent(scene, params).picture.details ?? {};
  if (parts.length > 0 && !overlay) throw new Error(`The ${scene.name} scene has no ${parts[0]} to paint.`);
  if (parts.length > 0 || needsOverlay) requireCanvas();
  return parts;
}

/** Undefined for a single picture. */
function countFrames(given: Arguments, fps: number): number | undefined {
  const [seconds, frames] = [given.number('seconds', SECONDS), given.number('frames', FRAMES)];
  if (seconds && frames) throw new Error('Give --seconds or --frames, not both.');
  if (given.has('fps') && !seconds && !frames) throw new Error('--fps needs --seconds or --frames.');
  return seconds ? planSequence({ seconds, fps }).frames : frames;
}

/** Resolves to the adapter's name. */
async function draw(job: Job, signal: AbortSignal, isQuiet: boolean): Promise<string> {
  const { preset, samples, times, files, output } = job;
  const { scene, params, look, background } = preset;
  const overlay = Object.fromEntries(job.overlay.map((part) => [part, true]));
  const setup = { scene, params, look, background, ...job.size, signal };
  try {
    return await withRenderer(setup, 'Try a smaller count or size.', async (renderer) => {
      renderer.orbit = preset.orbit;
      renderer.setSpeed(preset.speed);
      for (const [frame, file] of files.entries()) {
        const text =
          files.length > 1 ? `frame ${formatNumber(frame + 1)} of ${formatNumber(files.length)}` : file;
        const onProgress = (done: number): void => {
          if (!isQuiet) showProgress((frame + done) / files.length, `Drawing ${text}`);
        };
        renderer.time = times[frame];
        const png = await renderer.export('png', { samples, ...overlay, onProgress });
        await output.write(file, new Uint8Array(await png.arrayBuffer()));
      }
      await output.commit();
    });
  } finally {
    await output.discard();
  }
}
