//! Mistakes in a level, each reported with its line and what to do.

use crate::common::Home;
use crate::{assert_refused, with_file};

#[test]
fn every_mistake_is_reported_at_once_with_its_line_and_the_word_meant() {
    let contents = "nmae: Shed\nplace:\n  tere: 2\nparams:\n  meow: { rset: 3 }\n  lives: lots\n\
                    legend:\n  G: dgo\nmap: |\n  C.n\n";
    for (line, fix) in
        [(1, "`name`"), (3, "`tree`"), (5, "`rest`"), (6, "whole number"), (8, "`dog`"), (10, "`N`")]
    {
        assert_refused(contents, line, &["help:", fix]);
    }
    assert_eq!(with_file(contents, "run", &[]).err.matches("error:").count(), 6);
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    for (second_line, meant) in [
        ("widht: 5", "`width`"),
        ("game: monstre", "`monster`"),
        ("params: { lifes: 3 }", "`lives`"),
        ("params: { commands: [north, soth] }", "`south`"),
        ("place: { dogs: 3 }", "`dog`"),
        ("place: { dog: { perLvel: 1 } }", "`perLevel`"),
        ("legend: { G: { kind: dog, demeanour: angry } }", "`demeanor`"),
        ("legend: { G: { kind: dog, demeanor: angy } }", "`angry`"),
    ] {
        assert_refused(&format!("name: Shed\n{second_line}\n"), 2, &["did you mean", meant]);
    }
}

#[test]
fn a_name_like_no_other_gets_the_list_of_choices() {
    assert_refused("weather: rain\n", 1, &["`weather`", "legend", "params"]);
    assert_refused("place: { unicorn: 1 }\n", 1, &["`unicorn`", "catnip", "fence"]);
    assert_refused("map: |\n  C.N\n  .Q.\n", 3, &["`Q`", "legend", ":3:4"]);
}

#[test]
fn a_dotted_param_is_shown_how_to_nest() {
    assert_refused("params:\n  dog.sight: 3\n", 2, &["dog: { sight:"]);
}

#[test]
fn a_value_of_the_wrong_type_is_refused() {
    for (line, wanted) in [
        ("width: wide", "whole number"),
        ("par: 2.5", "whole number"),
        ("params: { lives: [3] }", "whole number"),
        ("params: { lives: }", "whole number"),
        ("params: { dog: 3 }", "key: value"),
        ("params: [lives]", "key: value"),
        ("place: { tree: some }", "whole number"),
        ("endless: maybe", "true or false"),
        ("intro: [a, b]", "list"),
        ("legend: { G: { demeanor: angry } }", "kind"),
        ("legend: { GG: dog }", "one character"),
        ("params: { commands: [] }", "at least one"),
    ] {
        assert_refused(&format!("name: Shed\n{line}\n"), 2, &[wanted]);
    }
}

#[test]
fn a_number_out_of_range_is_refused_with_the_limit() {
    for (line, limit) in [
        ("width: 0", "at least 1"),
        ("params: { lives: 0 }", "at least 1"),
        ("params: { maxTurns: 0 }", "at least 1"),
        ("params: { dog: { sight: -1 } }", "at least 0"),
        ("place: { tree: -2 }", "at least 0"),
        ("seed: -1", "at least 0"),
        ("seed: 18446744073709551616", "18446744073709551615"),
    ] {
        assert_refused(line, 1, &[limit]);
    }
}

#[test]
fn a_key_given_twice_is_refused_with_both_lines() {
    for (contents, line, first) in [
        ("name: A\nseed: 1\nname: B\n", 3, "line 1"),
        ("Seed: 1\nseed: 2\n", 2, "line 1"),
        ("map: |\n  CN\nmap: |\n  NC\n", 3, "line 1"),
        ("params:\n  lives: 1\n  lives: 2\n", 3, "line 2"),
        ("legend:\n  G: dog\n  G: tree\n", 3, "line 2"),
        ("place:\n  tree: 1\n  TREE: 2\n", 3, "line 2"),
    ] {
        assert_refused(contents, line, &["twice", first]);
    }
}

#[test]
fn what_a_hash_would_turn_into_a_comment_is_not_lost_in_silence() {
    assert_refused("map: C#N\nlegend:\n  #: tree\n", 3, &["comment", "\"#\""]);
    assert_refused("name: Shed\nintro: #ff0000\n", 2, &["comment", "quotes"]);
    assert_refused("name: Yard #3\n", 1, &["comment", "quotes"]);
}

#[test]
fn broken_yaml_is_explained_in_an_authors_words() {
    for (rest, fix) in [
        ("intro: Beware: dogs", "quotes"),
        ("intro: *Run*", "quotes"),
        ("intro: @home", "quotes"),
        ("intro: &co. and more", "quotes"),
        ("intro: !look out", "quotes"),
        ("intro: \"C:\\yards\"", "single quotes"),
        ("intro: 'Unfinished\nseed: 1", "closing quote"),
        ("params: { lives: 3\nseed: 1", "bracket"),
        ("legend: { *: fence }", "quotes"),
        ("seed 1\npar: 2", "colon"),
        ("  seed: 1", "line it up"),
        ("---\nname: Barn", "file of its own"),
    ] {
        assert_refused(&format!("name: Shed\n{rest}\n"), 2, &[fix]);
    }
    assert_refused("params:\n\tlives: 3\n", 2, &["tab", "spaces"]);
    assert_refused("params:\n\u{3000}lives: 3\n", 2, &["ordinary spaces"]);
    assert_refused("params:\n  lives:3\n", 2, &["a colon and a space"]);
}

