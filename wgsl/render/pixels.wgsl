// Reads a picture back, four pixels a record, as bytes that are not premultiplied.
var picture: texture_2d<f32>;

fn bytesAt(index: u32) -> u32 {
  let size = textureDimensions(picture);
  let pixel = textureLoad(picture, vec2u(index % size.x, min(index / size.x, size.y - 1u)), 0);
  let bytes = vec4u(round(255.0 * saturate(vec4f(pixel.rgb / max(pixel.a, 1e-3), pixel.a)))) << vec4u(0u, 8u, 16u, 24u);
  return bytes.x | bytes.y | bytes.z | bytes.w;
}

fn record(index: u32, part: u32) -> vec4u {
  return vec4u(bytesAt(4u * index), bytesAt(4u * index + 1u), bytesAt(4u * index + 2u), bytesAt(4u * index + 3u));
}
