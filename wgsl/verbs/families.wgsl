// Makes the kernel that fills `render/families.wgsl`. The compiler gives the subject its `midge_packFamily`.
import package::lib::frame::now;

fn record(cell: vec2u) -> vec4u {
  return subject::midge_packFamily(cell.x, now(), cell.y);
}
