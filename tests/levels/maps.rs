//! Maps that YAML would mangle. Each gives the board that its author meant, or a line and a fix.

use crate::common::Played;
use crate::{assert_no_jargon, assert_refused, board, with_file};

#[track_caller]
fn assert_meant_or_refused(contents: &str, meant: &str) {
    let output = with_file(contents, "run", &["--json"]);
    if output.code == 0 {
        assert_eq!(Played(output.json()).board(), meant, "misread in silence:\n{contents}");
    } else {
        let err = output.fails_with(&["level.yaml:", "help:"]).err;
        assert_no_jargon(&err);
        let help: String = err.lines().filter(|line| line.contains("help:")).collect();
        assert!(["map: |", "quotes", "spaces", "comma"].iter().any(|fix| help.contains(fix)), "{err}");
    }
}

#[test]
fn a_map_without_a_bar_keeps_its_rows() {
    for header in ["map:", "map: >", "map: >-", "map: |-", "map: |+", "map: |2", "map:|"] {
        assert_meant_or_refused(&format!("{header}\n  C.*\n  ..N\n"), "C.* / ..N");
    }
}

#[test]
fn a_map_without_a_bar_keeps_rows_that_start_with_a_fence() {
    assert_meant_or_refused("map:\n  ####\n  #CN#\n  #  #\n  ####\n", "#### / #CN# / #..# / ####");
    assert_meant_or_refused("map:\n  ####\n  .CN.\n  # .#\nname: Pen\n", "#### / .CN. / #..#");
}

#[test]
fn a_fence_and_three_letters_are_a_row_and_not_a_comment() {
    assert_meant_or_refused("map:\n  #####\n  #C..N\n  #.DDD\n  #####\n", "##### / #C..N / #.012 / #####");
    assert_meant_or_refused("game: runcat\nmap:\n  .C..D\n  #.koo\n  #####\n", ".C..D / #.koo / #####");
}

#[test]
fn a_first_row_that_is_indented_deepest_loses_no_later_row() {
    assert_meant_or_refused("map: |\n    C\n  #.N\n  ###\n", "..C / #.N / ###");
}

#[test]
fn a_first_row_that_is_indented_deepest_loses_no_row_of_a_fence_and_letters() {
    assert_meant_or_refused("map: |\n    C.N\n  #.DDD\n", "..C.N / #.012");
}

#[test]
fn a_row_may_start_with_a_tree_or_another_sign_of_yaml() {
    assert_meant_or_refused("map:\n  - *C.\n  - ..N\n", "*C. / ..N");
    assert_meant_or_refused("map:\n  *C.\n  ..N\n", "*C. / ..N");
    assert_meant_or_refused("map: *CN\n", "*CN");
    for sign in ['@', '%', '!', '&', '`', '?', ':', '-', '{', '|'] {
        let legend = format!("legend: {{ '{sign}': tree }}");
        assert_meant_or_refused(&format!("{legend}\nmap:\n  {sign}C.\n  ..N\n"), "*C. / ..N");
        assert_meant_or_refused(&format!("{legend}\nmap:\n  - {sign}C.\n  - ..N\n"), "*C. / ..N");
    }
}

#[test]
fn a_listed_row_is_neither_emptied_nor_cut_by_a_fence() {
    assert_meant_or_refused("map:\n  - #####\n  - C...N\n", "##### / C...N");
    assert_meant_or_refused("map:\n  - C...N\n  - .. #.\n", "C...N / ...#.");
    assert_meant_or_refused("map:\n  - C.N\n  -   *\n", "C.N / ..*");
}

#[test]
fn a_listed_row_of_digits_or_dots_is_not_a_number() {
    assert_eq!(board("map:\n  - C.N\n  - 012\n  - 3.4\n  - ...\n"), "C.N / 012 / 3.4 / ...");
    assert_eq!(board("map: [C.N, 012, 3.4]\n"), "C.N / 012 / 3.4");
}

#[test]
fn a_listed_row_that_starts_with_a_sign_outside_ascii_is_no_crash() {
    assert_meant_or_refused("map:\n  - C.N\n\u{a0}\u{a0}- .*.\n", "C.N / .*.");
    assert_refused("legend: { é: tree }\nmap:\n  - C.N\n  é..\n", 4, &["no dash"]);
}

