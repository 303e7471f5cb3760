// Chutes and Ladders on boardgame.io: its headless speed, and the bytes that a move costs a client.
// Run as a script it prints {"ns_per_turn": …}, which the benchmark of ggboard-rules puts beside its own.

import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

// Set before loading, this turns off its development checks.
process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame, ProcessGameConfig, getFilterPlayerView } = createRequire(
  import.meta.url,
)('boardgame.io/internal');

/** @type {Record<number, number>} */
const JUMPS = {
  1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
  16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
};

/** Milliseconds of play that let the JIT settle, and then milliseconds that are timed. */
const [WARM_UP, TIMED] = [3000, 4000];

/** A turn can end by an event or by a limit of one move. Both are measured, and the better one counts. */
const WAYS_TO_END_A_TURN = [true, false];

/** @typedef {{G: {pos: number[], die: number}, ctx: {numPlayers: number}, playerID: number, random: {D6(): number}, events: {endTurn(): void}}} Context */

/** @param {boolean} byEvent */
function define(byEvent) {
  return ProcessGameConfig({
    name: 'chutes',
    disableUndo: true,
    setup: (/** @type {Context} */ { ctx }) => ({ pos: Array(ctx.numPlayers).fill(0), die: 0 }),
    turn: byEvent ? {} : { minMoves: 1, maxMoves: 1 },
    moves: {
      roll(/** @type {Context} */ { G, playerID, random, events }) {
        G.die = random.D6();
        const to = G.pos[playerID] + G.die;
        if (to <= 100) G.pos[playerID] = JUMPS[to] ?? to;
        if (byEvent) events.endTurn();
      },
    },
    endIf: (/** @type {Context} */ { G }) => (G.pos.includes(100) ? { winner: String(G.pos.indexOf(100)) } : undefined),
  });
}

/**
 * A function that plays one game straight through the reducer, and returns its turns.
 * @param {object} game
 * @param {number} numPlayers
 * @returns {(seed: string, onMove?: (state: object) => void) => number}
 */
function player(game, numPlayers) {
  const reducer = CreateGameReducer({ game });
  return (seed, onMove) => {
    let state = InitializeGame({ game: { ...game, seed }, numPlayers });
    let turns = 0;
    while (state.ctx.gameover === undefined) {
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID: state.ctx.currentPlayer } });
      if (state._stateID !== ++turns) throw new Error('boardgame.io refused a move');
      onMove?.(state);
    }
    return turns;
  };
}

/** Nanoseconds a turn in games of four: CPU time, or wall time if its helper threads make that less. */
function nanosecondsPerTurn() {
  const times = WAYS_TO_END_A_TURN.map((byEvent) => {
    const play = player(define(byEvent), 4);
    const run = (/** @type {number} */ milliseconds) => {
      const [started, before] = [performance.now(), process.cpuUsage()];
      let turns = 0;
      while (performance.now() - started < milliseconds) turns += play(`speed-${turns}`);
      const { user, system } = process.cpuUsage(before);
      return Math.min((user + system) * 1e3, (performance.now() - started) * 1e6) / turns;
    };
    run(WARM_UP);
    return run(TIMED);
  });
  return Math.min(...times);
}

/** The mean bytes of JSON that one client gets for a move of eight players, without any framing. */
export function bytesPerMove() {
  const matchID = 'AbCdEfGhIjK'; // 11 characters, as its lobby makes them
  const means = WAYS_TO_END_A_TURN.map((byEvent) => {
    const game = define(byEvent);
    const [filter, play] = [getFilterPlayerView(game), player(game, 8)];
    let [moves, bytes] = [0, 0];
    for (let round = 0; round < 100; round++) {
      moves += play(`bytes-${round}`, (state) => {
        const { type, args } = filter('0', { type: 'update', args: [matchID, state] });
        bytes += Buffer.byteLength(JSON.stringify([type, ...args]));
      });
    }
    return bytes / moves;
  });
  return Math.min(...means);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify({ ns_per_turn: nanosecondsPerTurn() }));
}
