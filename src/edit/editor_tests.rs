//! The editor on every shipped level.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Editor;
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
    let mut editor = Editor::open(home, &name["levels/".len()..], None).unwrap();
    editor.verdict = None;
    editor
}

#[test]
fn opening_and_saving_any_shipped_level_changes_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    assert!(shipped().len() > 60);
    for name in shipped() {
        open(&home, &name).save().unwrap();
        assert_eq!(fs::read_to_string(home.path(&name)).unwrap(), Home::built_in(&name).unwrap().text);
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_stroke_changes_one_line_and_undo_brings_back_every_byte(
        name in proptest::sample::select(shipped()),
        line_end in proptest::sample::select(vec!["\n", "\r\n"]),
        (x, y, brush) in (0..99u16, 0..99u16, 0..6usize),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let (home, text) = (Home::at(folder.path()), Home::built_in(&name).unwrap().text.replace('\n', line_end));
        prop_assume!(text.contains("map:"));
        fs::create_dir_all(home.path(&name).parent().unwrap()).unwrap();
        fs::write(home.path(&name), &text).unwrap();
        let mut editor = open(&home, &name);
        let (Size { width, height }, token) = (editor.preview.drawing.size, editor.preview.palette[brush].token.clone());
        let cell = Cell { x: x % width, y: y % height };
        let is_change = editor.preview.drawing.token(cell) != token;

        editor.paint(&[cell], &token).and_then(|()| editor.save()).unwrap();
        let saved = fs::read_to_string(home.path(&name)).unwrap();
        prop_assert_eq!(saved.len(), text.len());
        prop_assert_eq!(saved.bytes().zip(text.bytes()).filter(|(a, b)| a != b).count(), usize::from(is_change));

        editor.resize(Size { width: width + 1, height: height + 2 }).unwrap();
        editor.resize(Size { width, height }).and_then(|()| editor.save()).unwrap();
        prop_assert_eq!(fs::read_to_string(home.path(&name)).unwrap(), saved);
        while editor.step_back(false).unwrap() {}
        editor.save().unwrap();
        prop_assert_eq!(fs::read_to_string(home.path(&name)).unwrap(), text);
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
        ("params:\n  # few\n  lives: 2 # two\n  maxTurns: 9\n", "lives", "params:\n  # few\n  # two\n  maxTurns: 9\n"),
        ("params: { lives: 2, maxTurns: 9 } # both\n", "maxTurns", "params: { lives: 2 } # both\n"),
        ("params:\n  dog: { sight: 1 }\n  lives: 2\n", "dog.sight", "params:\n  lives: 2\n"),
        ("params:\n  dog:\n    sight: 1\n", "dog.sight", ""),
        ("params: { lives: 2 }\n", "dog.sight", "params: { lives: 2 }\n"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (home, file) = (Home::at(folder.path()), "levels/strut/shed.yaml");
        fs::create_dir_all(home.path("levels/strut")).unwrap();
        fs::write(home.path(file), format!("map: C.N\n{params}name: Shed\n")).unwrap();
        let mut editor = open(&home, file);
        editor.unset(&format!("params.{name}")).and_then(|()| editor.save()).unwrap();
        assert_eq!(fs::read_to_string(home.path(file)).unwrap(), format!("map: C.N\n{left}name: Shed\n"));
    }
}

#[test]
fn a_cancelled_step_cannot_be_redone() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = open(&Home::at(folder.path()), "levels/strut/tour/01-walk.yaml");
    editor.resize(Size { width: 30, height: 9 }).and_then(|()| editor.cancel_step()).unwrap();
    assert!(!editor.step_back(true).unwrap() && !editor.is_changed());
}
