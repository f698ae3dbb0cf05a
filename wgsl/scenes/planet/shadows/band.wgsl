// What a vertex sees toward the sun, on the mesh of its own level. Each level sees twice as far as the next.

// Its band reaches a quarter of the way round the body.
const COARSEST_BAND = 4u;

struct Band {
  // The vertex's own. All lengths are numbers of fixed.wgsl.
  radius: i32,
  // The slope of the horizon over the whole walk.
  slope: f32,
  // The way to the horizon of the walk's far part, along the ground and up. Finer levels see the near part better.
  caster: vec2f,
}

fn packBand(band: Band) -> vec4u {
  return vec4u(bitcast<u32>(band.radius), bitcast<vec3u>(vec3f(band.slope, band.caster)));
}

fn unpackBand(record: vec4u) -> Band {
  return Band(bitcast<i32>(record.x), bitcast<f32>(record.y), bitcast<vec2f>(record.zw));
}
