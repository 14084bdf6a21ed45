//! The direction of imports, and what `src/` may know.

use std::path::PathBuf;

use crate::{files_under, imports, read};

/// Each module and the crates that only it uses, in the order of the table in docs/architecture.md.
fn modules() -> Vec<(String, Vec<String>)> {
    let page = read("docs/architecture.md");
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| `src/`"))
        .skip(2)
        .take_while(|line| !line.is_empty());
    let module = |row: &str| {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
        (
            cells[1].to_owned(),
            cells[3].split(", ").filter(|name| !name.is_empty()).map(|name| name.replace('-', "_")).collect(),
        )
    };
    rows.map(module).collect()
}

/// Each source file's module and text, without its unit tests.
fn sources() -> Vec<(String, String, String)> {
    let source = |(path, text): (PathBuf, String)| {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs").to_owned();
        (module, path.display().to_string(), text.split("#[cfg(test)]\nmod tests").next().unwrap().to_owned())
    };
    files_under("src")
        .into_iter()
        .map(source)
        .filter(|(module, ..)| module != "lib" && module != "main")
        .collect()
}

#[test]
fn a_module_uses_only_those_before_it() {
    let modules = modules();
    for (module, path, text) in sources() {
        let place = modules
            .iter()
            .position(|(name, _)| *name == module)
            .unwrap_or_else(|| panic!("{module} is not in the table"));
        let imports = text
            .split("crate::")
            .skip(1)
            .map(|rest| rest.split(if rest.starts_with('{') { '}' } else { ':' }).next().unwrap());
        for used in imports.flat_map(|names| names.trim_start_matches('{').split(", ")) {
            let used = used.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(modules[place + 1..].iter().all(|(later, _)| later != used), "{path} uses {used}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut graph = imports::graph();
    assert!(graph["session/dispatch"].contains("play/input/request"), "re-exports are followed");
    while let Some(leaf) = graph.keys().find(|file| graph[*file].iter().all(|used| !graph.contains_key(used)))
    {
        graph.remove(&leaf.clone());
    }
    while let Some(root) = graph.keys().find(|file| graph.values().all(|used| !used.contains(*file))) {
        graph.remove(&root.clone());
    }
    assert!(graph.is_empty(), "these are in a circle: {:?}", graph.keys());
}

#[test]
fn front_ends_reach_the_rules_only_through_a_session() {
    let is_behind_the_session = |file: &&String| {
        (file.starts_with("script") && *file != "script/threads")
            || matches!(file.as_str(), "play/playthrough" | "world/live")
    };
    for (file, used) in imports::graph()
        .iter()
        .filter(|(file, _)| ["ui", "host", "cli"].iter().any(|module| file.starts_with(module)))
    {
        assert_eq!(used.iter().find(is_behind_the_session), None, "in {file}");
    }
    for (_, path, text) in sources().iter().filter(|(module, ..)| ["ui", "host", "cli"].contains(&&**module))
    {
        let door = ["crate::play", "crate::search", ".rules", "rulebook("]
            .into_iter()
            .find(|door| text.contains(door));
        assert_eq!(door, None, "in {path}");
    }
    let fields = read("src/session/state.rs");
    let is_open_field = |line: &str| {
        let line = line.trim_start();
        (line.starts_with("pub ") || line.starts_with("pub(crate) ")) && line.ends_with(',')
    };
    assert!(!fields.lines().any(is_open_field), "a session's fields are private");
}

#[test]
fn each_of_the_main_crates_stays_in_its_module() {
    for (owner, crates) in modules() {
        for (_, path, text) in sources().iter().filter(|(module, ..)| *module != owner) {
            assert_eq!(crates.iter().find(|name| text.contains(&format!("{name}::"))), None, "in {path}");
        }
    }
}

#[test]
fn the_engine_below_its_command_line_has_no_word_of_any_game() {
    const WORDS: [&str; 12] = [
        "cat", "dog", "catnip", "claw", "hiss", "bark", "sword", "monster", "prize", "gate", "puppy",
        "gravity",
    ];
    for (_, path, text) in
        sources().into_iter().filter(|(module, path, _)| module != "cli" && !path.ends_with("_tests.rs"))
    {
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//") && !line.trim_start().starts_with("--"));
        let found = code
            .flat_map(|line| line.split(|c: char| !c.is_alphabetic()))
            .find(|word| WORDS.contains(&word.to_lowercase().as_str()));
        assert_eq!(found, None, "in {path}");
    }
}

#[test]
fn the_screens_have_no_way_to_a_file() {
    let is_screen_code = |module: &str, path: &str| module == "ui" && !path.ends_with("_tests.rs");
    for (_, path, text) in sources().iter().filter(|(module, path, _)| is_screen_code(module, path)) {
        let door =
            ["files::", ".home", ".exists()", ".is_file()"].into_iter().find(|door| text.contains(door));
        assert_eq!(door, None, "in {path}");
    }
}

#[test]
fn a_session_the_editor_and_the_screens_write_no_file_start_no_thread_and_read_no_clock() {
    const DOORS: [&str; 9] =
        ["fs::", "io::", "env::", "thread::", "Instant", "::now(", "write_whole", "Profile", "println!"];
    let is_core = |module: &str| ["play", "session", "edit", "ui"].contains(&module);
    for (_, path, text) in
        sources().iter().filter(|(module, path, _)| is_core(module) && !path.ends_with("_tests.rs"))
    {
        assert_eq!(DOORS.into_iter().find(|door| text.contains(door)), None, "in {path}");
    }
}
