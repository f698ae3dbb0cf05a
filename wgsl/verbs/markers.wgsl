// Makes a reader of a cloud. Its parts are a marker's position, its weight, and the result of picking.
import package::lib::frame::{now, toClip};
import package::lib::marker::FAMILIES;

const POSITION_PART = 0u;
const WEIGHT_PART = 1u;
const PICK_PART = 2u;
// The markers that one record of PICK_PART looks through. They are of one family, so they lie FAMILIES apart.
const PICK_RUN = 64u;
const FAR = 1e30;

struct Picking {
  // xy is the pointer, from -1 to 1 across the picture. zw is half the picture's size, in CSS pixels.
  pointer: vec4f,
  count: u32,
}

var<uniform> picking: Picking;

fn record(index: u32, part: u32) -> vec4f {
  let family = subject::family(index % FAMILIES, now());
  if part != PICK_PART {
    let position = subject::marker(family, index).position;
    @if(WEIGHTED) let weight = saturate(subject::weight(family, index));
    @if(!WEIGHTED) let weight = 1.0;
    return select(vec4f(position, 0.0), vec4f(weight), part == WEIGHT_PART);
  }

  // Of the run's markers that show, the one nearest the pointer: its distance, its w, and its place in the run.
  var nearest = vec4f(FAR);
  let first = index / FAMILIES * (PICK_RUN * FAMILIES) + index % FAMILIES;
  for (var turn = 0u; turn < PICK_RUN && first + turn * FAMILIES < picking.count; turn++) {
    let item = first + turn * FAMILIES;
    let clip = toClip(subject::marker(family, item).position);
    let gap = length((clip.xy / clip.w - picking.pointer.xy) * picking.pointer.zw);
    let isInView = clip.z >= 0.0 && all(abs(clip.xyz) <= vec3f(clip.w));
    let isNearer = gap < nearest.x || (gap == nearest.x && clip.w < nearest.y);
    @if(WEIGHTED) let shows = isInView && subject::weight(family, item) > 0.0;
    @if(!WEIGHTED) let shows = isInView;
    if shows && isNearer {
      nearest = vec4f(gap, clip.w, f32(turn), 0.0);
    }
  }
  return nearest;
}
