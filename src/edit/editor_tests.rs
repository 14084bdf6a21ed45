//! Tests of the editor's model, without the UI.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Corner, Editor, Field, locate};
use crate::files::Home;
use crate::level::is_level_file;
use crate::world::{Cell, Size};

fn shipped() -> Vec<String> {
    let is_level = |name: &String| {
        let file = name.rsplit('/').next().unwrap();
        name.starts_with("levels/") && is_level_file(file) && file != "mod.yaml" && !name.contains("/tests/")
    };
    Home::built_in_names().into_iter().filter(is_level).collect()
}

fn open(home: &Home, name: &str) -> Editor {
    Editor::new(home, &locate(home, &name["levels/".len()..], None).unwrap(), None).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_stroke_changes_one_line_and_undo_brings_back_every_byte(
        name in proptest::sample::select(shipped()),
        (x, y, brush) in (0..99u16, 0..99u16, 0..6usize),
    ) {
        let text = Home::built_in(&name).unwrap().text.clone();
        prop_assume!(text.contains("map:"));
        let mut editor = open(&Home::at("no such folder"), &name);
        let (Size { width, height }, token) = (editor.preview.drawing.size, editor.preview.palette[brush].token.clone());
        let cell = Cell { x: x % width, y: y % height };
        let is_change = editor.preview.drawing.token(cell) != token;

        editor.paint(&[cell], &token).unwrap();
        let painted = editor.source().text.clone();
        prop_assert_eq!(painted.len(), text.len());
        prop_assert_eq!(painted.bytes().zip(text.bytes()).filter(|(a, b)| a != b).count(), usize::from(is_change));

        editor.resize(Size { width: width + 1, height: height + 2 }, Corner::BottomRight).unwrap();
        editor.resize(Size { width, height }, Corner::BottomRight).unwrap();
        prop_assert_eq!(&editor.source().text, &painted);
        while editor.undo_or_redo(false).unwrap() {}
        prop_assert_eq!(&editor.source().text, &text);
    }
}

#[test]
fn the_first_stroke_on_a_generated_level_keeps_what_only_a_legend_with_fields_can_draw() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = open(&Home::at(folder.path()), "levels/monster/random.yaml");
    let mut rows = editor.preview.view.scene.rows();
    assert!(rows[0].contains('>') && rows[1].contains('<'));
    editor.paint(&[Cell { x: rows[0].find('.').unwrap() as u16, y: 0 }], "s").unwrap();
    rows[0] = rows[0].replacen('.', "s", 1);
    assert_eq!(editor.preview.view.scene.rows(), rows);
}

#[test]
fn unsetting_a_param_takes_out_its_own_text_and_a_table_that_it_leaves_empty() {
    for (params, name, left) in [
        (
            "params:\n  # few\n  lives: 2 # two\n  maxTurns: 9\n",
            "lives",
            "params:\n  # few\n  # two\n  maxTurns: 9\n",
        ),
        ("params: { lives: 2, maxTurns: 9 } # both\n", "maxTurns", "params: { lives: 2 } # both\n"),
        ("params:\n  dog: { sight: 1 }\n  lives: 2\n", "dog.sight", "params:\n  lives: 2\n"),
        ("params:\n  dog:\n    sight: 1\n", "dog.sight", ""),
        ("params: { lives: 2 }\n", "dog.sight", "params: { lives: 2 }\n"),
    ] {
        let shed = Shed::new(&format!("map: C.N\n{params}name: Shed\n"));
        let mut editor = shed.open();
        editor.unset(&format!("params.{name}")).unwrap();
        assert_eq!(editor.source().text, format!("map: C.N\n{left}name: Shed\n"));
    }
}

#[test]
fn a_cancelled_step_cannot_be_redone() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = open(&Home::at(folder.path()), "levels/strut/tour/01-walk.yaml");
    editor
        .resize(Size { width: 30, height: 9 }, Corner::BottomRight)
        .and_then(|()| editor.cancel_step())
        .unwrap();
    assert!(!editor.undo_or_redo(true).unwrap() && !editor.is_changed());
}

/// A temporary home folder that contains one level.
struct Shed {
    home: Home,
    _folder: tempfile::TempDir,
}

impl Shed {
    const FILE: &str = "levels/strut/shed.yaml";

    fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        fs::create_dir_all(home.path("levels/strut")).unwrap();
        fs::write(home.path(Self::FILE), text).unwrap();
        Self { home, _folder: folder }
    }

    fn open(&self) -> Editor {
        open(&self.home, Self::FILE)
    }
}

