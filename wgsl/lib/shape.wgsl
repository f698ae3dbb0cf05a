// Reads the records of a shape from `createShape`. Each is one cell of it, a small parallelogram:
// three 16-bit numbers for its centre, six bytes for its two half edges, and four for its colour.

const PLACE_STEPS = 32767.0;
const EDGE_STEPS = 127.0;
// Flags in a record's last byte: whether its own colour is to be shown as light, and as ink.
const ON_DARK = 1u;
const ON_LIGHT = 2u;
