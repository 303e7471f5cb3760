// What the scripts know of `module.rs`, and what a game's `view/main.js` must export.

export interface Go {
  /** What happened, as JSON, unless the input is illegal. */
  apply(input: number): string | undefined;
  due(): "player" | "chance" | "over";
  score(): number;
  bot(isGood: boolean, luck: number): number;
  /** As JSON. */
  scene(): string;
  free(): void;
}

export interface Wasm {
  Go: { begin(game: string, seed: number, players: number): Go };
  rule(appeal: Uint32Array): Uint32Array;
  compiled(): WebAssembly.Module;
}

export type Language = "en" | "pt";

/** As in the page's `sound.js`: one of its tunes by name, or notes of semitone, start and length. */
export type Tune = string | { wave: OscillatorType; volume: number; notes: [number, number, number][] };

/** What a view is given. */
export interface Stage {
  root: HTMLElement;
  language: Language;
  /** Of the players of a match. */
  names: string[];
  /** Gives an input, and says whether it was taken. */
  act(input: number): boolean;
  /** To a screen reader. */
  say(text: string): void;
  sound(tune: Tune): void;
  /** Aborted when the view goes. */
  signal: AbortSignal;
}

export interface View<Scene, Told> {
  /** Shows a game at rest. */
  draw(scene: Scene): void;
  /** Plays out an input, after which the scene that follows is drawn. */
  play(told: Told, input: number): Promise<void>;
  /** Whether the player may act. */
  allow(mayAct: boolean): void;
  focus(): void;
}

/** A paragraph for the aim of each form, and lines on the controls. */
export interface Briefing {
  room: string;
  practice: string;
  /** Only of a game that has matches. */
  match?: string;
  touch: string;
  keys: string;
}

export interface Game<Scene = any, Told = any> {
  briefing(language: Language): Briefing;
  create(stage: Stage): View<Scene, Told>;
  /** How a finished practice or match went. */
  outcome(scene: Scene, language: Language, names: string[]): { title: string; table?: string[][] };
  /** A score of practice, in words. */
  scored(score: number, language: Language): string;
  /** Whether the lowest score of practice is the best. */
  FEWER_IS_BETTER?: boolean;
}

/** One game, loaded. */
export interface Loaded {
  id: string;
  wasm: Wasm;
  game: Game;
  sound(tune: Tune): void;
}
