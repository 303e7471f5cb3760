//! Tests that run the `ggboard` binary.

mod analyze;
mod check;
mod detect;
mod generate;
mod manual;
mod program;
mod questions;
mod release;
mod replay;
mod run;
mod simulate;
