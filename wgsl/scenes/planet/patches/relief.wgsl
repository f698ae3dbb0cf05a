// What shading needs to know of a vertex, besides its place.
struct Relief {
  // How the radius grows along the ground, in the body's axes.
  slope: vec3f,
  // The second fractal, roughly within ±1.
  mottle: f32,
  // Each kind of body gives these its own meaning.
  marks: vec4f,
}

// Each number is within ± this. Software unpacks fixed point much faster than half floats.
const RELIEF_RANGE = 8.0;

fn toTopHalf(values: vec4f) -> vec4u {
  let steps = clamp(round(values * (32768.0 / RELIEF_RANGE)), vec4f(-32767.0), vec4f(32767.0));
  return bitcast<vec4u>(vec4i(steps)) << vec4u(16u);
}

fn fromTopHalf(bits: vec4u) -> vec4f {
  return vec4f(bitcast<vec4i>(bits) >> vec4u(16u)) * (RELIEF_RANGE / 32768.0);
}

fn packRelief(relief: Relief) -> vec4u {
  return toTopHalf(vec4f(relief.slope, relief.mottle)) | (toTopHalf(relief.marks) >> vec4u(16u));
}

fn unpackRelief(record: vec4u) -> Relief {
  let first = fromTopHalf(record);
  return Relief(first.xyz, first.w, fromTopHalf(record << vec4u(16u)));
}

fn mixRelief(a: Relief, b: Relief, share: f32) -> Relief {
  return Relief(mix(a.slope, b.slope, share), mix(a.mottle, b.mottle, share), mix(a.marks, b.marks, share));
}
