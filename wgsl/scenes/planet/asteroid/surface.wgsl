// Draws an asteroid's ground.
import package::lib::colour::toDisplay;
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::viewpoint::viewpoint;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) normal: vec3f,
  @location(1) shadow: f32,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let ground = groundVertex(triangle, corner);
  return Varyings(ground.clip, ground.normal, shadowDepth(ground));
}

fn fragment(in: Varyings) -> vec4f {
  let sun = max(dot(normalize(in.normal), viewpoint.toSun), 0.0) * sunShare(in.shadow);
  return vec4f(toDisplay(vec3f(0.2, 0.17, 0.14) * (1.2 * sun + 0.03)), 1.0);
}
