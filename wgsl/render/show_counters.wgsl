// The last pass, straight from the counters, so that no picture of light is written and read again.
// An invocation walks down a column. It blurs each row as it comes to it, and adds that to the sums of the
// rows within the spot's reach, which it holds until they are whole.
import package::render::exposure::{blurredCounts, exposed, exposure};
import package::render::screen::{Screen, behindMarkers, over, screen};
import package::render::spot::{mirrored, spot};
import package::render::tone::{bilinear, displayColour, halo};

const WORKGROUP_SIZE = 64;
// The rows that one invocation draws. It also reads the rows just above and below, so long runs waste less.
const RUN = 64;
// Thirteen sums hold a spot that reaches this far either way, as the default one does at a pixel ratio of 3.
const LONGEST_REACH = 6;

struct Column {
  // The spot's weights from one edge to the other, and then zeros.
  weights: array<vec4f, 4>,
  // The rows to draw.
  first: i32,
  end: i32,
}

var<uniform> column: Column;
var output: texture_storage_2d<rgba8unorm, write>;

// Four sums, each moved up by one place, with a new row added.
fn advanced(sums: mat4x4f, next: vec4f, row: vec4f, weights: vec4f) -> mat4x4f {
  return mat4x4f(sums[1] + weights.x * row, sums[2] + weights.y * row, sums[3] + weights.z * row, next + weights.w * row);
}

// The halo has far fewer rows than the picture. This is a column's stretch between two of them.
struct Stretch {
  // The halo at a pixel's row `y` is `halo + y * slope`, with `y` counted from `first`.
  first: i32,
  end: i32,
  halo: vec4f,
  slope: vec4f,
  isNearMarkers: bool,
}

@if(BLOOM)
fn stretchFrom(pixel: vec2i, size: vec2f) -> Stretch {
  let rows = f32(textureDimensions(halo).y);
  let rowsPerPixel = rows / size.y;
  let centre = vec2f(pixel) + 0.5;
  let place = centre.y * rowsPerPixel - 0.5;
  let row = floor(place);
  let above = textureSampleLevel(halo, bilinear, vec2f(centre.x / size.x, (row + 0.5) / rows), 0.0);
  let below = textureSampleLevel(halo, bilinear, vec2f(centre.x / size.x, (row + 1.5) / rows), 0.0);
  let end = pixel.y + max(i32(ceil((row + 1.0 - place) / rowsPerPixel)), 1);
  return Stretch(pixel.y, end, mix(above, below, place - row), (below - above) * rowsPerPixel, above.a + below.a > 0.0);
}

@if(!BLOOM)
fn stretchFrom(pixel: vec2i, size: vec2f) -> Stretch {
  return Stretch(pixel.y, i32(size.y), vec4f(0.0), vec4f(0.0), true);
}

fn show(view: Screen, pixel: vec2i, spots: vec4f, stretch: Stretch) {
  @if(BLOOM) let light = spots + view.haloShare * (stretch.halo + f32(pixel.y - stretch.first) * stretch.slope);
  @if(!BLOOM) let light = spots;
  textureStore(output, pixel, over(displayColour(light), behindMarkers(view, vec2f(pixel) + 0.5)));
}

// Its loops test at their ends, since software rendering runs the body of any other loop once too often.
@compute @workgroup_size(WORKGROUP_SIZE)
fn computeMain(@builtin(global_invocation_id) id: vec3u) {
  // Loaded once, for all the rows.
  let view = screen;
  let settings = exposure;
  let blur = spot;
  let weights = column.weights;

  let x = i32(id.x);
  if x >= settings.size.x {
    return;
  }
  let first = column.first + i32(id.y) * RUN;
  let end = min(first + RUN, column.end);
  var near = mat4x4f();
  var middle = mat4x4f();
  var far = mat4x4f();
  var last = vec4f();
  var y = first - 2 * blur.reach;
  loop {
    let stretch = stretchFrom(vec2i(x, y), view.size);
    let stop = min(stretch.end, end);
    if stretch.isNearMarkers {
      loop {
        let row = blurredCounts(blur, vec2i(x, mirrored(y + blur.reach, settings.size.y - 1)), settings.size);
        near = advanced(near, middle[0], row, weights[0]);
        middle = advanced(middle, far[0], row, weights[1]);
        far = advanced(far, last, row, weights[2]);
        last = weights[3].x * row;
        if y >= first {
          show(view, vec2i(x, y), exposed(settings, near[0]), stretch);
        }
        continuing {
          y++;
          break if y >= stop;
        }
      }
    } else {
      // No spot reaches here, so the sums are all zero, and stay so.
      loop {
        if y >= first {
          show(view, vec2i(x, y), vec4f(0.0), stretch);
        }
        continuing {
          y++;
          break if y >= stop;
        }
      }
    }
    continuing {
      break if y >= end;
    }
  }
}
