// The game's sounds, synthesised from a few notes each, so that there is nothing to download.

/** @typedef {[semitone: number, start: number, length: number]} Note Semitones from A 440 Hz; seconds. */
/** @typedef {{ wave: OscillatorType, volume: number, notes: Note[] }} Tune */

/**
 * Notes of one length, one after another.
 * @param {number} length Seconds from one note to the next.
 * @param {number[]} semitones
 * @returns {Note[]}
 */
function run(length, ...semitones) {
  return semitones.map((semitone, index) => [semitone, index * length, length * 2]);
}

/** @type {Record<string, Tune>} */
const TUNES = {
  rattle: { wave: "square", volume: 0.025, notes: [[-14, 0, 0.03]] },
  rolled: { wave: "triangle", volume: 0.25, notes: run(0.05, -9, 3) },
  hop: { wave: "sine", volume: 0.22, notes: run(0.035, -2, 5) },
  luck: { wave: "triangle", volume: 0.2, notes: run(0.075, 3, 7, 10, 15) },
  setback: { wave: "sawtooth", volume: 0.06, notes: run(0.13, -5, -6, -7, -12) },
  capture: { wave: "square", volume: 0.09, notes: [[-24, 0, 0.2], [-17, 0, 0.2], ...run(0.06, 15, 10, 6, 1, -4, -9)] },
  card: { wave: "triangle", volume: 0.2, notes: run(0.03, 0, 5, 10, 17) },
  stuck: { wave: "triangle", volume: 0.2, notes: run(0.11, -12, -14) },
  turn: { wave: "sine", volume: 0.3, notes: [[10, 0, 0.3], [15, 0.14, 0.6]] },
  pop: { wave: "sine", volume: 0.2, notes: run(0.04, 7, 19) },
  victory: {
    wave: "triangle",
    volume: 0.17,
    notes: [...run(0.12, 3, 7, 10, 15), [10, 0.6, 0.15], [7, 0.75, 1], [15, 0.75, 1], [19, 0.75, 1]],
  },
};

/** @type {AudioContext | undefined} */
let context;
let muted = true;

/** Browsers let sound begin only inside a tap or a key press. */
function unlock() {
  if (muted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

for (const gesture of ["click", "keydown"]) window.addEventListener(gesture, unlock);

/** @param {boolean} silent */
export function mute(silent) {
  muted = silent;
}

/** @param {string | Tune} wanted A key of the tunes above, or a challenge's own. */
export function play(wanted) {
  const tune = typeof wanted === "string" ? TUNES[wanted] : wanted;
  // Notes given to a suspended context would all sound at once when it resumes.
  if (muted || !tune || context?.state !== "running") return;
  for (const [semitone, start, length] of tune.notes) {
    const at = context.currentTime + start;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = tune.wave;
    oscillator.frequency.value = 440 * 2 ** (semitone / 12);
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(tune.volume, at + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(at);
    oscillator.stop(at + length);
  }
}
