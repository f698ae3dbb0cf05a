// Errors that say where in a file the problem is. A `place` is such as `line 3` or `feature 2`.

export function describeAt(place: string, problem: string): string {
  return `${capitalise(place)}: ${problem}`;
}

export function lineError(line: number, problem: string): SyntaxError {
  return new SyntaxError(describeAt(`line ${line}`, problem));
}

/** For a value of the wrong structure. `problem` continues the sentence, as in "must be a list". */
export function structureError(place: string, problem: string): TypeError {
  return new TypeError(`${capitalise(place)} ${problem}.`);
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
