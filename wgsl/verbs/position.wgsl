// Makes a cloud of a subject that has only `fn position(index: u32, time: Time) -> vec3f`, and perhaps
// `fn colour(index: u32, position: vec3f) -> vec3f`, and `weight` and `emphasis` of `(index: u32, time: Time) -> f32`.
import package::lib::marker::Marker;
import package::lib::time::Time;

fn family(id: u32, time: Time) -> Time {
  return time;
}

fn marker(time: Time, index: u32) -> Marker {
  let at = subject::position(index, time);
  @if(COLOURED) return Marker(at, subject::colour(index, at));
  @if(!COLOURED) return Marker(at, vec3f(0.15, 0.5, 1.0));
}

@if(WEIGHTED)
fn weight(time: Time, index: u32) -> f32 {
  return subject::weight(index, time);
}

@if(EMPHASISED)
fn emphasis(time: Time, index: u32) -> f32 {
  return subject::emphasis(index, time);
}
