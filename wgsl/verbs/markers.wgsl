// Makes a reader of a cloud. Part 0 is a marker's position, and part 1 its weight.
import package::lib::frame::now;
import package::lib::marker::FAMILIES;

fn record(index: u32, part: u32) -> vec4f {
  let family = subject::family(index % FAMILIES, now());
  if part == 0u {
    return vec4f(subject::marker(family, index).position, 0.0);
  }
  @if(WEIGHTED) return vec4f(saturate(subject::weight(family, index)));
  @if(!WEIGHTED) return vec4f(1.0);
}
