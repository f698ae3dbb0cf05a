struct Swarm {
  seed: u32,
  flocks: u32,
  // In a crowd each marker has a phase of its own. One on show alone turns on the whole second.
  isCrowd: u32,
  // The seconds after which all repeats, or 0.
  period: u32,
  altitude: f32,
  // The scene's size, as a multiple of the cloud's.
  extent: f32,
  // A solid marker's length, at an extent of 1.
  dartLength: f32,
  trail: f32,
  tailLinks: u32,
  tailOpacity: f32,
  // How bright solid markers are, and the light that the crowd throws on the asteroid.
  brightness: f32,
  lamps: f32,
}

var<uniform> swarm: Swarm;
