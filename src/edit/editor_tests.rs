//! The editor without its screen.

use std::fs;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Corner, Editor, Field};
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

        editor.resize(Size { width: width + 1, height: height + 2 }, Corner::BottomRight).unwrap();
        editor.resize(Size { width, height }, Corner::BottomRight).and_then(|()| editor.save()).unwrap();
        prop_assert_eq!(fs::read_to_string(home.path(&name)).unwrap(), saved);
        while editor.undo_or_redo(false).unwrap() {}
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
        assert_eq!(shed.saved(&mut editor), format!("map: C.N\n{left}name: Shed\n"));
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

/// A home with one level of its own.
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

    fn saved(&self, editor: &mut Editor) -> String {
        editor.save().unwrap();
        fs::read_to_string(self.home.path(Self::FILE)).unwrap()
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
    assert_eq!(shed.saved(&mut editor), expected.replace("*guard ", "{ <<: *guard, facing: E } "));
    assert!(editor.preview.problems.is_empty());
}

#[test]
fn a_row_that_goes_leaves_its_comment_and_a_new_row_copies_none() {
    let shed = Shed::new("map:\n  - \"C.N\" # the lane\n  - \"...\" # the verge\nname: Shed\n");
    let mut editor = shed.open();
    editor.resize(Size { width: 3, height: 3 }, Corner::BottomRight).unwrap();
    assert!(shed.saved(&mut editor).ends_with("# the verge\n  - \"...\"\nname: Shed\n"));
    editor.resize(Size { width: 3, height: 1 }, Corner::BottomRight).unwrap();
    assert_eq!(shed.saved(&mut editor), "map:\n  - \"C.N\" # the lane\n# the verge\nname: Shed\n");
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
    assert_eq!(shed.saved(&mut editor), level("D2, E3", "B2", "  .....\n  .CM..\n  ...N.\n"));
    editor
        .move_cells(&[("B2", "A1"), ("C2", "B1"), ("D2", "C1")].map(|(from, to)| (cell(from), cell(to))))
        .unwrap();
    assert_eq!(shed.saved(&mut editor), level("C1, E3", "A1", "  CM...\n  .....\n  ...N.\n"));

    for (width, corner, named) in [(4, Corner::BottomRight, "E3"), (4, Corner::TopLeft, "A1")] {
        let refusal = editor.resize(Size { width, height: 3 }, corner).unwrap_err();
        assert!(refusal.brief().contains(&format!("cut off {named}")) && !editor.is_changed());
    }
    editor.resize(Size { width: 3, height: 3 }, Corner::TopLeft).expect("what names those cells goes too");
}

#[test]
fn a_passage_and_the_targets_of_a_solution_follow_their_cells() {
    let level = "game: monster\nmap: |\n  P.\n  H^\nlegend:\n  '^': { kind: passage, leads: up, to: B1 }\n";
    let shed = Shed::new(&format!("{level}solution: right throw:A1 choose:A1\n"));
    let mut editor = shed.open();
    editor.resize(Size { width: 3, height: 2 }, Corner::TopLeft).unwrap();
    let saved = shed.saved(&mut editor);
    assert!(saved.contains("to: C1 }") && saved.contains("right throw:B1 choose:A1"), "{saved}");
}

#[test]
fn an_empty_file_starts_as_a_blank_board_and_keeps_its_comments() {
    for before in ["", "\n", "# To do\r\n"] {
        let shed = Shed::new(before);
        let mut editor = shed.open();
        assert!(!editor.is_changed());
        editor.paint(&[cell("A1")], "C").unwrap();
        let saved = shed.saved(&mut editor);
        assert!(saved.starts_with(&format!("{before}game: strut")) && saved.contains("  C....."), "{saved}");
    }
}

#[test]
fn a_file_that_is_emptied_from_outside_is_no_new_version_and_saving_fills_it_again() {
    let shed = Shed::new("map: C.N\n");
    let mut editor = shed.open();
    fs::write(editor.path(), " \n").unwrap();
    assert!(!editor.reread().unwrap() && !editor.has_conflict);
    assert_eq!(shed.saved(&mut editor), "map: C.N\n");
}

fn keep_with_a_tree(mut editor: Editor, location: &str) -> Editor {
    editor.paint(&[cell(location)], "*").unwrap();
    editor.keep_unsaved().unwrap();
    editor
}

#[test]
fn no_window_overwrites_or_deletes_the_work_of_another_and_all_of_it_is_offered() {
    let shed = Shed::new("map: C...N\n");
    let (first, second, mut idle) = (shed.open(), shed.open(), shed.open());
    let first = keep_with_a_tree(first, "B1");
    let mut latecomer = shed.open();
    assert!(!latecomer.is_changed(), "the work of an open window is its own");
    drop((first, keep_with_a_tree(second, "C1")));
    idle.keep_unsaved().unwrap();
    latecomer.paint(&[cell("D1")], "*").unwrap();
    latecomer.forget_unsaved();

    let mut editor = shed.open();
    let shown = editor.preview.drawing.row(0);
    assert_eq!(editor.other_unsaved().count(), 1);
    editor.switch_to_unsaved(0).unwrap();
    let both = [shown.clone(), editor.preview.drawing.row(0)];
    assert_eq!(both.into_iter().sorted().collect_vec(), ["C*..N", "C.*.N"]);
    editor.save().unwrap();
    let next = shed.open();
    assert!(next.preview.drawing.row(0) == shown && next.has_conflict);
}

#[cfg(unix)]
#[test]
fn kept_work_is_found_by_any_spelling_of_the_path() {
    for is_on_disk in [true, false] {
        let shed = Shed::new("");
        let path = |name: &str| shed.home.path(name).to_string_lossy().into_owned();
        let open = |name: &str| Editor::open(&shed.home, &path(name), None).unwrap();
        std::os::unix::fs::symlink("p.yaml", path("link.yaml")).unwrap();
        std::os::unix::fs::symlink(".", path("here")).unwrap();
        let mut spellings = vec!["p.yaml", "levels/../p.yaml", "link.yaml", "here/p.yaml"];
        if is_on_disk {
            fs::write(path("p.yaml"), "map: C..N\n").unwrap();
            fs::hard_link(path("p.yaml"), path("twin.yaml")).unwrap();
            spellings.push("twin.yaml");
        }
        drop(keep_with_a_tree(open("levels/strut/../../p.yaml"), "B1"));
        for spelling in spellings {
            assert_eq!(open(spelling).preview.drawing.token(cell("B1")), "*", "{spelling}");
        }
        assert!(!open("other.yaml").is_changed());
    }
}

#[test]
fn work_that_the_first_release_kept_is_offered() {
    let shed = Shed::new("map: C.N\n");
    let file = serde_json::json!(shed.home.path("levels/../levels/strut/shed.yaml"));
    let base = shed.open().file.source.fingerprint();
    let kept = format!("format: 1\nfile: {file}\nbase: '{base}'\ntext: |\n  map: C*N\nend: true\n");
    fs::create_dir_all(shed.home.path("saves/editor")).unwrap();
    fs::write(shed.home.path("saves/editor/5f1d3a0c9b7e2468.yaml"), kept).unwrap();
    assert_eq!(shed.saved(&mut shed.open()), "map: C*N\n");
    assert_eq!(fs::read_dir(shed.home.path("saves/editor")).unwrap().count(), 0);
}
