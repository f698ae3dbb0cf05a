// What the links do to the light that reaches a point on one of them: shadow, occlusion and reflection.
import package::lib::frame::frame;
import package::scenes::toroid::field::distanceAt;
import package::scenes::toroid::links::{directionIn, linkAt, links, normalIn, occlusionAt, pointIn, traceCone};
import package::scenes::toroid::studio::{KEY, WRAP, cameraAxes, fillLight, keyLight};

struct Surroundings {
  // The share of the lamp's light that arrives.
  lit: f32,
  // In w, the share of the sky that is open. In xyz, the colours of the links that hide the rest.
  sky: vec4f,
  // In w, the share of the reflection that is of the studio. In xyz, the light of the rest.
  mirror: vec4f,
}

// The spread of the cone that finds a reflected link, which blurs it.
const GLOSS_SPREAD = 0.14;

// `lamp` is the direction to the light that casts shadows, and its spread.
fn surroundingsAt(position: vec3f, normal: vec3f, lamp: vec4f) -> Surroundings {
  let toEye = normalize(frame.eye - position);
  let mirrored = reflect(-toEye, normal);
  let facesLamp = dot(normal, lamp.xyz) > -WRAP;
  var count = links.count;
  // In a fine mesh, a vertex that faces well away from the eye is on no triangle that shows.
  @if(PER_VERTEX)
  if dot(normal, toEye) < -0.4 {
    count = 0u;
  }

  var lit = 1.0;
  var sky = vec4f(0.0, 0.0, 0.0, 1.0);
  var clear = 1.0;
  // The colours of the reflected links, and in w their weights. A near link hides those behind it.
  var seen = vec4f(0.0);
  for (var index = 0u; index < count; index++) {
    let link = linkAt(index);
    let up = normalIn(link, normal);
    // Rays start a little above the distance field's surface, which is not quite the mesh's.
    var at = pointIn(link, position);
    let gap = distanceAt(at);
    at += up * max(0.06 - gap, 0.0);

    let hidden = occlusionAt(at, up);
    sky = vec4f(sky.rgb + hidden * link[3].rgb, sky.w * (1.0 - hidden));
    if facesLamp {
      lit *= 1.0 - traceCone(at, directionIn(link, lamp.xyz), lamp.w);
    }
    let covered = traceCone(at, directionIn(link, mirrored), GLOSS_SPREAD);
    clear *= 1.0 - covered;
    seen += vec4f(link[3].rgb, 1.0) * covered / (0.5 + gap * gap);
  }

  // A reflected link is lit as a whole, as if it faced the ray and leaned toward the key light.
  let facing = normalize(0.7 * KEY - mirrored * cameraAxes());
  let mirror = seen.rgb / max(seen.w, 1e-9) * (1.0 - clear) * (keyLight(facing) + fillLight(facing));
  return Surroundings(lit, sky, vec4f(mirror, clear));
}
