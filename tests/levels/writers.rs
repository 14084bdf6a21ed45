//! Levels as PyYAML, ruamel.yaml, js-yaml and JSON writers put them out, which mean what YAML says.

use crate::{assert_refused, board, played};

/// So many pairs of a dot and a space, without the last space.
fn dots(count: usize) -> String {
    vec!["."; count].join(" ")
}

#[track_caller]
fn assert_rows(contents: &str, rows: &[&str]) {
    let width = rows.iter().map(|row| row.len()).max().unwrap();
    let padded: Vec<String> = rows.iter().map(|row| format!("{row:width$}").replace(' ', ".")).collect();
    assert_eq!(board(contents), padded.join(" / "), "{contents}");
}

#[test]
fn a_quoted_map_may_go_over_several_lines() {
    for map in ["'C..N\n\n  #  #\n\n  '", "'C..N\n\n  #  #'", "\"C..N\\n#\\\n  \\  #\\n\""] {
        assert_rows(&format!("game: strut\nmap: {map}\nname: Shed\n"), &["C..N", "#  #"]);
    }
    assert_refused("map: 'C..N\n\n  .?..\n\n  '\n", 3, &["`?`"]);
}

#[test]
fn a_list_in_brackets_needs_no_quotes_for_a_fence_inside_a_row() {
    assert_rows("map: [C.#N, .##.]\nname: Shed\n", &["C.#N", ".##."]);
    assert_refused("map: [C.N, . #]\n", 1, &["quotes"]);
}

#[test]
fn a_long_row_that_was_wrapped_is_one_row() {
    let (first, second) = (format!("C{}", dots(45)), format!("#{}N", dots(44)));
    let (a, b, c, d) = (format!("C{}", dots(38)), dots(7), format!("#{}", dots(38)), format!("{}N", dots(6)));
    for map in [
        format!(">\n  {a}\n  {b}\n\n  {c}\n  {d}"),
        format!("'{a}\n  {b}\n\n  {c}\n  {d}\n\n  '"),
        format!("\"{a}\n  {b}\\n{c}\n  {d}\\n\""),
        format!("\n- {a}\n  {b}\n- '{c}\n  {d}'"),
        format!("\n  - >-\n    {a}\n    {b}\n  - >-\n    {c}\n    {d}"),
        format!("[{a}\n    {b}, '{c}\n    {d}']"),
    ] {
        assert_rows(&format!("map: {map}\nname: Shed\n"), &[&first, &second]);
    }
    assert_rows(&format!("{{name: Shed,\n  map: \"{a}\n{b}\\n{c}\n{d}\", seed: 1}}\n"), &[&first, &second]);
    for header in ["", ">-\n  "] {
        assert_rows(&format!("map: {header}{a}\n  {d}\n"), &[&format!("{a} {d}")]);
    }
}

#[test]
fn a_wide_map_that_was_typed_keeps_its_rows() {
    let (wall, lawn, gaps) = ("#".repeat(78), ".".repeat(50), format!("#CN{}#", " ".repeat(74)));
    let (start, end) = (format!("C{lawn}"), format!("{lawn}N"));
    for rows in [
        &[&*wall, &gaps, &wall][..],
        &[&start, &end],
        &[&start, &lawn, &end],
        &[&start, &lawn, "", &end, &lawn],
    ] {
        let drawn: String = rows.iter().map(|row| format!("  {row}\n")).collect();
        let rows: Vec<&str> = rows.iter().copied().filter(|row| !row.is_empty()).collect();
        assert_rows(&format!("map: >\n{drawn}"), &rows);
    }
    for map in [format!("{start}\n  {end}"), format!("'{start}\n  {end}'"), format!("[{start}\n  {end}]")] {
        assert_refused(&format!("map: {map}\n"), 1, &["map: |"]);
    }
    assert_refused(&format!("map: [{start}{lawn},\n  {wall},\n  {end}]\n"), 2, &["quotes"]);
}

#[test]
fn json_may_write_an_emoji_as_two_halves() {
    let level = r#"{"intro": "\ud83d\udc1f \\ud83d \"\u00e9", "legend": {"\ud83d\udc1f": "catnip"}, "map": "C\ud83d\udc1f"}"#;
    assert_eq!((played(level, "").said().as_str(), board(level).as_str()), ("🐟 \\ud83d \"é", "CN"));
    assert_refused("{\"name\": \"\\ud83d\\udc1f\\ud83d\\udc1f\",\n\"par\": 0\n}", 2, &["par"]);
}

#[test]
fn brackets_in_a_written_map_are_tokens_and_not_nesting() {
    let rows = vec!["[".repeat(70); 70];
    let quoted = format!("legend:\n  '[': tree\nmap: 'CN\n\n  {}\n\n  '\n", rows.join("\n\n  "));
    let json = format!(r#"{{"legend": {{"[": "tree"}}, "map": "CN\n{}"}}"#, rows.join("\\n"));
    for level in [quoted, json] {
        assert_eq!(board(&level).matches('*').count(), 4_900);
    }
}
