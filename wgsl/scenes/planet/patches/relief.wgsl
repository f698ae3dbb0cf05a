// What shading needs to know of a vertex, besides its place.
struct Relief {
  // How the radius grows along the ground, in the body's axes.
  slope: vec3f,
  // The second fractal, roughly within ±1.
  mottle: f32,
}

fn packRelief(relief: Relief) -> vec4u {
  return bitcast<vec4u>(vec4f(relief.slope, relief.mottle));
}

fn unpackRelief(record: vec4u) -> Relief {
  let values = bitcast<vec4f>(record);
  return Relief(values.xyz, values.w);
}

fn mixRelief(a: Relief, b: Relief, share: f32) -> Relief {
  return Relief(mix(a.slope, b.slope, share), mix(a.mottle, b.mottle, share));
}
