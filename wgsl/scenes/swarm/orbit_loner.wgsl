// Fully independent markers in orbit, with control points uniform on the sphere.
import package::lib::marker::Marker;
import package::lib::sphere::{onSphere, sphericalSpline};
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::loner;
import package::scenes::swarm::shell::{isOnFarSide, shellRadius};
import package::scenes::swarm::wander::wanderOf;

struct Orbiters {
  loners: loner::Loners,
  radius: f32,
}

fn family(id: u32, time: Time) -> Orbiters {
  return Orbiters(loner::family(id, time), shellRadius());
}

fn controlPoints(loners: loner::Loners, index: u32) -> ControlPoints {
  let keys = wanderOf(loners.beat, index).pointKeys;
  return ControlPoints(onSphere(keys.x), onSphere(keys.y), onSphere(keys.z), onSphere(keys.w));
}

fn marker(orbiters: Orbiters, index: u32) -> Marker {
  let up = sphericalSpline(controlPoints(orbiters.loners, index), wanderOf(orbiters.loners.beat, index).t);
  return Marker(up * orbiters.radius, loner::colourAt(orbiters.loners, up));
}

fn isBehindSolids(position: vec3f) -> bool {
  return isOnFarSide(position);
}
