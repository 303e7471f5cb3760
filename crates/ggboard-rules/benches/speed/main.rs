//! The speed of playouts and of analysis, each beside its peer, as one JSON row a line.
//!
//! Times are this thread's CPU time, the least of several runs, with the two sides of a row taking turns.

mod bare_forks;
mod bare_loop;
mod expert;
mod growth;
mod playouts;

use std::hint::black_box;

use cpu_time::ThreadTime;
use serde_json::json;

const RUNS: usize = 7;

fn main() {
    playouts::with_bots_and_forks();
    playouts::beside_peers();
    playouts::beside_analysis();
    growth::from_1_000_to_10_000_tiles();
    expert::rows().iter().for_each(|row| println!("{row}"));
}

/// The seconds that each of two jobs takes for each unit of work. A job returns how many units it did.
fn race(mut jobs: [&mut dyn FnMut() -> u64; 2]) -> [f64; 2] {
    let mut least = [f64::INFINITY; 2];
    for _ in 0..RUNS {
        for (job, least) in jobs.iter_mut().zip(&mut least) {
            let started = ThreadTime::now();
            let units = black_box(job());
            *least = least.min(started.elapsed().as_secs_f64() / units as f64);
        }
    }
    least
}

fn report(what: &str, [ours, peer]: [f64; 2], peer_name: &str, unit: &str, goal: &str) {
    let [ours, peer] = [ours, peer].map(|figure| (figure * 100.0).round() / 100.0);
    println!(
        "{}",
        json!({"what": what, "ours": ours, "peer": peer, "peer_name": peer_name, "unit": unit, "goal": goal})
    );
}