#[test]
fn a_row_of_fences_in_a_bracketed_list_is_not_lost() {
    assert_meant_or_refused("map: [\n  C..N,\n  ####,\n  ....\n]\n", "C..N / #### / ....");
}

#[test]
fn rows_in_a_bracketed_list_without_commas_are_not_joined() {
    assert_meant_or_refused("map: [\n  C..\n  ..N\n]\n", "C.. / ..N");
}

#[test]
fn a_map_that_starts_on_the_line_of_its_key_is_not_folded() {
    assert_meant_or_refused("map: C..\n     ..N\n", "C.. / ..N");
    assert_meant_or_refused("map: \"C..\n  ..N\"\n", "C.. / ..N");
    assert_meant_or_refused("map: C.N #.\n", "C.N.#.");
}

#[test]
fn a_row_on_the_line_of_the_bar_is_not_blamed_on_the_legend() {
    assert_meant_or_refused("map: | C.N\n", "C.N");
}

#[test]
fn tabs_before_the_rows_are_indentation_and_a_tab_within_them_is_refused() {
    assert_meant_or_refused("map: |\n\tC.*\n\t..N\n", "C.* / ..N");
    assert_refused("map: |\n  C.*\n\t..N\n", 3, &["tab", "spaces"]);
    assert_refused("map: |\n  C\tN\n", 2, &["tab", "spaces"]);
}

#[test]
fn a_row_that_is_not_indented_is_not_lost() {
    assert_refused("map: |\nC.N\n", 2, &["not indented", "map: |"]);
    assert_meant_or_refused("map: |\n####\n  C..N\n", "#### / C..N");
    assert_meant_or_refused("map: |\n  C..N\n####\n", "C..N / ####");
}

#[test]
fn rows_after_an_unindented_row_of_three_dots_are_not_lost() {
    let output = with_file("map: |\n  C.N\n...\n  .*.\n", "run", &[]).fails_with(&["level.yaml:"]);
    assert_no_jargon(&output.err);
}

#[test]
fn spaces_are_empty_cells_even_before_a_row() {
    assert_eq!(board("map: |\n    C\n  * * N\n"), "..C.. / *.*.N");
}

#[test]
fn a_blank_line_in_a_map_drawn_with_spaces_is_not_guessed_at() {
    assert_refused("map: |\n  C *\n\n  * N\n", 3, &["blank line", "dots"]);
}

#[test]
fn a_comment_among_the_rows_never_becomes_a_row() {
    assert_meant_or_refused("map: |\n  C..\n# the far side\n  ..N\n", "C.. / ..N");
    assert_meant_or_refused("map:\n  # the near side\n  - C..\n  - ..N\n", "C.. / ..N");
    assert_meant_or_refused("map: |\n  C.N\n##########\nname: Shed\n", "C.N");
}

#[test]
fn signs_that_an_editor_swapped_in_are_named() {
    assert_refused("map: |\n  C\u{2026}N\n", 2, &["three dots"]);
    assert_refused("map: |\n  C\u{2003}N\n", 2, &["special space"]);
}

#[test]
fn a_map_with_no_rows_is_refused_and_not_generated() {
    for contents in ["map:\n", "map: |\n", "map: []\n", "map: ''\n", "map: |\nname: Shed\n"] {
        assert_refused(contents, 1, &["no rows"]);
    }
}

#[test]
fn a_cell_is_what_a_reader_takes_for_one_character() {
    for token in ["❤️", "👍🏽", "🇳🇱", "🐈‍⬛", "#️⃣", "e\u{301}"] {
        let legend = format!("legend:\n  '{token}': tree\n");
        assert_eq!(board(&format!("{legend}map: |\n  C{token}{token}N\n  {token}\n")), "C**N / *...");
        assert_eq!(board(&format!("{legend}map: CN{}\n", token.repeat(498))).len(), 500);
        assert_refused(&format!("map: |\n  C{token}N\n"), 2, &["unknown map token"]);
    }
    assert_refused("legend: { ❤️: catnip }\nmap: C\u{2764}\n", 2, &["looks the same"]);
    assert_refused("legend: { ❤️❤️: catnip }\nmap: CN\n", 1, &["one character"]);
}
