// A game outside a room, alone or as a match. It lies over the home page, and has a step in the browser's history.

import { brief } from "./briefing.js";
import { button, fill, html, iconButton } from "./kit.js";
import { keep, recall } from "./memory.js";
import { Table } from "./table.js";
import { WORDS } from "./words.js";

/** @import { Language, Loaded } from "./module.js" */
/** @import { Begun, Seat } from "./memory.js" */

/** Milliseconds that a bot seems to think, and for which a card that has just come up takes no tap. */
const THOUGHT_MS = 700;
const SETTLE_MS = 350;

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];

class Practice {
  /** @type {Table | undefined} */
  table;
  /** @type {Seat[]} */
  seats = [];
  field = html("div", { class: "field-of-play" });
  card = html("div", { class: "veil", hidden: "" });
  best = html("p", { class: "muted grow", "data-testid": "best-score" });

  /**
   * @param {Loaded} loaded
   * @param {Language} language
   */
  constructor(loaded, language) {
    this.loaded = loaded;
    this.language = language;
    this.words = WORDS[language];
    this.showBest();
  }

  showBest() {
    const { best } = recall(this.loaded.id);
    this.best.textContent = best === undefined ? "" : fill(this.words.best, this.loaded.game.scored(best, this.language));
  }

  get names() {
    return this.seats.map((seat, index) => fill(seat === "person" ? this.words.player : this.words.bot, index + 1));
  }

  get isUnfinished() {
    return Boolean(this.table?.inputs.length) && this.table?.go.due() !== "over";
  }

  /** Whose input is due. Only a match has turns. */
  get seat() {
    return this.seats[JSON.parse(this.table?.go.scene() ?? "{}").turns?.active ?? 0];
  }

  /** @param {Begun} begun */
  begin({ seed, seats, inputs }) {
    const save = () => keep(this.loaded.id, { game: { seed, seats, inputs: table.inputs } });
    const add = (/** @type {number} */ input) => {
      table.show([...table.inputs, input]);
      save();
    };
    const onRest = () => {
      const [due, count] = [table.go.due(), table.inputs.length];
      if (due === "over") this.finish(table);
      if (due === "chance") add(random());
      if (due !== "player" || this.seat === "person") return;
      setTimeout(() => this.table === table && count === table.inputs.length && add(table.go.bot(this.seat === "expert", random())), THOUGHT_MS);
    };
    this.table?.stop();
    this.seats = seats;
    const { field: parent, language, names } = this;
    const table = new Table(this.loaded, { parent, language, seed, names, isOwn: () => this.seat === "person", onAct: save, onRest });
    (this.table = table).show(inputs, true);
    save();
    this.hideCard();
  }

  /** @param {Table} table */
  finish({ go }) {
    const { words, loaded: { id, game } } = this;
    const [score, { best }] = [go.score(), recall(id)];
    const isBest = this.seats.length === 1 && (best === undefined || (game.FEWER_IS_BETTER ? score < best : score > best));
    const isKept = keep(id, { game: undefined, best: isBest ? score : best });
    const { title, table } = game.outcome(JSON.parse(go.scene()), this.language, this.names);
    const row = (/** @type {string[]} */ cells, /** @type {number} */ index) =>
      html("tr", {}, ...cells.map((cell, column) => html(index && column ? "td" : "th", {}, cell)));
    this.showBest();
    this.loaded.sound(isBest || table ? "victory" : "luck");
    this.showCard(
      html("h2", { "data-testid": "practice-result", "data-score": score }, title),
      table ? html("table", {}, ...table.map(row)) : html("p", { class: "score" }, game.scored(score, this.language)),
      isBest && html("p", { class: "note" }, isKept ? words.newBest : words.notKept),
      this.starter(words.again, () => this.seats, "primary large", "practice-start"),
      button({ class: "quiet" }, () => this.introduce(), words.help));
  }

  introduce() {
    const { words, isUnfinished } = this;
    const alone = () => /** @type {Seat[]} */ (["person"]);
    this.showCard(
      brief(this.loaded, this.language, "practice"),
      isUnfinished && button({ class: "primary large", "data-testid": "practice-resume" }, () => this.hideCard(), words.goOn),
      isUnfinished ? this.starter(words.anew, alone, "", "confirm") : this.starter(words.play, alone, "primary large", "practice-start"),
      this.matchForm());
  }

