// What the verb `lines` draws.
struct End {
  clip: vec4f,
  // For each pixel's length.
  light: vec4f,
}

struct Line {
  start: End,
  end: End,
  // One that is shorter than this many pixels has the light of this many, as a slow marker's should.
  leastLength: f32,
  isDrawn: bool,
}
