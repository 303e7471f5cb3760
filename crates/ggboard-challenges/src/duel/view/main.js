// The view of Duel: a page of a notebook, with the fight above and the moves below.

import { button, fill, gauge, html, move, onKeys, wait } from "../../view/kit.js";
import { named, throwDice, total } from "./dice.js";
import { Fighter } from "./fighter.js";
import { WORDS } from "./words.js";

/** @import { Game, Tune } from "../../view/module.js" */
/** @import { Roll } from "./dice.js" */
/** @typedef {typeof WORDS.en} Words */
/** @typedef {[count: number, sides: number]} Dice */
/** @typedef {{id: string, life: number, attack: Dice, defence: Dice, is_boss: boolean}} Monster */
/** @template What @typedef {{what: What, input: number, is_open: boolean, dice: Dice, price: number, foe: Monster | null}} Offer */
/**
 * @typedef {object} Scene As `mod.rs` has it.
 * @property {[number, number]} life
 * @property {[number, number]} magic
 * @property {number} level
 * @property {Dice[]} arms
 * @property {number} potions
 * @property {number} coins
 * @property {[number, number] | null} day
 * @property {boolean} is_night
 * @property {boolean} is_won
 * @property {boolean} is_over
 * @property {{monster: Monster, life: number, flight: number} | null} fight
 * @property {Offer<keyof Words["deeds"]>[]} deeds
 * @property {Offer<keyof Words["choices"]>[]} choices
 */
/**
 * @typedef {{what: "strike", deed: string, dice: Roll, defence: Roll, damage: number, life: number}
 *   | {what: "wound", dice: Roll, defence: Roll, damage: number, life: number}
 *   | {what: "mend", dice: Roll, gained: number, life: number} | {what: "flight", dice: Roll, needed: number, escaped: boolean}
 *   | {what: "loot", dice: Roll, coins: number} | {what: "faint", lost: number}} Beat
 */

/** Milliseconds of a beat, as `BEAT_MS` in `mod.rs` tells the host. */
const BEAT_MS = 800;

/** Milliseconds for which new moves take no tap that was meant for the old ones. */
const SETTLE_MS = 350;

/** @type {Record<string, Tune>} */
const TUNES = {
  attack: { wave: "square", volume: 0.08, notes: [[-5, 0, 0.05], [-17, 0.04, 0.12]] },
  spark: { wave: "sawtooth", volume: 0.05, notes: [[19, 0, 0.05], [26, 0.04, 0.05], [22, 0.08, 0.1]] },
  fireball: { wave: "sawtooth", volume: 0.1, notes: [[-10, 0, 0.1], [-17, 0.06, 0.15], [-29, 0.12, 0.35]] },
  wound: { wave: "square", volume: 0.09, notes: [[-22, 0, 0.08], [-28, 0.06, 0.18]] },
  block: { wave: "triangle", volume: 0.2, notes: [[17, 0, 0.15], [23, 0, 0.2]] },
  loot: { wave: "sine", volume: 0.2, notes: [[14, 0, 0.1], [19, 0.08, 0.3], [26, 0.16, 0.3]] },
};

/** @type {Game["briefing"]} */
export const briefing = (language) => WORDS[language].briefing;

/** @type {Game["scored"]} */
export const scored = (score, language) => fill(WORDS[language].scored, score);

/** @type {Game<Scene>["outcome"]} */
export const outcome = (scene, language) => ({ title: WORDS[language][scene.is_won ? "won" : "over"] });

/** @type {(words: Words, monster: Monster) => string} */
const nameOf = (words, { id, is_boss }) => (is_boss ? fill(words.boss, words.monsters[id]) : words.monsters[id]);

/**
 * Each move on offer, with its name and what it takes.
 * @param {Words} words
 * @param {Scene} scene
 */
