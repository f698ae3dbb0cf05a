// Draws an earth's land and sea.
import package::scenes::planet::patches::ground::groundVertex;
import package::scenes::planet::shadows::shadow::{shadowDepth, sunShare};
import package::scenes::planet::sky::light::{cloudShadow, expose, hazeTo, skylightAt, sunlightAt};
import package::scenes::planet::viewpoint::viewpoint;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec3f,
  @location(1) normal: vec3f,
  @location(2) up: vec3f,
  @location(3) height: f32,
  @location(4) shadow: f32,
  @location(5) sunlight: vec3f,
  @location(6) skylight: vec3f,
  @location(7) through: vec3f,
  @location(8) added: vec3f,
}

fn vertex(triangle: u32, corner: u32) -> Varyings {
  let ground = groundVertex(triangle, corner);
  let offset = ground.offset;
  let haze = hazeTo(offset);
  return Varyings(
    ground.clip, offset, ground.normal, ground.up, ground.height, shadowDepth(ground),
    sunlightAt(offset), skylightAt(offset), haze.through, haze.added,
  );
}

fn fragment(in: Varyings) -> vec4f {
  let isSea = in.height < 0.0;
  let normal = normalize(select(in.normal, in.up, isSea));
  let colour = select(vec3f(0.09, 0.15, 0.04), vec3f(0.003, 0.015, 0.05), isSea);
  let sun = in.sunlight * max(dot(normal, viewpoint.toSun), 0.0) * sunShare(in.shadow) * cloudShadow(in.offset);
  return vec4f(expose(colour * (sun + in.skylight) * in.through + in.added), 1.0);
}
