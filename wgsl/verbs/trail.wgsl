// Makes a kernel of a cloud, which tabulates the points that some trails pass through.
import package::lib::frame::now;
import package::lib::hash::scramble;
import package::lib::marker::FAMILIES;
import package::lib::time::earlier;
import package::render::paint::{markerColour, withinRange};
import package::render::trails::{TABLE_WIDTH, packPoint, trails};

fn record(cell: vec2u) -> vec4u {
  let texel = cell.y * TABLE_WIDTH + cell.x;
  let trail = trails.first + texel / (trails.links + 1u);
  let age = f32(texel % (trails.links + 1u)) / f32(trails.links);
  let index = trail * trails.stride + scramble(trail) % trails.stride;
  if index >= trails.markers {
    return vec4u(0u);
  }
  let family = subject::family(index % FAMILIES, earlier(now(), age * trails.seconds));
  let marker = subject::marker(family, index);
  @if(WEIGHTED) let weight = saturate(subject::weight(family, index));
  @if(!WEIGHTED) let weight = 1.0;
  @if(EMPHASISED) let emphasis = saturate(subject::emphasis(family, index));
  @if(!EMPHASISED) let emphasis = 1.0;
  return packPoint(marker.position, vec4f(withinRange(markerColour(marker)), weight * emphasis));
}
