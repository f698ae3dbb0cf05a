// Packs four neighbouring ripples into one record, as signed bytes, so that one load is a whole bilinear lookup.
import package::lib::table::recordAt;
import package::scenes::planet::detail::ripples::RIPPLES_SIDE;

// A byte's steps in 1.
const BYTE_STEPS = 36.0;

var ripples: texture_2d<u32>;

fn bytesAt(cell: vec2u) -> vec4u {
  let steps = round(recordAt(ripples, vec2i(cell % RIPPLES_SIDE)) * BYTE_STEPS);
  return bitcast<vec4u>(vec4i(clamp(steps, vec4f(-127.0), vec4f(127.0)))) & vec4u(0xffu);
}

fn record(cell: vec2u) -> vec4u {
  let near = (bytesAt(cell) << vec4u(8u)) | bytesAt(cell + vec2u(1u, 0u));
  let far = (bytesAt(cell + vec2u(0u, 1u)) << vec4u(8u)) | bytesAt(cell + 1u);
  return (near << vec4u(16u)) | far;
}
