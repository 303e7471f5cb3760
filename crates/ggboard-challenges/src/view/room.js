// A go in a room: the player's own inputs show at once, and the host has the last word.

import { Table } from "./table.js";

/** @import { Language, Loaded } from "./module.js" */

/** Milliseconds after which an input that the host has not taken is sent again. */
const RESEND_MS = 800;

/**
 * @param {Loaded} loaded
 * @param {HTMLElement} parent
 * @param {Language} language
 * @param {number} seed
 * @param {((index: number, input: number) => void) | undefined} send None for a go that is only watched.
 */
export function sitDown(loaded, parent, language, seed, send) {
  /** @type {number | undefined} How many inputs the host has taken. */
  let taken;
  let isPaused = true;
  const table = new Table(loaded, { parent, language, seed, names: [], isOwn: () => Boolean(send) && !isPaused, onAct: (...move) => send?.(...move) });
  const resending = setInterval(() => {
    if (taken !== undefined && taken < table.inputs.length) send?.(taken, table.inputs[taken]);
  }, RESEND_MS);
  parent.inert = !send;

  return {
    /**
     * @param {Uint32Array} inputs Those that the host has taken.
     * @param {boolean} paused
     */
    follow(inputs, paused) {
      const [isFirst, wasPaused] = [taken === undefined, isPaused];
      const isAhead = send && !isFirst && inputs.every((input, index) => input === table.inputs[index]);
      [taken, isPaused] = [inputs.length, paused];
      table.show(isAhead ? table.inputs : [...inputs], isFirst);
      if (send && wasPaused && !paused) setTimeout(() => document.querySelector("dialog[open]") || table.focus());
    },
    stop() {
      clearInterval(resending);
      table.stop();
    },
  };
}
