//! Turns a second on the workload that other grid engines are measured with: an ordinary Lua game, with the
//! sandbox, the budgets and rollback on. Its rules are in `home/scripts/chase/rules.lua`.

mod common;

use std::time::Duration;

use common::{HOME, Workload};
use straycat::Game;

fn main() {
    const SAMPLE: u64 = 200_000;
    let mut workload = Workload::new(&Game::builder("chase").home(HOME), 256);
    workload.play(SAMPLE);
    println!("{:.1} turns an episode", SAMPLE as f64 / workload.episodes as f64);
    println!("straycat {:.0}", workload.turns_per_second(Duration::from_secs(2)));
}
