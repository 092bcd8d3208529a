// Every board that has a number or a date, for what must hold of all of them.

export const LEVELS = Array.from({ length: 100 }, (_, index) => index + 1);
/** A leap year. */
export const DAYS = Array.from({ length: 366 }, (_, day) =>
  new Date(Date.UTC(2028, 0, day + 1)).toISOString().slice(0, 10),
);
