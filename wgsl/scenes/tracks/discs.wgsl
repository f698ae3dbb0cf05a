// A disc on each marker, while there is room for them, and a ring round the selected one.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, nudge, toClip};
import package::lib::quad::coverTarget;
import package::scenes::tracks::head::{headAt, isShown};
import package::scenes::tracks::paint::colouring;
import package::scenes::tracks::playback::playback;

// In CSS pixels.
const RING_GAP = 5.0;
const RING_WIDTH = 1.5;

struct Discs {
  firstTrack: u32,
  // In CSS pixels.
  radius: f32,
  opacity: f32,
  hasRing: u32,
}

var<uniform> discs: Discs;

struct Varyings {
  @builtin(position) clip: vec4f,
  // From the marker, in CSS pixels.
  @location(0) offset: vec2f,
  @location(1) colour: vec3f,
}

fn vertex(item: u32, corner: u32) -> Varyings {
  let head = headAt(discs.firstTrack + item, playback.now);
  let reach = discs.radius + f32(discs.hasRing) * (RING_GAP + RING_WIDTH) + 1.0 / frame.pixelRatio;
  let offset = coverTarget(corner).xy * reach * f32(isShown(head));
  return Varyings(nudge(toClip(head.position), offset), offset, toDisplay(head.colour));
}

fn fragment(in: Varyings) -> vec4f {
  let away = length(in.offset);
  let disc = saturate((discs.radius - away) * frame.pixelRatio + 0.5) * discs.opacity * colouring.emphasis;
  let ring = saturate((0.5 * RING_WIDTH - abs(away - discs.radius - RING_GAP)) * frame.pixelRatio + 0.5) * f32(discs.hasRing);
  let ringColour = vec3f(select(1.0, 0.1, frame.isInk != 0u));
  return vec4f(in.colour, 1.0) * disc + vec4f(ringColour, 1.0) * ring;
}
