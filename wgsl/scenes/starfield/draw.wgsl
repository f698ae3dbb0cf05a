// The brightest stars: each a disc of its size, with a glow round it and a streak behind it.
import package::lib::colour::toDisplay;
import package::lib::frame::{frame, now, nudge, toClip};
import package::lib::palette::palette;
import package::lib::quad::quadCorner;
import package::scenes::starfield::star::{placeInPalette, positionAt, shownColour, starAt, starfield};

// In radii of the star.
const WIDEST_GLOW = 9.0;
// In CSS pixels.
const LONGEST_STREAK = 300.0;

struct Varyings {
  @builtin(position) clip: vec4f,
  // In device pixels: the offset from the star, with x along the streak, and then its radius and the streak's length.
  @location(0) shape: vec4f,
  // A display value, and how far the glow reaches.
  @location(1) colour: vec4f,
  @location(2) strength: f32,
}

fn glow() -> f32 {
  return frame.bloom * f32(frame.isInk == 0u);
}

fn vertex(index: u32, corner: u32) -> Varyings {
  let star = starAt(index, now());
  let head = toClip(star.position);
  let tail = toClip(positionAt(star.aim, max(star.progress - starfield.streak, 0.0)));
  let streak = (tail.xy / max(tail.w, 1e-3) - head.xy / max(head.w, 1e-3)) * 0.5 * frame.size + vec2f(1e-4, 0.0);
  let along = normalize(streak);
  let length = min(dot(streak, along), LONGEST_STREAK * frame.pixelRatio);

  let radius = 0.5 * star.diameter * frame.pixelRatio;
  let reach = radius * select(1.0, mix(1.0, WIDEST_GLOW, star.brilliance), glow() > 0.0) + 0.5;
  let offset = mix(vec2f(-reach), vec2f(length + reach, reach), vec2f(quadCorner(corner)));
  let onScreen = offset.x * along + offset.y * vec2f(-along.y, along.x);
  let strength = mix(0.12 + 0.38 * star.progress, 1.0, sqrt(star.brilliance)) * sqrt(frame.exposure);
  let colour = vec4f(toDisplay(shownColour(star, palette(placeInPalette(star)))), reach);
  return Varyings(nudge(head, onScreen / frame.pixelRatio), vec4f(offset, radius, length), colour, strength);
}

fn fragment(in: Varyings) -> vec4f {
  let radius = in.shape.z;
  let behind = clamp(in.shape.x, 0.0, in.shape.w);
  let youth = 1.0 - behind / (in.shape.w + radius);
  let away = length(in.shape.xy - vec2f(behind, 0.0));
  let streak = 0.6 * youth * youth * saturate(radius * (0.2 + 0.5 * youth) + 0.5 - away);
  let body = max(saturate(radius + 0.5 - length(in.shape.xy)), streak);
  let nearness = saturate(1.0 - away / in.colour.a);
  let halo = glow() * nearness * nearness * (0.5 + nearness * nearness) * youth * youth * youth;
  let strength = saturate(mix(halo, 1.0, body) * in.strength);
  return vec4f(in.colour.rgb * strength, strength * select(0.6 * body, 1.0, frame.isInk != 0u));
}
