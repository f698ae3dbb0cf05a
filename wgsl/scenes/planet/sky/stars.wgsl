// Stars at infinity, one quad an item. With AIR a bright sky drowns them.
import package::lib::frame::{frame, nudge};
import package::lib::hash::{scramble, unitFloat};
import package::lib::quad::quadCorner;
import package::lib::sphere::onSphere;
import package::scenes::planet::sky::air::{air, skyFromEye};
import package::scenes::planet::sky::backdrop::pushedBack;
import package::scenes::planet::viewpoint::toBody;

struct Varyings {
  @builtin(position) clip: vec4f,
  @location(0) offset: vec2f,
  @location(1) colour: vec3f,
}

@if(AIR)
fn visibility(direction: vec3f) -> vec3f {
  let sky = skyFromEye(toBody(direction), 2u);
  return sqrt(sky.through) * air.starlight * exp(-150.0 * (sky.added.g + sky.halo.g));
}

@if(!AIR)
fn visibility(direction: vec3f) -> vec3f {
  return vec3f(1.0);
}

fn vertex(star: u32, corner: u32) -> Varyings {
  let key = scramble(star + 1u);
  let rank = unitFloat(key);
  let brightness = 0.16 + 0.84 * rank * rank * rank * rank;
  let offset = vec2f(quadCorner(corner)) * 2.0 - 1.0;
  let direction = onSphere(key);
  let clip = pushedBack(frame.viewProjection * vec4f(direction, 0.0));
  let colour = mix(vec3f(0.7, 0.8, 1.0), vec3f(1.0, 0.88, 0.75), unitFloat(key << 16u)) * brightness;
  return Varyings(nudge(clip, offset * (1.1 + 0.7 * brightness)), offset, colour * visibility(direction));
}

fn fragment(in: Varyings) -> vec4f {
  let level = saturate(1.0 - dot(in.offset, in.offset));
  return vec4f(in.colour * level * level, 0.0);
}
