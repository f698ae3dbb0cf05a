// What shading needs to know of a vertex, besides its place. It is kept as eight half floats.
struct Relief {
  // How the radius grows along the ground, in the body's axes.
  slope: vec3f,
  // The second fractal, roughly within ±1.
  mottle: f32,
  // Each kind of body gives these its own meaning.
  marks: vec4f,
}

fn packRelief(relief: Relief) -> vec4u {
  return vec4u(
    pack2x16float(relief.slope.xy),
    pack2x16float(vec2f(relief.slope.z, relief.mottle)),
    pack2x16float(relief.marks.xy),
    pack2x16float(relief.marks.zw),
  );
}

fn unpackRelief(record: vec4u) -> Relief {
  let first = vec4f(unpack2x16float(record.x), unpack2x16float(record.y));
  return Relief(first.xyz, first.w, vec4f(unpack2x16float(record.z), unpack2x16float(record.w)));
}

fn mixRelief(a: Relief, b: Relief, share: f32) -> Relief {
  return Relief(mix(a.slope, b.slope, share), mix(a.mottle, b.mottle, share), mix(a.marks, b.marks, share));
}
