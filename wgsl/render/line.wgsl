// What the verb `lines` draws.
struct End {
  clip: vec4f,
  // The light that one pixel's length of the line adds here.
  light: vec4f,
}

struct Line {
  start: End,
  end: End,
  // A shorter line gets the light of this many pixels, so that a slow marker's trail is not dimmer.
  leastLength: f32,
  isDrawn: bool,
}