#[test]
fn a_key_indented_into_the_map_is_one_problem_and_not_one_for_each_letter() {
    let err =
        with_file("map: |\n  C.N\n  params:\n    lives: 3\n", "run", &[]).fails_with(&["level.yaml:3:"]).err;
    assert!(err.matches("error:").count() <= 2, "{err}");
}

#[test]
fn a_file_cut_short_inside_its_map_is_not_played() {
    assert_refused("name: Shed\nmap: |\n  C*..\n  ..", 2, &["no catnip"]);
}

#[test]
fn an_escape_byte_in_a_level_never_reaches_the_terminal() {
    for contents in ["name: \"\\e[2J\"\nintro: \"a\\e[2J\"\nmap: CN", "\"\\e[2J\": 1", "map: C\x1b[2JN"] {
        let output = with_file(contents, "run", &[]);
        let printed = output.out + &output.err;
        assert!(printed.contains("[2J") && !printed.contains('\x1b'), "{printed:?}");
    }
}

#[test]
fn a_yard_needs_one_cat_and_one_catnip() {
    assert_refused("map: |\n  ..N\n", 1, &["no cat", "`C`"]);
    assert_refused("map: |\n  C..\n", 1, &["no catnip", "`N`"]);
    assert_refused("map: |\n  C.N\n  .C.\n", 3, &["second cat"]);
    assert_refused("map: |\n  C.N\n  N..\n", 3, &["second catnip"]);
    assert_refused("place: { cat: 0 }\n", 1, &["no cat", "place"]);
}

#[test]
fn a_yard_holds_ten_dogs_each_with_its_own_number() {
    assert_refused("map: |\n  C4N\n  .4.\n", 3, &["two dogs", "4"]);
    assert_refused("map: |\n  CN\n  DDDDDDDDDDD\n", 3, &["at most 10"]);
}

#[test]
fn a_legend_cannot_put_a_dog_in_a_cell_with_an_animal_a_tree_or_the_catnip() {
    for (pile, row) in [("cat, dog", "GN"), ("dog, dog", "CGN"), ("tree, dog", "CGN"), ("dog, catnip", "CG")]
    {
        assert_refused(&format!("legend: {{ G: [{pile}] }}\nmap: {row}\n"), 2, &["shares its cell"]);
    }
}

#[test]
fn a_dungeon_needs_a_hero_a_prize_and_stairs_in_pairs() {
    assert_refused("game: monster\nmap: |\n  ..P\n", 2, &["no hero"]);
    assert_refused("game: monster\nmap: |\n  H..\n", 2, &["no prize"]);
    assert_refused("game: monster\nmap: |\n  H>.\n  P..\n", 3, &["stairs down", "`<`"]);
    assert_refused("game: monster\nmap: |\n  H..\n  P<.\n", 4, &["stairs up", "`>`"]);
    assert_refused("game: monster\nmap: |\n  H>.\n  P>.\n  .<.\n", 3, &["stairs down"]);
}

#[test]
fn a_puzzle_needs_a_map_and_a_door() {
    assert_refused("game: runcat\n", 1, &["needs a map"]);
    assert_refused("game: runcat\nmap: |\n  C.\n  ##\n", 2, &["no door"]);
}

#[test]
fn more_things_than_cells_are_refused_with_both_numbers() {
    assert_refused("width: 4\nheight: 2\nplace: { tree: 30 }\n", 3, &["30 trees", "8 cells"]);
    assert_refused("map: C..N\nplace: { tree: 3 }\n", 2, &["3 trees", "2 free cells"]);
    assert_refused("place: { tree: 4000000000 }\n", 1, &["400 cells"]);
}

#[test]
fn a_size_smaller_than_the_map_is_refused() {
    assert_refused("map: C...N\nwidth: 3\n", 2, &["`width` is 3", "5"]);
}

#[test]
fn a_newer_format_asks_for_a_newer_program() {
    assert_refused("format: 2\nweather: rain\n", 1, &["format 2", "newer"]);
}

#[test]
fn a_file_that_is_missing_or_is_not_text_is_refused() {
    Home::new().straycat(&["run", "shed.yaml"]).fails_with(&["shed.yaml"]);
    for contents in [&b"PK\x03\x04\0\0\x08\0"[..], b"{\\rtf1\\ansi map: CN}"] {
        with_file(contents, "run", &[]).fails_with(&["level.yaml", "plain text"]);
    }
}

#[test]
fn a_map_of_another_game_is_met_with_the_key_that_is_missing() {
    assert_refused("map: |\n  Hs*>\n  PB.<\n", 2, &["add `game: monster`"]);
    assert_refused("map: |\n  C..D\n  ####\n", 1, &["add `game: runcat`"]);
}

#[test]
fn a_comment_beside_a_row_is_one_problem() {
    let contents = "map: |\n  C...N  # the cat starts here\n";
    assert_refused(contents, 2, &["cannot hold a comment"]);
    assert_eq!(with_file(contents, "run", &[]).err.matches("error:").count(), 1);
}

#[test]
fn a_key_that_belongs_elsewhere_is_told_where() {
    assert_refused("title: Shed\n", 1, &["under `name`"]);
    assert_refused("levels: [a, b]\n", 1, &["campaign.yaml"]);
    assert_refused("lives: 3\n", 1, &["under `params:`"]);
}
