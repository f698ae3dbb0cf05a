import { Mp4OutputFormat, Output, StreamTarget, type VideoSource, WebMOutputFormat } from 'mediabunny';
import type { BlobFile } from '../blob-file.ts';
import type { Sequence } from './sequence.ts';

/** Writes one track to `file` as it is encoded, so the page holds only its last few seconds. */
export function createVideoOutput(
  format: 'mp4' | 'webm',
  track: VideoSource,
  { frames, fps }: Sequence,
  file: BlobFile,
): Output {
  const stream = new WritableStream({ write: ({ position, data }) => file.write(position, data) });
  const output = new Output({
    // With room kept for the index at the front, an MP4 can play before all of it has been downloaded.
    format: format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat(),
    target: new StreamTarget(stream, { chunked: true }),
  });
  output.addVideoTrack(track, { frameRate: fps, maximumPacketCount: frames });
  return output;
}
