// The toroids of the picture, as things that get in the way of light.
import package::scenes::toroid::field::distanceAt;
import package::scenes::toroid::grid::tubeBounds;
import package::scenes::toroid::shape::toroid;

// A link is a matrix. Its first three columns give x, y and z in its tube space, and the last is its colour.
struct Links {
  first: mat4x4f,
  second: mat4x4f,
  third: mat4x4f,
  fourth: mat4x4f,
  fifth: mat4x4f,
  count: u32,
}

var<uniform> links: Links;

const MOST_STEPS = 32u;

fn linkAt(index: u32) -> mat4x4f {
  switch index {
    case 0u: { return links.first; }
    case 1u: { return links.second; }
    case 2u: { return links.third; }
    case 3u: { return links.fourth; }
    default: { return links.fifth; }
  }
}

fn pointIn(link: mat4x4f, position: vec3f) -> vec3f {
  return (vec4f(position, 1.0) * link).xyz;
}

fn directionIn(link: mat4x4f, direction: vec3f) -> vec3f {
  return (vec4f(direction, 0.0) * link).xyz;
}

// A normal scales the other way from a direction.
fn normalIn(link: mat4x4f, normal: vec3f) -> vec3f {
  return normalize(directionIn(link, normal) * toroid.radii * toroid.radii);
}

// The share of a cone that the toroid covers, in tube space. `direction` has a length of 1 in the world, and the
// cone's radius grows by `worldSpread` over that length.
fn traceCone(origin: vec3f, direction: vec3f, worldSpread: f32) -> f32 {
  let speed = length(direction);
  let ray = direction / speed;
  // Tube space stretches a flat toroid along its thin axis, which must not widen the cone along the other two.
  let r = toroid.radii;
  let middleRadius = clamp(r.z, min(r.x, r.y), max(r.x, r.y));
  let spread = worldSpread / max(speed * middleRadius, 1.0);
  // A pinched tube has fins that are thinner than the grid's cells. A wider cone hides the ripples that they leave.
  let widening = 0.3 * saturate(2.0 * (1.25 - toroid.powers.x));
  let bounds = tubeBounds() + widening;

  // Only the stretch where the cone can touch the toroid's box is marched. A face's distance is linear along it.
  let forward = select(origin, -origin, ray < vec3f(0.0));
  let entries = (-bounds - forward) / (abs(ray) + spread);
  let exits = (bounds - forward) / max(abs(ray) - spread, vec3f(1e-4));
  let end = min(min(exits.x, exits.y), min(exits.z, length(origin) + 2.0 * bounds.x));
  var along = max(max(entries.x, entries.y), max(entries.z, 0.1));

  // The least distance so far, in radii of the cone.
  var clearance = 1.0;
  for (var step = 0u; step < MOST_STEPS && along < end && clearance > -1.0; step++) {
    let gap = distanceAt(origin + along * ray);
    clearance = min(clearance, gap / (spread * along + min(0.4 * along, widening)));
    // A narrow cone takes short steps, so as not to jump an edge.
    along += max(gap, clamp(spread * along, 0.1, 0.3));
  }
  return 1.0 - smoothstep(-1.0, 1.0, clearance);
}

// The share of the sky above a point that the toroid hides, in tube space. Under an open sky, a probe is as far
// from the toroid as it is high.
fn occlusionAt(at: vec3f, normal: vec3f) -> f32 {
  const HEIGHTS = vec2f(0.8, 2.6);
  let gaps = vec2f(distanceAt(at + HEIGHTS.x * normal), distanceAt(at + HEIGHTS.y * normal));
  let hidden = smoothstep(vec2f(0.0), vec2f(1.0), 0.62 - 0.5 * gaps / HEIGHTS);
  return 1.0 - (1.0 - 0.85 * hidden.x) * (1.0 - 0.8 * hidden.y);
}
