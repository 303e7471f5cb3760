// What a browser keeps of practice: for each game the best score, and the game in progress.

/** @typedef {"person" | "easy" | "expert"} Seat */
/** @typedef {{seed: number, seats: Seat[], inputs: number[]}} Begun */
/** @typedef {{best?: number, game?: Begun}} Kept */

/** The key carries the format's version. */
const PREFIX = "ggboard.v1.practice.";

/**
 * What cannot be read counts as nothing.
 * @param {string} id
 * @returns {Kept}
 */
export function recall(id) {
  try {
    const { best, game } = JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}");
    const isSound = Array.isArray(game?.inputs) && Array.isArray(game.seats) && game.seats.length > 0;
    return { best: Number.isInteger(best) ? best : undefined, game: isSound ? game : undefined };
  } catch {
    return {};
  }
}

/**
 * Changes only what is given, so that a best from another tab stays. Says whether it could.
 * @param {string} id
 * @param {Kept} change
 */
export function keep(id, change) {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...recall(id), ...change }));
    return true;
  } catch {
    return false;
  }
}
