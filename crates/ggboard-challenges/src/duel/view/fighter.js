// One side of a fight: its name, its hit points and its figure.

import { fill, html, move, pop } from "../../view/kit.js";
import { named } from "./dice.js";
import { figure } from "./figures.js";

export class Fighter {
  #name = html("strong");
  #bar = html("span", { class: "life", role: "img" });
  #arms = html("small");
  #stand = html("div", { class: "stand" });
  #drawn = "";
  #most = 1;
  element = html("div", { class: "fighter" }, this.#name, this.#bar, this.#arms, this.#stand);

  /**
   * @param {typeof import("./words.js").WORDS.en} words
   * @param {1 | -1} facing
   */
  constructor(words, facing) {
    this.words = words;
    this.facing = facing;
  }

  /**
   * @param {string} id
   * @param {boolean} [isBoss]
   */
  pose(id, isBoss) {
    if (this.#drawn === `${id} ${isBoss}`) return;
    this.#drawn = `${id} ${isBoss}`;
    this.#stand.replaceChildren(figure(id, isBoss));
    move(this.#stand, { translate: [`${-40 * this.facing}% 0`, "0 0"], opacity: [0, 1] }, 300);
  }

  /**
   * @param {string} name
   * @param {[number, number]} [life] As it is, and at most. Without it there is only a name.
   * @param {[number, number][]} [arms] The dice of its attack, and of its defence.
   */
  describe(name, life, arms = []) {
    const sentences = [this.words.arms, this.words.guard];
    this.#name.textContent = name;
    this.#arms.textContent = arms.flatMap((dice, index) => (dice[0] ? [fill(sentences[index], named(dice))] : [])).join(" · ");
    this.#bar.style.visibility = life ? "" : "hidden";
    this.#most = life?.[1] ?? 1;
    this.setLife(life?.[0] ?? 0);
  }

  /** @param {number} life */
  setLife(life) {
    this.#bar.textContent = `${life} / ${this.#most}`;
    this.#bar.setAttribute("aria-label", fill(this.words.life, life, this.#most));
    this.#bar.style.setProperty("--life", `${100 * life / this.#most}%`);
    this.#bar.classList.toggle("low", life <= this.#most / 3);
  }

  lunge() {
    move(this.#stand, { translate: ["0 0", `${45 * this.facing}% -4%`, "0 0"], rotate: ["0deg", `${9 * this.facing}deg`, "0deg"] }, 260);
  }

  /** @param {boolean} isHard */
  flinch(isHard) {
    const back = (isHard ? -12 : -3) * this.facing;
    move(this.#stand, { translate: ["0 0", `${back}% 0`, `${-back / 2}% 0`, "0 0"], opacity: [1, isHard ? 0.4 : 1, 1] }, 320, { delay: 90 });
  }

  /** @param {"fallen" | "fled" | ""} state */
  set state(state) {
    this.#stand.dataset.state = state;
  }

  /**
   * @param {string} text
   * @param {string} kind
   */
  pop(text, kind) {
    pop(this.element, text, [0.5, 0.55], kind);
  }
}
