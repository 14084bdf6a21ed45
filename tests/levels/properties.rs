//! Properties over many generated files, from a fixed seed so that every run tries the same ones.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use straycat::{Game, Outcome, Problems};

use crate::assert_no_jargon;
use crate::common::{Home, seeded};

const ORIGINALS: [&str; 5] = [
    "name: Shed\nmap: |\n  #C.*\n  #.GN\nlegend:\n  G: &g { kind: dog, demeanor: angry }\n  H: { <<: *g }\n",
    "width: 6\nheight: 5\nplace:\n  tree: 3\n  dog: { perLevel: 1, max: 2 }\nparams:\n  lives: 3\nseed: 7\n",
    "---\nmap:\n  - \"C.*\"\n  - ..N\nparams: { commands: [east, south], maxTurns: 9 }\nsolution: SEE\n",
    "game: monster\nmap:\n  Hs>\n  PM<\nparams:\n  carry: 2\npar: 8\n",
    "game: runcat\nmap: |2\n    k.\n  C.#L\n  ####\nparams:\n  slots: { main: 4 }\n",
];

#[rustfmt::skip]
const SPLINTERS: [&str; 30] = [
    "\n", "\n  ", "\n- ", "\r", "\t", " ", ":", ": ", "#", " #", "*", "&", "!", "|", ">", "-", "\"", "'", "\\", "[",
    "]", "{", "}", "\n---\n", "map:", "é", "🐈", "\u{a0}", "\u{2028}", "\u{85}",
];

fn start(contents: impl AsRef<[u8]>, seed: u64) -> Result<Game, Problems> {
    let home = Home::new();
    let path = home.write("level.yaml", contents).path("level.yaml");
    Game::builder(path.to_string_lossy()).home(home.path("")).seed(seed).start()
}

/// Where to edit, how many bytes to cut there, and what to put in.
fn edit() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    let splinter = select(&SPLINTERS[..]).prop_map(|text| text.as_bytes().to_vec());
    (any::<Index>(), 0..4usize, prop_oneof![4 => splinter, 1 => prop::collection::vec(any::<u8>(), 0..2)])
}

/// The outcome of the moves that `solve` finds.
fn outcome_when_solved(contents: &str, seed: u64) -> Outcome {
    let solved =
        crate::with_file(contents, "solve", &["--any", "--json", "--seed", &seed.to_string()]).ok().json();
    let mut game = start(contents, seed).unwrap();
    game.play_moves(solved["moves"].as_str().unwrap()).unwrap();
    game.outcome()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_level_gives_a_board_or_a_plain_problem_and_never_a_panic(
        original in select(&ORIGINALS[..]),
        edits in prop::collection::vec(edit(), 1..4),
    ) {
        let mut bytes = original.as_bytes().to_vec();
        for (index, cut, insert) in edits {
            let at = index.index(bytes.len());
            bytes.splice(at..(at + cut).min(bytes.len()), insert);
        }
        match start(&bytes, 0) {
            Ok(game) => prop_assert!(!game.board().is_empty()),
            Err(problems) => {
                let message = problems.to_string();
                assert_no_jargon(&message);
                prop_assert!(message.contains("level.yaml"), "{}", message);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_map_of_trees_and_fences_is_read_as_drawn_in_every_style(
        rows in prop::collection::vec("[.*#]{5}", 0..4),
        at in any::<Index>(),
        own_row in select(&["C...N", "#C.N#", "*CN..", "#CN.."][..]),
        (header, before, after) in select(&[
            ("map: |", "  ", ""), ("map:", "  ", ""), ("map: >", "    ", " "), ("map: |", "\t", ""),
            ("map:", "  - ", ""), ("map:", "- \"", "\""),
        ][..]),
    ) {
        let mut rows = rows;
        rows.insert(at.index(rows.len() + 1), own_row.into());
        let drawn: String = rows.iter().map(|row| format!("{before}{row}{after}\n")).collect();
        prop_assert_eq!(start(format!("{header}\n{drawn}name: Shed\n"), 0).unwrap().board(), rows);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_generated_yard_can_be_won(width in 4..30, height in 3..20, cover in 0..30, dogs in 0..3, seed: u64) {
        let trees = width * height * cover / 100;
        let contents = format!("width: {width}\nheight: {height}\nplace: {{ tree: {trees}, dog: {dogs} }}");
        prop_assert_eq!(outcome_when_solved(&contents, seed), Outcome::Won);
    }

    #[test]
    fn a_generated_dungeon_can_be_won(width in 6..12, height in 1..6, carry in 2..5, seed: u64) {
        let contents = format!("game: monster\nwidth: {width}\nheight: {height}\nparams: {{ carry: {carry} }}");
        prop_assert_eq!(outcome_when_solved(&contents, seed), Outcome::Won);
    }

    #[test]
    fn the_shipped_random_dungeon_can_be_won(seed: u64) {
        let (home, seed) = (Home::new(), seed.to_string());
        let solved = home.straycat(&["solve", "monster/random", "--any", "--json", "--seed", &seed]).ok().json();
        let played = home.run(&["monster/random", "--seed", &seed, "--moves", solved["moves"].as_str().unwrap()]);
        prop_assert_eq!(&played["outcome"], "won");
    }
}

#[test]
fn the_levels_that_get_damaged_are_sound_to_begin_with() {
    for original in ORIGINALS {
        assert_eq!(start(original, 0).unwrap().outcome(), Outcome::Playing);
    }
}