function moves(words, { deeds, choices, fight, potions, coins }) {
  const ofDeeds = deeds.map((offer) => {
    const dice = offer.what === "flee" ? fill(words.needs, fight?.flight ?? 0) : named(offer.dice);
    const name = words.deeds[offer.what] + (offer.what === "potion" ? ` ×${potions}` : "");
    return { ...offer, name, detail: offer.price ? `${dice} · ${fill(words.magicCost, offer.price)}` : dice };
  });
  const ofChoices = choices.map((offer) => {
    const { what, foe, dice, price } = offer;
    const name = [words.choices[what], dice && named(dice), what === "potion" && `(${potions})`].filter(Boolean).join(" ");
    const others = price ? fill(words.price, price) : fill(what === "rest" ? words.restores : words.keeps, coins);
    return { ...offer, name, detail: foe ? `${words.monsters[foe.id]} · ${fill(words.lifeShort, foe.life)} · ${named(foe.attack)}` : others };
  });
  return [...ofDeeds, ...ofChoices];
}

/** @type {Game<Scene, Beat[]>["create"]} */
export function create({ root, language, act, say, sound }) {
  const words = WORDS[language];
  const [hero, foe] = [new Fighter(words, 1), new Fighter(words, -1)];
  const [coins, magic, day] = [gauge(words.coins, "game-score"), gauge(words.magic, "magic"), gauge(words.day, "day")];
  const [line, story] = [html("p", { class: "throw", "aria-hidden": "true" }), html("p", { class: "story" }, words.yourMove)];
  const [ring, menu] = [html("div", { class: "ring" }, hero.element, foe.element), html("div", { class: "moves", tabindex: -1 })];
  root.append(html("div", { class: "page-of-notes" },
    html("div", { class: "gauges" }, coins.element, magic.element, day.element), ring, html("div", { class: "reckoning" }, line, story), menu));
  hero.pose("hero");

  /** @type {Scene | undefined} */
  let scene;
  let [mayAct, settledAt, unsaid] = [false, 0, ""];

  /** @param {ReturnType<typeof moves>} offers */
  const offer = (offers) => {
    const inputs = offers.map(({ input }) => input).join();
    // The same buttons stay, and keep the focus, for as long as they are the same moves.
    if (menu.dataset.inputs !== inputs) {
      const hadFocus = menu.contains(document.activeElement);
      settledAt = menu.dataset.inputs ? performance.now() + SETTLE_MS : 0;
      menu.dataset.inputs = inputs;
      menu.replaceChildren(...offers.map(({ input, what }, index) => button(
        { "data-testid": "duel-move", "data-move": what, "aria-keyshortcuts": index + 1 }, () => performance.now() >= settledAt && act(input))));
      if (hadFocus) (menu.querySelector("button") ?? menu).focus();
    }
    offers.forEach(({ name, detail, is_open }, index) => {
      menu.children[index].replaceChildren(html("span", {}, name), " ", html("small", {}, detail));
      menu.children[index].setAttribute("data-open", String(is_open));
    });
    enable();
  };
  const enable = () => {
    const left = settledAt - performance.now();
    for (const move of menu.querySelectorAll("button")) move.ariaDisabled = String(!mayAct || left > 0 || move.dataset.open !== "true");
    if (left > 0) setTimeout(enable, left);
  };
  onKeys(root, (key) => {
    const chosen = menu.querySelectorAll("button")[Number(key) - 1];
    chosen?.click();
    return Boolean(chosen);
  });

  /**
   * Plays it out, and gives it in words.
   * @param {Beat} beat
   */
  const show = async (beat) => {
    if (beat.what === "faint") {
      hero.state = "fallen";
      sound("setback");
      return fill(words.fainted, beat.lost);
    }
    const isBlow = beat.what === "strike" || beat.what === "wound";
    const result = beat.what === "flight" ? `${total(beat.dice)} ${beat.escaped ? "≥" : "<"} ${beat.needed}` : String(isBlow ? beat.damage : total(beat.dice));
    line.dataset.beat = beat.what;
    if (beat.what === "loot") foe.state = "fallen";
    sound("rolled");
    await throwDice(line, beat.dice, isBlow ? beat.defence : undefined, result);
    switch (beat.what) {
      case "strike":
      case "wound": {
        const [striker, struck] = beat.what === "strike" ? [hero, foe] : [foe, hero];
        const deed = beat.what === "strike" ? beat.deed : "wound";
        if (deed === "spark" || deed === "fireball") cast(deed);
        else striker.lunge();
        struck.flinch(beat.damage > 0);
        struck.setLife(beat.life);
        struck.pop(beat.damage ? `−${beat.damage}` : words.blocked, struck === hero && beat.damage ? "bad" : "");
        sound(TUNES[beat.damage ? deed : "block"]);
        return fill(beat.what === "strike" ? words.struck : words.wounded, beat.damage, beat.life);
      }
      case "mend":
        hero.setLife(beat.life);
        hero.pop(`+${beat.gained}`, "good");
        sound("luck");
        return fill(words.mended, beat.gained, beat.life);
      case "flight":
        hero.state = beat.escaped ? "fled" : "";
        sound(beat.escaped ? "luck" : "stuck");
        return beat.escaped ? words.escaped : words.caught;
      default:
        foe.pop(`+${fill(words.price, beat.coins)}`, "good");
        sound(TUNES.loot);
        return fill(words.looted, beat.coins);
    }
  };
  /** @param {string} spell */
  const cast = (spell) => {
    const bolt = html("i", { class: `bolt ${spell}` });
    ring.append(bolt);
    move(bolt, { left: ["28%", "75%", "75%"], scale: [0.4, 1, 2.6], opacity: [1, 1, 0] }, 380, { fill: "forwards" });
    setTimeout(() => bolt.remove(), 380);
  };

  return {
    draw(next) {
      const [before, { fight, is_over: isOver }] = [scene, next];
      const waiting = next.day ? undefined : next.choices[0]?.foe;
      const monster = fight?.monster ?? waiting;
      scene = next;
      root.dataset.night = String(next.is_night);
      [coins.value.textContent, magic.value.textContent] = [String(next.coins), next.magic.join("/")];
      [day.element.hidden, day.value.textContent] = [!next.day, next.day?.join("/") ?? ""];
      /** @type {Element} */ (day.element.lastElementChild).textContent = next.is_night ? words.night : words.day;
      hero.describe(next.day ? fill(words.level, next.level) : words.you, next.life, next.arms);
      if (before && next.level > before.level) hero.pop(fill(words.levelUp, next.level), "good");
      if (!isOver) [hero.state, foe.state] = ["", ""];
      if (!isOver) foe.pose(monster?.id ?? "camp", monster?.is_boss);
      if (monster) foe.describe(fill(fight ? "{0}" : words.next, nameOf(words, monster)), [fight?.life ?? monster.life, monster.life], [monster.attack, monster.defence]);
      else if (!isOver) foe.describe("");
      if (fight && !before?.fight) {
        unsaid = fill(words.meets, nameOf(words, fight.monster), fight.life, named(fight.monster.attack));
        story.textContent = words.yourMove;
        line.replaceChildren();
      }
      if (unsaid) say(unsaid);
      unsaid = "";
      offer(moves(words, next));
    },
    async play(beats) {
      const told = [];
      if (!beats.length && !scene?.fight) sound("pop");
      for (const beat of beats) {
        const over = wait(BEAT_MS);
        told.push(await show(beat));
        story.textContent = told.slice(-2).join(" ");
        // The player may read the last at leisure, unless the scene is about to change.
        if (beat !== beats.at(-1) || beat.what !== "wound") await over;
      }
      unsaid = told.join(" ");
    },
    allow(may) {
      mayAct = may;
      enable();
    },
    focus: () => (menu.querySelector("button") ?? menu).focus(),
  };
}
