// What covers the land at a pixel.
import package::scenes::planet::detail::detail::Grain;
import package::scenes::planet::earth::climate::{
  Climate, Marks, SAND, SNOW, forestColour, openColour, rockColour, woodedness
};

struct Land {
  colour: vec3f,
  // What the grain adds to the slope.
  slope: vec3f,
}

fn mixLand(under: Land, over: Land, share: f32) -> Land {
  return Land(mix(under.colour, over.colour, share), mix(under.slope, over.slope, share));
}

// `shore` is the height over the sea, in heights of a beach.
fn landAt(climate: Climate, marks: Marks, grain: Grain, shore: f32) -> Land {
  // Water gathers in the gullies.
  let damp = marks.hollow * (0.5 + 0.7 * marks.ruggedness);
  let local = Climate(climate.warmth + 0.05 * damp, climate.rain + 0.05 * damp + 0.035 * marks.cover + 0.015 * grain.tint);
  let open = Land(openColour(local) * (1.0 + 0.07 * grain.height), (0.03 + 0.09 * marks.ruggedness) * grain.crags);

  let trees = woodedness(climate) + 0.05 * marks.cover + 0.1 * damp + 0.025 * grain.tint;
  let canopy = Land(forestColour(climate) * (1.0 + 0.17 * grain.height - 0.12 * marks.cover), 0.16 * grain.bumps);
  var land = mixLand(open, canopy, smoothstep(-0.03, 0.03, trees) * smoothstep(1.3, 1.8, shore));

  let sand = Land(SAND * (1.0 + 0.03 * grain.tint) * mix(0.55, 1.0, smoothstep(0.1, 0.3, shore)), 0.02 * grain.bumps);
  land = mixLand(sand, land, smoothstep(0.75, 1.15, shore + 0.1 * grain.tint));

  let bareness = marks.steepness - 0.1 * damp + 0.035 * grain.crest + 0.22 * (1.0 - smoothstep(0.0, 0.4, climate.warmth));
  let rock = Land(rockColour(climate) * (1.0 + 0.12 * grain.crest + 0.1 * grain.tint + 0.1 * marks.cover), 0.24 * grain.crags);
  land = mixLand(land, rock, smoothstep(0.44, 0.54, bareness));

  // Snow lies on the ridges, which are higher, and slides off what is steep.
  let frost = min(-climate.warmth, 0.2) - 0.07 * damp + 0.015 * (marks.cover - grain.crest) - 0.35 * (marks.steepness - 0.25);
  return mixLand(land, Land(SNOW, 0.06 * grain.crags), smoothstep(-0.015, 0.015, frost));
}
