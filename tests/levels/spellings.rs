//! The many ways to write one level, which must all give the same game.

use crate::common::Home;
use crate::{assert_refused, board, played};

const CLEAN: &str = "name: Shed\nparams:\n  lives: 4\nmap: |\n  C*..\n  ...N\n";
const ACCENTED: &str = "intro: Café – “olé”\nlegend:\n  é: tree\nmap: |\n  CéN\n";

#[track_caller]
fn assert_same_as_clean(contents: impl AsRef<[u8]>) {
    assert_eq!(played(contents, "SE"), played(CLEAN, "SE"));
}

#[test]
fn the_clean_file_is_a_yard_that_can_be_won() {
    assert_eq!(board(CLEAN), "C*.. / ...N");
    let won = played(CLEAN, "SEEE");
    assert_eq!(won["outcome"], "won");
    assert_eq!(won.field("cat", "lives"), 4);
}

#[test]
fn a_byte_order_mark_and_any_line_ending_change_nothing() {
    for ending in ["\n", "\r\n", "\r"] {
        assert_same_as_clean(CLEAN.replace('\n', ending));
        assert_same_as_clean(format!("\u{feff}{}", CLEAN.replace('\n', ending)));
    }
    assert_same_as_clean(CLEAN.trim_end());
}

#[test]
fn utf_16_is_read_in_either_byte_order_by_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{}", ACCENTED.replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(played(&bytes, ""), played(ACCENTED, ""));
        crate::with_file(&bytes[2..], "run", &[])
            .fails_with(&["level.yaml", "save it as plain text, in UTF-8"]);
    }
}

#[test]
fn windows_1252_keeps_its_accents_and_quotes() {
    let read = played(b"intro: Caf\xe9 \x96 \x93ol\xe9\x94\nlegend:\n  \xe9: tree\nmap: |\n  C\xe9N\n", "");
    assert_eq!(read.said(), "Café – “olé”");
    assert_eq!(read.board(), "C*N");
}

#[test]
fn a_problem_keeps_its_line_in_a_file_from_notepad() {
    assert_refused("\u{feff}name: Shed\r\n\r\nmap: |\r\n  C.N\r\n  .?.\r\n", 5, &["`?`"]);
}

#[test]
fn a_level_may_end_in_yml_or_capitals_and_be_named_without_its_ending() {
    let home = Home::new();
    home.write("a.yml", CLEAN).write("B.YAML", CLEAN).write("my shed.yaml", CLEAN);
    for target in ["a.yml", "a", "B.YAML", "my shed"] {
        assert_eq!(home.run(&[target]).board(), "C*.. / ...N", "{target}");
    }
}

#[test]
fn keys_and_named_values_are_read_in_any_case() {
    assert_same_as_clean("GAME: Strut\nName: Shed\nPARAMS:\n  Lives: 4\nMap: |\n  C*..\n  ...N\n");
    let read = played("map: CGN\nLegend:\n  G: { Kind: DOG, DEMEANOR: Angry }\nparams: { MAXTURNS: 1 }", ".");
    assert_eq!(read.field("cat", "lives"), 8);
    assert_eq!(read["outcome"], "lost");
}

#[test]
fn numbers_may_be_quoted_or_led_by_zeros() {
    for number in ["\"4\"", "'4'", "04", "004", "+4", "4 # four"] {
        assert_same_as_clean(CLEAN.replace('4', number));
    }
    assert_eq!(played(CLEAN.replace('4', "010"), "").field("cat", "lives"), 10);
}

#[test]
fn yes_and_no_are_true_and_false() {
    for (word, level) in [("yes", 2), ("True", 2), ("\"YES\"", 2), ("no", 1), ("FALSE", 1)] {
        assert_eq!(played(format!("map: CN\nendless: {word}"), "E")["level"], level, "{word}");
    }
}

#[test]
fn text_that_looks_like_a_number_or_a_truth_stays_as_written() {
    for text in ["007", "1e3", "1.50", "no", "true", "0x10"] {
        assert_eq!(played(format!("intro: {text}\nmap: CN"), "").said(), text);
    }
}

#[test]
fn document_markers_comments_and_the_format_key_change_nothing() {
    assert_same_as_clean(format!("---\n{CLEAN}---\n"));
    assert_same_as_clean(format!("# My first level\n---\nformat: 1\n{CLEAN}\n# That is all\n"));
    assert_same_as_clean("map: | # the shed\n  C*..\n  ...N\n\n# Four is plenty\nparams: { lives: 4 }\n");
}

#[test]
fn short_rows_are_padded_and_blank_lines_and_trailing_spaces_ignored() {
    assert_same_as_clean("params: { lives: 4 }\nmap: |\n\n  C*\n  ...N     \n\n\n");
    assert_same_as_clean("params: { lives: 4 }\nmap: |\n  C*..\n\n  ...N\n");
}

#[test]
fn rows_may_be_a_list_or_one_quoted_text() {
    for map in ["\n  - \"C*..\"\n  - '...N'", "\n- C*..\n- ...N", " [C*.., ...N]", " \"C*..\\n...N\""] {
        assert_same_as_clean(format!("map:{map}\nparams: {{ lives: 4 }}\n"));
    }
}

