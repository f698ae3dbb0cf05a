// A marker belongs to the family `index % FAMILIES`. The compute rasteriser works out what a family
// shares once, for a whole run of its markers.
const FAMILIES = 4096u;

struct Marker {
  position: vec3f,
  // Linear, from 0 to 1.
  colour: vec3f,
}
