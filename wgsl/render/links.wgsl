// The straight links of the trails in the table, as lines.
import package::lib::hash::scramble;
import package::render::splat::{clearness, cloud, defocused, onAperture, project, shares};
import package::render::trails::{TABLE_WIDTH, trails, unpackPaint};

var points: texture_2d<u32>;

// A link that is this many times as long as both its neighbours is a marker that starts again elsewhere.
const JUMP = 6.0;

struct End {
  clip: vec4f,
  // For each pixel's length.
  light: vec4f,
}

fn pointAt(texel: u32) -> vec4u {
  return textureLoad(points, vec2u(texel % TABLE_WIDTH, texel / TABLE_WIDTH), 0);
}

fn span(a: vec4u, b: vec4u) -> f32 {
  return distance(bitcast<vec3f>(a.xyz), bitcast<vec3f>(b.xyz));
}

fn endAt(point: vec4u, number: u32, aperture: vec2f) -> End {
  let clip = defocused(project(cloud.rows, bitcast<vec3f>(point.xyz)), aperture);
  let paint = unpackPaint(point.w);
  let youth = 1.0 - f32(number) / f32(trails.links);
  return End(clip, shares(paint.rgb) * (paint.a * youth * youth * trails.weight * clearness(cloud.haze, clip.w)));
}

struct Line {
  start: End,
  end: End,
  isDrawn: bool,
}

fn line(index: u32) -> Line {
  let link = index % trails.links;
  let trail = index / trails.links % trails.count;
  let sample = index / (trails.links * trails.count);
  let texel = trail * (trails.links + 1u) + link;
  let newer = pointAt(texel);
  let older = pointAt(texel + 1u);
  let before = span(pointAt(texel - u32(link > 0u)), newer);
  let after = span(older, pointAt(texel + 1u + u32(link + 1u < trails.links)));
  let isShown = min(newer.w, older.w) >= 0x1000000u;
  let aperture = onAperture(scramble(trails.first + trail + 1u), sample, trails.samples);
  let isDrawn = isShown && span(newer, older) <= JUMP * max(before, after);
  return Line(endAt(newer, link, aperture), endAt(older, link + 1u, aperture), isDrawn);
}
