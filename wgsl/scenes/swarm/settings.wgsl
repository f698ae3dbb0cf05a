struct Swarm {
  seed: u32,
  flocks: u32,
  // In a crowd each marker has a phase of its own. One on show alone turns on the whole second.
  isCrowd: u32,
  altitude: f32,
  // The scene's size, as a multiple of the cloud's.
  extent: f32,
  // A solid marker's length, at an extent of 1.
  dartLength: f32,
  trail: f32,
  tailLinks: u32,
  tailOpacity: f32,
}

var<uniform> swarm: Swarm;
