// Fully independent markers in orbit, with control points uniform on the sphere.
import package::lib::marker::Marker;
import package::lib::sphere::{onSphere, sphericalSpline};
import package::lib::spline::ControlPoints;
import package::lib::time::Time;
import package::scenes::swarm::independent;
import package::scenes::swarm::shell::shellRadius;
import package::scenes::swarm::wander::{markerWander, phaseOf, pointKeys};

struct Orbiters {
  group: independent::Group,
  radius: f32,
}

// All families are alike. With `id` unused, WebGL2 knows that too, and makes no table of them.
fn family(id: u32, time: Time) -> Orbiters {
  return Orbiters(independent::family(0u, time), shellRadius());
}

fn controlPoints(group: independent::Group, index: u32) -> ControlPoints {
  let keys = pointKeys(group.beat, markerWander(group.beat, index));
  return ControlPoints(onSphere(keys.x), onSphere(keys.y), onSphere(keys.z), onSphere(keys.w));
}

fn marker(orbiters: Orbiters, index: u32) -> Marker {
  let up = sphericalSpline(controlPoints(orbiters.group, index), phaseOf(markerWander(orbiters.group.beat, index)));
  return Marker(up * orbiters.radius, independent::colourAt(orbiters.group, up));
}