fn cell(location: &str) -> Cell {
    Cell::parse(location).unwrap()
}

fn set_field(editor: &mut Editor, location: &str, name: &str, value: &str) {
    let field = editor.fields_at(cell(location)).into_iter().find(|field| field.name == name).unwrap();
    editor.set_field(cell(location), &Field { value: value.into(), ..field }).unwrap();
}

#[test]
fn changing_a_field_or_the_mods_changes_nothing_else() {
    let level = "mods:\n  - breeds  # dogs\nguard: &guard { kind: mutt, facing: W }\nlegend:\n  A: *guard  # alias\n  \
                 Q:\n    Kind: MUTT  # block\n    # why\n    facing: S  # south\n    round:\n      - c2  # first\n\
                 map: |\n  CA.Q\n  ...N\n";
    let shed = Shed::new(level);
    let mut editor = shed.open();
    set_field(&mut editor, "D1", "facing", "N");
    set_field(&mut editor, "B1", "facing", "E");
    editor.set("mods", &vec!["breeds", "mud"].into()).unwrap();
    let expected = level.replace("S  #", "N  #").replace("dogs\n", "dogs\n  - mud\n");
    assert_eq!(editor.source().text, expected.replace("*guard ", "{ <<: *guard, facing: E } "));
    assert!(editor.preview.problems.is_empty());
}

#[test]
fn a_row_that_goes_leaves_its_comment_and_a_new_row_copies_none() {
    let shed = Shed::new("map:\n  - \"C.N\" # the lane\n  - \"...\" # the verge\nname: Shed\n");
    let mut editor = shed.open();
    editor.resize(Size { width: 3, height: 3 }, Corner::BottomRight).unwrap();
    assert!(editor.source().text.ends_with("# the verge\n  - \"...\"\nname: Shed\n"));
    editor.resize(Size { width: 3, height: 1 }, Corner::BottomRight).unwrap();
    assert_eq!(editor.source().text, "map:\n  - \"C.N\" # the lane\n# the verge\nname: Shed\n");
}

#[test]
fn locations_move_with_their_cells_and_others_stay() {
    let level = |round: &str, friend: &str, rows: &str| {
        format!(
            "mods: [breeds, pals]\nlegend:\n  M:\n    kind: mutt\n    round: [{round}]  # timed\n    friend: {friend}\nmap: |\n{rows}"
        )
    };
    let shed = Shed::new(&level("C1, D2", "A1", "  CM..\n  ..N.\n"));
    fs::write(shed.home.path("levels/strut/pals.lua"), "extend('dog', { fields = { friend = link() } })")
        .unwrap();
    let mut editor = shed.open();
    assert!(editor.preview.problems.is_empty(), "{}", editor.preview.problems[0].0);

    editor.resize(Size { width: 5, height: 3 }, Corner::TopLeft).unwrap();
    assert_eq!(editor.source().text, level("D2, E3", "B2", "  .....\n  .CM..\n  ...N.\n"));
    editor
        .move_cells(&[("B2", "A1"), ("C2", "B1"), ("D2", "C1")].map(|(from, to)| (cell(from), cell(to))))
        .unwrap();
    assert_eq!(editor.source().text, level("C1, E3", "A1", "  CM...\n  .....\n  ...N.\n"));

    for (width, corner, named) in [(4, Corner::BottomRight, "E3"), (4, Corner::TopLeft, "A1")] {
        let (steps, refusal) =
            (editor.steps(), editor.resize(Size { width, height: 3 }, corner).unwrap_err());
        assert!(refusal.brief().contains(&format!("cut off {named}")) && editor.steps() == steps);
    }
    editor.resize(Size { width: 3, height: 3 }, Corner::TopLeft).expect("what names those cells goes too");
}

#[test]
fn a_passage_and_the_targets_of_a_solution_follow_their_cells() {
    let level = "game: monster\nmap: |\n  P.\n  H^\nlegend:\n  '^': { kind: passage, leads: up, to: B1 }\n";
    let shed = Shed::new(&format!("{level}solution: right throw:A1 choose:A1\n"));
    let mut editor = shed.open();
    editor.resize(Size { width: 3, height: 2 }, Corner::TopLeft).unwrap();
    let saved = &editor.source().text;
    assert!(saved.contains("to: C1 }") && saved.contains("right throw:B1 choose:A1"), "{saved}");
}
