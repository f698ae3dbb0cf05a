// The globe, as a disc that spans its horizon. That hides just what the ball would, and it lies well behind the
// near side at any zoom, so tracks on the ground never fight with it for depth.
import package::lib::colour::dither;
import package::lib::frame::{frame, toClip};

const SECTORS = 256u;

struct Ball {
  centre: vec3f,
  // Two radii of the disc, at right angles: right and up, as the eye sees them.
  right: vec3f,
  up: vec3f,
}

var<uniform> ball: Ball;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) onDisc: vec2f,
}

fn vertex(sector: u32, corner: u32) -> Varyings {
  var onDisc = vec2f(0.0);
  if corner > 0u {
    let angle = 6.2831853 * (f32((sector + corner) % SECTORS) / f32(SECTORS) - 0.5);
    onDisc = normalize(vec2f(cos(angle), sin(angle)));
  }
  return Varyings(toClip(ball.centre + onDisc.x * ball.right + onDisc.y * ball.up), onDisc);
}

fn fragment(in: Varyings) -> vec4f {
  let facing = sqrt(saturate(1.0 - dot(in.onDisc, in.onDisc)));
  let rim = (1.0 - facing) * (1.0 - facing);
  let light = dot(in.onDisc, vec2f(-0.4, 0.5));
  let night = vec3f(0.035, 0.05, 0.1) * (1.0 + 0.6 * light) + rim * vec3f(0.04, 0.08, 0.17);
  let paper = vec3f(0.955, 0.965, 0.98) + 0.03 * light - rim * vec3f(0.12, 0.1, 0.07);
  return vec4f(select(night, paper, frame.isInk != 0u) + dither(in.clip.xy) / 255.0, 1.0);
}
