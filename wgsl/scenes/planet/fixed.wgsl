// Places as whole numbers. Floats cannot tell neighbouring vertices apart near the ground, but these can, and their
// differences are exact.

// The numbers in one radius, which leaves room for the distance across the widest body.
const FIXED_ONE = 536870912.0;

fn toFixed(position: vec3f) -> vec3i {
  return vec3i(round(position * FIXED_ONE));
}

fn fromFixed(place: vec3i) -> vec3f {
  return vec3f(place) / FIXED_ONE;
}
