// The words of WGSL that a cloud has use for.

export const KEYWORDS = (
  'alias break case const const_assert continue continuing default else false fn for if import let loop ' +
  'private return struct switch true uniform var while'
).split(' ');

const SIZES = [2, 3, 4];

export const TYPES = [
  ...['array', 'bool', 'f32', 'i32', 'u32', 'ptr'],
  ...SIZES.flatMap((size) => ['', 'f', 'i', 'u'].map((scalar) => `vec${size}${scalar}`)),
  ...SIZES.flatMap((columns) => SIZES.map((rows) => `mat${columns}x${rows}f`)),
];

const BY_PARAMETERS = {
  '(x)':
    'abs acos acosh all any asin asinh atan atanh bitcast ceil cos cosh degrees exp exp2 floor fract ' +
    'inverseSqrt log log2 radians round saturate sign sin sinh sqrt tan tanh trunc',
  '(vector)': 'length normalize',
  '(matrix)': 'determinant transpose',
  '(a, b)': 'cross distance dot max min',
  '(y, x)': 'atan2',
  '(x, low, high)': 'clamp',
  '(a, b, t)': 'mix',
  '(base, exponent)': 'pow',
  '(incident, normal)': 'reflect',
  '(incident, normal, ratio)': 'refract',
  '(ifFalse, ifTrue, condition)': 'select',
  '(low, high, x)': 'smoothstep',
  '(edge, x)': 'step',
};

/** The parameters of each built-in function. */
export const FUNCTIONS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(BY_PARAMETERS).flatMap(([parameters, names]) =>
    names.split(' ').map((name) => [name, parameters]),
  ),
);
