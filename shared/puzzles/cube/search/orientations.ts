/** The 24 ways a die can stand, numbered from 0, which is how every query starts. */
import { bottomOf, FRONT, MOVES, roll, STEPS, TOP } from "../die.ts";

export const ORIENTATIONS = 24;

/** The step of each move, by its index in `MOVES`. */
export const DX = Int8Array.from(MOVES, (move) => STEPS[move][0]);
export const DY = Int8Array.from(MOVES, (move) => STEPS[move][1]);

/** `ROLLED[4 * orientation + move]` is the orientation after that move. */
export const ROLLED = new Uint8Array(4 * ORIENTATIONS);

/** Which of the query's six faces each orientation has at the bottom. */
export const FACE_DOWN = new Uint8Array(ORIENTATIONS);

const found = [[0, 1, 2, 3, 4, 5]];
for (const [orientation, faces] of found.entries()) {
  FACE_DOWN[orientation] = bottomOf(faces);
  for (const [index, move] of MOVES.entries()) {
    const rolled = roll(faces, move);
    // The front and the top fix the other four.
    const known = found.findIndex(
      (die) => die[FRONT] === rolled[FRONT] && die[TOP] === rolled[TOP],
    );
    ROLLED[4 * orientation + index] = known >= 0 ? known : found.push(rolled) - 1;
  }
}

/** The orientations that a die passes through on the given moves, the last included. */
export function orientationsAlong(start: number, moves: string): number[] {
  let orientation = start;
  return Array.from(moves, (letter) => {
    orientation = ROLLED[4 * orientation + MOVES.findIndex((move) => move === letter)];
    return orientation;
  });
}

const LETTERS = Uint8Array.from(MOVES, (move) => move.charCodeAt(0));
const decoder = new TextDecoder();
let letters = new Uint8Array(0);

/** A route's text, from indexes into `MOVES` that were gathered on the way back from the goal. */
export function spellBackwards(moves: ArrayLike<number>): string {
  if (letters.length < moves.length) letters = new Uint8Array(2 * moves.length);
  for (let at = 0; at < moves.length; at++) letters[at] = LETTERS[moves[moves.length - 1 - at]];
  // Joining letter by letter would leave a tree of strings, tens of bytes a move.
  return decoder.decode(letters.subarray(0, moves.length));
}
