// Nodes for a hierarchy of transforms: a child's is its parent's times its own. Angles are in turns.
import package::lib::sphere::onCircle;

fn movedBy(offset: vec3f) -> mat4x4f {
  return mat4x4f(vec4f(1.0, 0.0, 0.0, 0.0), vec4f(0.0, 1.0, 0.0, 0.0), vec4f(0.0, 0.0, 1.0, 0.0), vec4f(offset, 1.0));
}

fn scaledBy(size: vec3f) -> mat4x4f {
  return mat4x4f(vec4f(size.x, 0.0, 0.0, 0.0), vec4f(0.0, size.y, 0.0, 0.0), vec4f(0.0, 0.0, size.z, 0.0), vec4f(0.0, 0.0, 0.0, 1.0));
}

fn turnedAboutY(turns: f32) -> mat4x4f {
  let c = onCircle(2.0 * (turns - round(turns)));
  return mat4x4f(vec4f(c.x, 0.0, -c.y, 0.0), vec4f(0.0, 1.0, 0.0, 0.0), vec4f(c.y, 0.0, c.x, 0.0), vec4f(0.0, 0.0, 0.0, 1.0));
}

fn turnedAboutZ(turns: f32) -> mat4x4f {
  let c = onCircle(2.0 * (turns - round(turns)));
  return mat4x4f(vec4f(c.x, c.y, 0.0, 0.0), vec4f(-c.y, c.x, 0.0, 0.0), vec4f(0.0, 0.0, 1.0, 0.0), vec4f(0.0, 0.0, 0.0, 1.0));
}
