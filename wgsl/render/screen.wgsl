// What every final pass needs: which pixel it is on, and the backdrop behind the scene.

struct Screen {
  // Not premultiplied.
  background: vec4f,
  hasBackground: u32,
  size: vec2f,
  isBottomUp: u32,
  // How much of the bloom is added.
  haloShare: f32,
}

var<uniform> screen: Screen;

// Counted from the top left, as in a texture.
fn topDown(position: vec2f) -> vec2f {
  return vec2f(position.x, select(position.y, screen.size.y - position.y, screen.isBottomUp != 0u));
}

// Both are premultiplied.
fn over(front: vec4f, back: vec4f) -> vec4f {
  return front + (1.0 - front.a) * back;
}

// The user's background, or else a night sky that darkens toward the edges, in display values.
fn backdrop(pixel: vec2f) -> vec4f {
  let offset = pixel / screen.size - 0.5;
  let centre = saturate(1.0 - 4.0 * dot(offset, offset));
  // Noise of one level hides the steps in dark gradients.
  let noise = fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5;
  let night = vec3f(0.008, 0.009, 0.02) + vec3f(0.014, 0.018, 0.042) * centre * centre + noise / 255.0;
  return select(vec4f(night, 1.0), vec4f(screen.background.rgb, 1.0) * screen.background.a, screen.hasBackground != 0u);
}