#[test]
fn a_level_may_be_written_as_json_or_indented_as_a_whole() {
    assert_same_as_clean(
        "{\n  \"map\": [\n    \"C*..\",\n    \"...N\"\n  ],\n  \"params\": {\"lives\": 4}\n}\n",
    );
    assert_same_as_clean(CLEAN.lines().map(|line| format!("    {line}\n")).collect::<String>());
}

#[test]
fn anchors_and_a_chain_of_merges_are_followed() {
    let read = played(
        "map: CXYZWN\nlegend:\n  X: &x { kind: dog, demeanor: angry }\n  Y: &y { <<: *x, lives: 2 }\n  \
         Z: { <<: *y, demeanor: happy }\n  W: *y\n",
        "",
    );
    let field =
        |name: &str| read.all("dog").iter().map(|dog| dog["fields"][name].clone()).collect::<Vec<_>>();
    assert_eq!(field("demeanor"), ["angry", "angry", "happy", "angry"]);
    assert_eq!(field("lives"), [1, 2, 2, 2]);
}

#[test]
fn a_row_can_be_repeated_with_an_alias() {
    assert_eq!(board("map:\n  - &lawn '...'\n  - 'C.N'\n  - *lawn\n"), "... / C.N / ...");
}

#[test]
fn a_row_of_fences_can_be_repeated_with_an_alias() {
    assert_eq!(board("map:\n  - &wall '###'\n  - 'C.N'\n  - *wall\n"), "### / C.N / ###");
}

#[test]
fn an_empty_file_is_refused_and_a_level_with_only_a_name_is_the_usual_yard() {
    for contents in ["", " \n\n", "\u{feff}\r\n", "# Nothing yet\n", "---\n", "```yaml\n```\n"] {
        for subcommand in ["run", "solve"] {
            crate::with_file(contents, subcommand, &[]).fails_with(&["level.yaml", "this file is empty"]);
        }
    }
    for contents in ["name: Shed\n", "{}"] {
        assert_eq!(played(contents, "").board(), Home::new().run(&["strut", "--seed", "0"]).board());
    }
}

#[test]
fn a_level_copied_from_a_page_works_with_its_fence_and_its_no_break_spaces() {
    assert_same_as_clean(format!("```yaml\n{CLEAN}```\n"));
    assert_same_as_clean(CLEAN.replace(' ', "\u{a0}"));
    assert_same_as_clean(CLEAN.replace("  ", "\u{a0} "));
    assert_eq!(
        board("map:\n  - C.X\n  - ..N\nlegend:\n  'X': tree\n".replace(' ', "\u{a0}").as_str()),
        "C.* / ..N"
    );
    assert_refused("name:\u{a0}Shed\nmap:\u{a0}|\n\u{a0}\u{a0}C.N\n\u{a0}\u{a0}.?.\n", 4, &["`?`"]);
}

#[test]
fn no_break_spaces_work_in_braces_and_comments_and_at_the_ends_of_lines() {
    let level = "--- \nname: Shed  # for now\nparams: { lives: 4 } \nmap: |  # the yard\n  C*  \n     N\n";
    assert_eq!(played(level.replace(' ', "\u{a0}"), "SE"), played(level, "SE"));
    assert_eq!(played(level, "SE").field("cat", "lives"), 4);
}

#[test]
fn a_text_keeps_a_no_break_space_that_is_written_as_an_escape() {
    assert_eq!(played("intro: \"5\\_km\"\nmap: CN\n", "").said(), "5\u{a0}km");
}

#[test]
fn a_key_with_no_colon_in_a_table_field_is_refused_and_not_dropped() {
    let home = Home::new();
    let script = "extend('dog', { fields = { bag = {} } })
        hook('level.start', function() print(world.first('dog').bag) end)";
    home.write("bag.lua", script);
    let write =
        |bag| home.write("bag.yaml", format!("map: C.G.N\nlegend:\n  G: {{ kind: dog, bag: {bag} }}"));
    for bag in ["{bones:3}", "{ball, bone}", "[{ball}]"] {
        write(bag);
        home.straycat(&["run", "bag.yaml", "--mod", "bag.lua"]).fails_with(&["bag.yaml:3:", "has no value"]);
    }
    write("{bones: 3, ball: , 'rope': null}");
    assert_eq!(home.run(&["bag.yaml", "--mod", "bag.lua"]).said(), "{bones = 3}");
}

#[test]
fn lines_inside_brackets_and_quotes_need_no_indent_and_a_comment_no_space() {
    for params in [
        "{\n  \"lives\": \"4\"\n}",
        "{\nlives: 4\n}",
        "{\n\tlives: 4,\n\tmaxTurns: 99\n}",
        "{ lives: 4 }# four",
    ] {
        assert_same_as_clean(format!("params: {params}\nmap: |\n  C*..\n  ...N\n"));
    }
    assert_eq!(played("intro: 'Mind # é\nthe\n\tdog'\nmap: CN\n", "").said(), "Mind # é the dog");
    assert_refused("# é猫\nmods: [\n'mud',\n]\npar: 0\nmap: CN\n", 5, &["at least 1"]);
}
