import { existsSync } from 'node:fs';
import { FPS, SAMPLES, SECONDS, SIDE } from '../io/export/options.ts';
import { frameTime, planSequence } from '../io/export/sequence.ts';
import type { Preset } from '../io/preset.ts';
import { checkValue, formatNumber, integer, parseValue, quote } from '../model/params.ts';
import { TIME } from '../model/time.ts';
import { PIXEL_RATIO, type Size } from '../render/frame.ts';
import { installCanvas, noteMissedTextures } from './canvas.ts';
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
  readonly size: Size;
  readonly samples: number;
  /** The instant of each file. */
  readonly times: readonly number[];
  readonly files: readonly string[];
  readonly output: Output;
}

export const render: Command = {
  summary: 'Draws a link or a preset to a PNG, or to a numbered sequence of them.',
  operands: ['LINK_OR_PRESET', 'OUT'],
  options: {
    size: { value: 'WxH', help: `in pixels, up to ${SIDE.max} a side (default: ${DEFAULT_SIZE})` },
    'pixel-ratio': { value: 'N', help: 'markers and lines are this many times their size (default: 1)' },
    time: { value: 'SECONDS', help: "the instant, or a sequence's first (default: the link's, or 0)" },
    seconds: { value: 'N', help: `draw a sequence of this length, up to ${SECONDS.max}` },
    frames: { value: 'N', help: 'draw a sequence of this many frames' },
    fps: { value: 'N', help: `a sequence's frames a second (default: ${FPS.default})` },
    samples: { value: 'N', help: `for each marker, up to ${SAMPLES.max}; more give less grain (default: 1)` },
    tracks: { value: 'FILE', help: 'the data for the scene tracks, such as a CSV or a GPX file' },
    shape: { value: 'FILE', help: 'a picture, GLB or PLY for the scene shapes. Give it again for each' },
    adapter: ADAPTER_OPTION,
    quiet: { help: 'show no progress' },
  },
  notes: `LINK_OR_PRESET is a whole link, its query alone, a preset's file or a saved file of tracks or shapes.
Put a link in quotes.
OUT ends in .png. For a sequence it can be a folder, or have %04d or #### for the number.

Examples:
  midge render '?scene=swarm&count=1e6&t=3' swarm.png --size 640x360
  midge render midge-preset.json frames/ --seconds 4 --fps 30
  midge render '?scene=tracks&colourBy=speed&t=20' gulls.png --tracks gulls.csv
  midge render '?scene=shapes&morph=0.5' morph.png --shape logo.png --shape statue.glb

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
    const preset = await readSource(source, given.text('tracks'), given.texts('shape'));
    noteMissedTextures();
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
      const adapter = await draw({ preset, size, samples, times, files, output }, signal, isQuiet);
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

/** Nothing for a single picture. */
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
        const png = await renderer.export('png', { samples, onProgress });
        await output.write(file, new Uint8Array(await png.arrayBuffer()));
      }
      await output.commit();
    });
  } finally {
    await output.discard();
  }
}
