// The blocks from a compute shader, since some large GPUs run fragment shaders on only a few of their cores.
import package::render::blocks::shade;

const WORKGROUP_SIDE = 8;

var output: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(WORKGROUP_SIDE, WORKGROUP_SIDE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  if all(id.xy < textureDimensions(output)) {
    textureStore(output, id.xy, shade(vec2f(id.xy)));
  }
}
