// Runs one go and its view: inputs are applied and played out one at a time, and the player acts only between them.

import { html } from "./kit.js";

/** @import { Language, Loaded } from "./module.js" */

/** A view that is more than so many inputs behind skips to the present. */
const MOST_BEHIND = 4;

/**
 * @typedef {object} Setting
 * @property {HTMLElement} parent
 * @property {Language} language
 * @property {number} seed
 * @property {string[]} names None in a room, one for practice, and more for a match.
 * @property {() => boolean} isOwn Whether a player's input that is due may be given here.
 * @property {(index: number, input: number) => void} onAct
 * @property {() => void} [onRest] When all has been played out.
 */

export class Table {
  /** @type {number[]} All so far, those that wait to be shown included. */
  inputs = [];
  #shown = 0;
  #isBusy = false;
  #mustRedeal = false;
  #going = new AbortController();
  #loaded;
  #setting;
  #view;

  /**
   * @param {Loaded} loaded
   * @param {Setting} setting
   */
  constructor(loaded, setting) {
    this.#loaded = loaded;
    this.#setting = setting;
    const { parent, language, names } = setting;
    const [root, voice] = [html("div", { class: `game ${loaded.id}` }), html("p", { class: "unseen", role: "status" })];
    const { signal } = this.#going;
    parent.replaceChildren(root, voice);
    this.go = this.#deal();
    this.#view = loaded.game.create({
      root, language, names, signal,
      act: (input) => this.#act(input),
      say: (text) => { voice.textContent = text; },
      sound: (tune) => signal.aborted || loaded.sound(tune),
    });
  }

  /**
   * Makes these the inputs. What only adds a few is played out, and anything else is shown as it stands.
   * @param {number[]} inputs
   * @param {boolean} [atOnce]
   */
  show(inputs, atOnce = false) {
    const follows = this.inputs.every((input, index) => input === inputs[index]);
    this.#mustRedeal ||= atOnce || !follows || inputs.length - this.#shown > MOST_BEHIND;
    this.inputs = [...inputs];
    void this.#catchUp();
  }

  /** To be called when `isOwn` may have changed. */
  refresh() {
    const mayAct = this.#mayAct();
    this.#setting.parent.dataset.due = mayAct ? "player" : "";
    this.#view.allow(mayAct);
  }

  focus() {
    this.#view.focus();
  }

  stop() {
    this.#going.abort();
    if (!this.#isBusy) this.go.free();
  }

  #deal() {
    return this.#loaded.wasm.Go.begin(this.#loaded.id, this.#setting.seed, this.#setting.names.length);
  }

  #mayAct() {
    return !this.#isBusy && !this.#going.signal.aborted && this.go.due() === "player" && this.#setting.isOwn();
  }

  /** @param {number} input */
  #act(input) {
    const told = this.#mayAct() && this.go.apply(input);
    if (!told) return false;
    this.#shown = this.inputs.push(input);
    void this.#catchUp(() => this.#view.play(JSON.parse(told), input));
    this.#setting.onAct(this.inputs.length - 1, input);
    return true;
  }

  /** @param {() => Promise<void>} [first] */
  async #catchUp(first) {
    const { signal } = this.#going;
    if (this.#isBusy || signal.aborted) return;
    for (let step = first ?? this.#nextStep(); step; step = this.#nextStep()) {
      this.#isBusy = true;
      this.refresh();
      await step();
      if (signal.aborted) return this.go.free();
      this.#view.draw(JSON.parse(this.go.scene()));
    }
    const wasBusy = this.#isBusy;
    this.#isBusy = false;
    this.refresh();
    if (wasBusy) this.#setting.onRest?.();
  }

  /** @returns {(() => Promise<void>) | undefined} */
  #nextStep() {
    if (this.#mustRedeal) {
      this.go.free();
      [this.go, this.#mustRedeal] = [this.#deal(), false];
      const refused = this.inputs.findIndex((input) => !this.go.apply(input));
      this.#shown = this.inputs.length = refused < 0 ? this.inputs.length : refused;
      return async () => {};
    }
    const input = this.inputs.at(this.#shown);
    const told = input !== undefined && this.go.apply(input);
    this.#shown = told ? this.#shown + 1 : (this.inputs.length = this.#shown);
    return told ? () => this.#view.play(JSON.parse(told), input) : undefined;
  }
}
