//! Stray Cat Strut: how a yard is generated.

use std::collections::{BTreeSet, VecDeque};

use straycat::Game;

use crate::common::Home;

type Cell = (usize, usize);

fn cells(board: &[String], wanted: impl Fn(char) -> bool) -> Vec<Cell> {
    let all = board.iter().enumerate().flat_map(|(y, row)| row.char_indices().map(move |(x, c)| (x, y, c)));
    all.filter(|&(_, _, c)| wanted(c)).map(|(x, y, _)| (x, y)).collect()
}

/// The steps from the cat to the catnip, dogs aside.
fn walk(board: &[String]) -> Option<usize> {
    let mut open: BTreeSet<Cell> = cells(board, |c| !"*#C".contains(c)).into_iter().collect();
    let mut queue = VecDeque::from([(cells(board, |c| c == 'C')[0], 0)]);
    while let Some(((x, y), steps)) = queue.pop_front() {
        if board[y].as_bytes()[x] == b'N' {
            return Some(steps);
        }
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        queue.extend(around.into_iter().filter(|cell| open.remove(cell)).map(|cell| (cell, steps + 1)));
    }
    None
}

fn boards(home: &Home, target: &str, number: u32, seeds: u64) -> Vec<Vec<String>> {
    let mut game = Game::builder(target).home(home.path("")).level(number).seed(0).start().unwrap();
    let board = |seed| {
        game.reseed(seed).unwrap();
        game.board()
    };
    (0..seeds).map(board).collect()
}

fn own_boards(yaml: &str) -> Vec<Vec<String>> {
    let home = Home::new();
    boards(&home, &home.write("yard.yaml", yaml).path("yard.yaml").to_string_lossy(), 1, 20)
}

fn many_yards() -> impl Iterator<Item = (usize, Vec<String>)> {
    [1, 2, 3, 9, 10, 11, 35, 59, 60, 61, 1000].into_iter().flat_map(|number| {
        boards(&Home::new(), "strut", number, 40).into_iter().map(move |board| (number as usize, board))
    })
}

#[test]
fn level_l_is_twenty_by_twenty_with_two_l_trees_and_l_dogs_up_to_their_caps() {
    for (number, board) in many_yards() {
        assert!(board.len() == 20 && board.iter().all(|row| row.len() == 20));
        let count = |token| cells(&board, |c| c == token).len();
        assert_eq!([count('*'), count('N'), count('C')], [(2 * number).min(120), 1, 1], "{board:#?}");
        let dogs: BTreeSet<u32> = board.concat().chars().filter_map(|c| c.to_digit(10)).collect();
        assert_eq!(dogs, (0..number.min(10) as u32).collect(), "{board:#?}");
    }
}

#[test]
fn the_cat_can_always_walk_to_the_catnip_and_needs_at_least_sixteen_steps() {
    assert_eq!(many_yards().map(|(_, board)| walk(&board)).min(), Some(Some(16)));
}

#[test]
fn the_cat_starts_at_least_four_steps_from_every_dog() {
    let nearest = many_yards().flat_map(|(_, board)| {
        let (x, y) = cells(&board, |c| c == 'C')[0];
        cells(&board, |c| c.is_ascii_digit())
            .into_iter()
            .map(move |dog| dog.0.abs_diff(x) + dog.1.abs_diff(y))
    });
    assert_eq!(nearest.min(), Some(4));
}

#[test]
fn ids_run_through_the_trees_the_catnip_the_dogs_and_the_cat() {
    let home = Home::new();
    for seed in 0..8 {
        let played = home.run(&["strut", "--level", "2", "--seed", &seed.to_string()]);
        let kinds = ["tree", "tree", "tree", "tree", "catnip", "dog", "dog", "cat"];
        let entities = played["entities"].as_array().unwrap();
        assert_eq!(entities.iter().map(|entity| &entity["kind"]).collect::<Vec<_>>(), kinds);
        assert_eq!(entities.iter().map(|entity| &entity["id"]).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8]);
    }
}

#[test]
fn each_seed_gives_its_own_yard_and_the_same_one_each_time() {
    let yards = boards(&Home::new(), "strut", 3, 30);
    assert_eq!(yards, boards(&Home::new(), "strut", 3, 30));
    assert_eq!(yards.iter().collect::<BTreeSet<_>>().len(), 30);
}

#[test]
fn a_yard_too_small_for_sixteen_steps_keeps_its_best_draw() {
    for board in own_boards("width: 5\nheight: 1\nplace: { tree: 0, dog: 0 }") {
        assert_eq!(walk(&board), Some(4), "{board:?}");
    }
}

#[test]
fn a_crowded_yard_can_still_be_walked() {
    for board in own_boards("width: 5\nheight: 5\nplace: { tree: 14, dog: 3 }") {
        assert!(walk(&board).is_some(), "{board:#?}");
        assert_eq!(cells(&board, |c| c != '.').len(), 19);
    }
}

#[test]
fn a_yard_with_no_walkable_draw_is_refused() {
    let home = Home::new();
    home.write("yard.yaml", "map: |\n  C#N\n  .#.\nplace: { tree: 1 }");
    home.straycat(&["run", "yard.yaml"]).fails_with(&["could not walk to the catnip"]);
}

#[test]
fn both_endless_games_go_on_to_a_fresh_yard() {
    let home = Home::new();
    for target in ["strut", "strut/classic"] {
        let solved = home.straycat(&["solve", target, "--seed", "3", "--json"]).ok().json();
        let played = home.run(&[target, "--seed", "3", "--moves", solved["moves"].as_str().unwrap()]);
        assert_eq!(played["outcome"], "playing");
        assert_eq!(played["level"], 2);
        assert_eq!((played.all("tree").len(), played.all("dog").len()), (4, 2));
    }
}
