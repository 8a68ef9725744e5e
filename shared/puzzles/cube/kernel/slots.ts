// A search numbers the cells in the order that it reaches them, so that it works in one stretch of
// memory, as long as it needs. Such a number is a slot.

/** The largest board, with a fence around it. */
export const MOST_CELLS = 1002 * 1002;
/** The queue keeps the lower numbers for the heads of its lists. */
export const FIRST_SLOT = 64;
export const MOST_SLOTS = FIRST_SLOT + MOST_CELLS;
