//! In English.

use super::catalogue::Words;

pub(super) static WORDS: Words = Words {
    loading: "Loading the game…",
    not_loaded: "The game has not loaded. The others play on, and you join in if it comes in time.",
    not_judged: "The host could not load the game, so nobody scores.",
    get_ready: "Get ready!",
    up_next: "Next: {0}",
    go: "Go!",
    go_of: "Go, {0}!",
    watching: "Watching {0}",
    waiting: "Waiting for the others…",
    prizes: "The best jump ahead: {0}",
    scores: "Scores",
    place: "{0}.",
    one_step: "one tile ahead",
    steps: "{0} tiles ahead",
    end: "End now",
    end_asked: "End the challenge now?",
    end_means: "Those who are still playing keep the points that they have.",
};
