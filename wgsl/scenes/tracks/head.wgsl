// Where a track's marker is.
import package::lib::curve::bezierWeights;
import package::lib::frame::frame;
import package::scenes::tracks::paint::{colourAlong, isHidden, paintsAt};
import package::scenes::tracks::piece::{areJoined, cellOf, pieceThrough, placeOf, sampleAt};
import package::scenes::tracks::playback::{SLACK, onClock, playback, trackClock};

// A track's first sample; its last, with its clock's shift above that; its first tick; its own longest gap.
var tracks: texture_2d<u32>;

struct Head {
  // One that is not alive waits at the sample before, or at the first.
  position: vec3f,
  colour: vec3f,
  isAlive: bool,
}

fn headAt(track: u32, time: vec2i) -> Head {
  let record = textureLoad(tracks, cellOf(track), 0);
  let clock = trackClock(record);
  let now = onClock(clock, time);
  let first = record.x;
  let last = record.y & 0xffffffu;

  // The last sample that has been reached. Outside the track's span there is nothing to search.
  var low = select(first, last, i32(sampleAt(last).w) <= now + SLACK);
  var high = select(last, low, now + SLACK < 0);
  while low < high {
    let middle = (low + high + 1u) / 2u;
    let isReached = i32(sampleAt(middle).w) <= now + SLACK;
    low = select(low, middle, isReached);
    high = select(middle - 1u, high, isReached);
  }

  let next = min(low + 1u, last);
  let start = sampleAt(low);
  let end = sampleAt(next);
  let since = now - i32(start.w);
  let isFlying = since > SLACK && areJoined(clock, start, end);
  let along = f32(since) / max(f32(end.w - start.w), 1.0) * f32(isFlying);
  let before = sampleAt(max(low, first + 1u) - 1u);
  let piece = pieceThrough(clock, before, start, end, sampleAt(min(low + 2u, last)));
  let position = placeOf(start) + piece * bezierWeights(along);
  let paints = paintsAt(low, next);
  return Head(position, colourAlong(track, paints, along), (isFlying || abs(since) <= SLACK) && !isHidden(paints));
}

fn isShown(head: Head) -> bool {
  if playback.globeRadius == 0.0 {
    return head.isAlive;
  }
  // The globe hides it if the line of sight dips toward the centre, and far enough.
  let place = playback.fromCentre + head.position;
  let dip = dot(place, normalize(head.position - frame.eye));
  return head.isAlive && (dip <= 0.0 || dot(place, place) - dip * dip > playback.globeRadius * playback.globeRadius);
}
