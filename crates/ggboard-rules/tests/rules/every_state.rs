//! Figures found the slow way, from every state that a `Game` can get into. It knows nothing of the analysis.

use std::collections::HashMap;

use ggboard_rules::{Board, Game, Input};

pub struct Step {
    pub input: Input,
    pub chance: Option<f64>,
    pub turns: f64,
    pub next: usize,
}

/// Each state, from `opening` on, and the steps out of it.
pub fn states(board: &Board, opening: Game) -> Vec<(Game, Vec<Step>)> {
    let mut numbers = HashMap::from([(opening.clone(), 0)]);
    let (mut games, mut states) = (vec![opening], Vec::new());
    while let Some(game) = games.get(states.len()).cloned() {
        let steps = game.legal_inputs(board).map(|(input, chance)| {
            let mut next = game.clone();
            let turns = next.apply(board, input).unwrap().turns_ended().into();
            let next = *numbers.entry(next.clone()).or_insert_with(|| {
                games.push(next);
                games.len() - 1
            });
            Step { input, chance, turns, next }
        });
        let steps = steps.collect();
        states.push((game, steps));
    }
    states
}

/// The first state's value, by iterating `value` from `first_guess` until nothing changes.
pub fn iterated(
    states: &[(Game, Vec<Step>)],
    first_guess: f64,
    value: impl Fn(&Game, &[Step], &[f64]) -> f64,
) -> f64 {
    let mut values = vec![first_guess; states.len()];
    loop {
        let mut change = 0.0_f64;
        for (state, (game, steps)) in states.iter().enumerate().rev() {
            let value = value(game, steps, &values);
            change = change.max((std::mem::replace(&mut values[state], value) - value).abs());
        }
        if change < 1e-12 {
            return values[0];
        }
    }
}

pub fn is_choice(steps: &[Step]) -> bool {
    steps.first().is_some_and(|step| step.chance.is_none())
}

/// A lone seat's least mean. Coming down from above, it is never drawn into a loop that costs no turn and never wins.
pub fn least_mean(board: &Board) -> f64 {
    iterated(&states(board, Game::new(board, 1).unwrap()), 1e4, |_, steps, values| {
        let costs = steps.iter().map(|step| step.chance.unwrap_or(1.0) * (step.turns + values[step.next]));
        if is_choice(steps) { costs.fold(f64::INFINITY, f64::min) } else { costs.sum() }
    })
}
