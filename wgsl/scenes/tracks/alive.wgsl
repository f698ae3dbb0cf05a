import package::scenes::tracks::head::headAt;
import package::scenes::tracks::playback::playback;

fn record(track: u32, part: u32) -> vec4f {
  return vec4f(f32(headAt(track, playback.now).isAlive));
}