  matchForm() {
    const [{ words }, { match }] = [this, this.loaded.game.briefing(this.language)];
    const kinds = /** @type {const} */ (["person", "easy", "expert", "nobody"]);
    const lists = ["person", "easy", "nobody", "nobody"].map((chosen, index) => {
      const options = kinds.slice(0, index < 2 ? -1 : undefined).map((kind) => html("option", { value: kind }, words[kind]));
      return Object.assign(html("select", { "data-testid": "match-seat" }, ...options), { value: chosen });
    });
    const seats = () => /** @type {Seat[]} */ (lists.map(({ value }) => value).filter((value) => value !== "nobody"));
    return match && html("details", {}, html("summary", { "data-testid": "match" }, words.match), html("div", { class: "stack" },
      html("p", { class: "muted" }, match),
      html("div", { class: "seats" }, ...lists.map((list, index) => html("label", { class: "field" }, fill(words.player, index + 1), list))),
      this.starter(this.isUnfinished ? words.endForMatch : words.startMatch, seats, "secondary", "match-start")));
  }

  /**
   * @param {string} label
   * @param {() => Seat[]} seats
   * @param {string} look
   * @param {string} hook
   */
  starter(label, seats, look, hook) {
    return button({ class: look, "data-testid": hook }, () => this.begin({ seed: random(), seats: seats(), inputs: [] }), label);
  }

  /** @param {import("./kit.js").Child[]} contents */
  showCard(...contents) {
    const card = html("div", { class: "card stack", tabindex: -1 }, ...contents);
    const buttons = [...card.querySelectorAll("button")];
    this.card.replaceChildren(card);
    [this.card.hidden, this.field.inert] = [false, true];
    card.focus();
    for (const control of buttons) control.disabled = true;
    setTimeout(() => {
      for (const control of buttons) control.disabled = false;
      if (document.activeElement === card) buttons[0].focus({ preventScroll: true });
    }, SETTLE_MS);
  }

  hideCard() {
    [this.card.hidden, this.field.inert] = [true, false];
    this.card.replaceChildren();
    setTimeout(() => this.table?.focus());
  }
}

/**
 * Opens practice, with the game that was left unfinished if there is one.
 * @param {Loaded} loaded
 * @param {Language} language
 * @param {string} title
 */
export function practise(loaded, language, title) {
  if (document.querySelector("dialog.practice")) return;
  const [practice, words] = [new Practice(loaded, language), WORDS[language]];
  const dialog = html("dialog", { class: "practice", "aria-label": title, "data-testid": "practice-game", "data-game": loaded.id },
    html("header", { class: "row" }, html("h1", {}, title), practice.best,
      iconButton(words.help, "M12 3a9 9 0 1 0 .01 0zM9.3 9.5c0-3.5 5.4-3.5 5.4 0 0 2-2.7 2-2.7 4M12 17h.01", () => practice.introduce(), { class: "quiet round", "data-testid": "practice-help" }),
      iconButton(words.close, "M6 6l12 12M18 6L6 18", () => dialog.close(), { class: "quiet round", "data-testid": "close-practice" })),
    html("main", {}, practice.field, practice.card));

  const isOnStep = () => history.state?.practice === loaded.id;
  const leave = () => {
    if (isOnStep()) return history.back();
    removeEventListener("popstate", onTravel);
    // That event comes late, when Forward may have opened practice again.
    dialog.removeEventListener("close", leave);
    practice.table?.stop();
    practice.table = undefined;
    dialog.close();
    dialog.remove();
  };
  const onTravel = () => isOnStep() || leave();
  if (!isOnStep()) history.pushState({ practice: loaded.id }, "");
  addEventListener("popstate", onTravel);
  dialog.addEventListener("close", leave, { once: true });
  document.body.append(dialog);
  dialog.showModal();

  const { game } = recall(loaded.id);
  if (game?.inputs.length) practice.begin(game);
  else practice.introduce();
}
