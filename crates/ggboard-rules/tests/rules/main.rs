//! Tests of the public API.

mod absurd;
mod analysis;
mod bots;
mod decisions;
mod dice_analysis;
mod every_state;
mod expert;
mod known_figures;
mod limits;
mod long_text;
mod package;
mod portuguese;
mod public_part;
mod random_boards;
mod rewriting;
mod saving;
mod schema;
mod sketch;
mod state;
mod table;
mod turn;
mod validation;
mod version_1;
