export type Seat = 0 | 1;
export type BySeat<Value> = readonly [Value, Value];

export const seats: BySeat<Seat> = [0, 1];

export function opponentOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<Value>(valueFor: (seat: Seat) => Value): [Value, Value] {
  return [valueFor(0), valueFor(1)];
}

export function withSeat<Value>(values: BySeat<Value>, seat: Seat, value: Value): [Value, Value] {
  return seat === 0 ? [value, values[1]] : [values[0], value];
}
