// The straight links of the trails in the table, as lines.
import package::lib::hash::scramble;
import package::render::line::{End, Line};
import package::render::splat::{clearness, cloud, defocused, onAperture, project, shares};
import package::render::trails::{TABLE_WIDTH, trails, unpackPaint};

var points: texture_2d<u32>;

// Smooth motion makes a link much like its neighbours. One that differs by this many of their lengths is a
// marker that starts again elsewhere.
const JUMP = 1.5;

fn pointAt(texel: u32) -> vec4u {
  return textureLoad(points, vec2u(texel % TABLE_WIDTH, texel / TABLE_WIDTH), 0);
}

fn linkFrom(texel: u32) -> vec3f {
  return bitcast<vec3f>(pointAt(texel + 1u).xyz) - bitcast<vec3f>(pointAt(texel).xyz);
}

// A link at either end of a trail has one neighbour, which says less.
fn isJump(texel: u32, link: u32) -> bool {
  let isFirst = link == 0u;
  let isLast = link + 1u == trails.links;
  let before = linkFrom(select(texel - 1u, texel + 1u, isFirst));
  let after = linkFrom(select(texel + 1u, texel - 1u, isLast));
  let allowed = select(JUMP, 2.0 * JUMP, isFirst || isLast) * max(length(before), length(after));
  return distance(linkFrom(texel), 0.5 * (before + after)) > allowed;
}

fn endAt(point: vec4u, number: u32, aperture: vec2f) -> End {
  let clip = defocused(project(cloud.rows, bitcast<vec3f>(point.xyz)), aperture);
  let paint = unpackPaint(point.w);
  let youth = 1.0 - f32(number) / f32(trails.links);
  return End(clip, shares(paint.rgb) * (paint.a * youth * youth * trails.weight * clearness(cloud.haze, clip.w)));
}

fn line(index: u32) -> Line {
  let link = index % trails.links;
  let trail = index / trails.links % trails.count;
  let sample = index / (trails.links * trails.count);
  let texel = trail * (trails.links + 1u) + link;
  let newer = pointAt(texel);
  let older = pointAt(texel + 1u);
  let isShown = min(newer.w, older.w) >= 0x1000000u;
  let aperture = onAperture(scramble(trails.first + trail + 1u), sample, trails.samples);
  return Line(endAt(newer, link, aperture), endAt(older, link + 1u, aperture), trails.linkPixels, isShown && !isJump(texel, link));
}
