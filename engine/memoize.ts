/**
 * Remembers the latest `most` answers. Anyone can make up rules, so whatever is kept for each needs a bound. Pages that
 * play load this too, and have no room for the server's cache library.
 */
export function memoize<Input, Value>(
  most: number,
  keyOf: (input: Input) => string | number,
  valueFor: (input: Input) => Value,
): (input: Input) => Value {
  const known = new Map<string | number, Value>();
  return (input) => {
    const key = keyOf(input);
    const value = known.get(key) ?? valueFor(input);
    known.delete(key);
    known.set(key, value);
    if (known.size > most) known.delete(known.keys().next().value ?? key);
    return value;
  };
}
