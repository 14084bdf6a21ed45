//! Text Monster: the original dungeon, and each command.

use crate::common::{Home, Played, play};
use crate::{held, location};

const SHORTEST_WIN: &str = "rgrgrgrdlllfldrflurrrglglldrrfrfrg";

#[track_caller]
fn dungeon(rows: &str, moves: &str) -> Played {
    play("monster", rows, "", moves)
}

#[track_caller]
fn assert_refused(rows: &str, before: &str, command: &str) {
    let (was, is) = (dungeon(rows, before), dungeon(rows, &format!("{before} {command}")));
    assert_eq!(is.state(), was.state(), "{command} after {before:?} in {rows}");
    assert!(is.said().len() > was.said().len(), "{command} was refused in silence");
}

#[test]
fn the_original_dungeon_is_the_first_level_of_the_game() {
    for target in ["monster", "monster/original"] {
        let played = Home::new().run(&[target]);
        assert_eq!(played.board(), "Hsss> / >M*s< / <MMBP");
        let counts = ["hero", "sword", "stones", "monster", "boss", "prize", "stairs"];
        assert_eq!(counts.map(|kind| played.all(kind).len()), [1, 4, 1, 3, 1, 1, 4]);
    }
}

#[test]
fn the_shortest_win_of_the_original_takes_thirty_four_commands() {
    let home = Home::new();
    let played = home.run(&["monster/original", "--moves", SHORTEST_WIN]);
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["turn"], 34);
    let solved = home.straycat(&["solve", "monster/original", "--json"]).ok().json();
    assert_eq!(solved["shortest"], true);
    assert_eq!(home.run(&["monster/original", "--moves", solved["moves"].as_str().unwrap()])["turn"], 34);
}

#[test]
fn left_and_right_go_to_the_next_room() {
    assert_eq!(dungeon(".H.P", "left").board(), "H..P");
    assert_eq!(dungeon(".H.P", "right").board(), "..HP");
}

#[test]
fn the_end_of_a_floor_refuses_even_beside_a_monster() {
    assert_refused("HP", "", "left");
    assert_refused("PH", "", "right");
    assert_refused("PHM", "right", "right");
    assert_refused("BHP", "left", "left");
}

#[test]
fn going_back_from_a_foe_is_safe_and_going_on_is_death() {
    for (rows, back, on) in
        [("HMP", "rl", "rr"), ("HBP", "rl", "rr"), ("PMH", "lr", "ll"), ("PBH", "lr", "ll")]
    {
        let safe = dungeon(rows, back);
        assert_eq!(safe["outcome"], "playing");
        assert_eq!(safe.board(), rows);
        assert_eq!(dungeon(rows, on)["outcome"], "lost", "{rows}");
    }
}

#[test]
fn a_sword_in_hand_does_not_make_it_safe_to_go_on() {
    assert_eq!(dungeon("HsMP", "rgrr")["outcome"], "lost");
}

#[test]
fn stairs_lead_down_and_back_up() {
    assert_eq!(location(&dungeon("H> / P<", "r down"), "hero"), "B2");
    assert_eq!(location(&dungeon("H> / P<", "r down up"), "hero"), "B1");
}

#[test]
fn up_and_down_are_refused_off_the_matching_stairs() {
    let rows = "... / H>. / .<. / P..";
    for (before, command) in [("", "up"), ("", "down"), ("r", "up"), ("rd", "down")] {
        assert_refused(rows, before, command);
    }
}

#[test]
fn grab_takes_a_sword_or_the_stones_out_of_the_room() {
    let played = dungeon("Hs*.P", "r grab r grab r");
    assert_eq!(played.board(), "...HP");
    assert_eq!(held(&played), ["sword", "stones"]);
    assert!(played.all("sword")[0]["location"].is_null());
    assert_eq!(played.all("sword")[0]["holder"], played.all("hero")[0]["id"]);
}

#[test]
fn a_fourth_item_is_refused_and_stays_in_its_room() {
    assert_refused("Hs*ssP", "rgrgrgr", "grab");
    assert_eq!(dungeon("Hs*ssP", "rgrgrgrg l").board(), "...HsP");
}

#[test]
fn the_hand_limit_is_a_param() {
    assert_eq!(held(&play("monster", "Hs*P", "params: { carry: 1 }", "rgrg")), ["sword"]);
    assert_eq!(held(&play("monster", "HssssP", "params: { carry: 4 }", "rgrgrgrg")).len(), 4);
}

#[test]
fn grab_is_refused_for_anything_else() {
    for rows in ["H.P", "HMP", "HBP", "H>P / .<."] {
        assert_refused(rows, "r", "grab");
    }
}

#[test]
fn grabbing_the_prize_wins_however_full_the_hands() {
    assert_eq!(dungeon("HsssP", "rgrgrgr")["outcome"], "playing");
    assert_eq!(dungeon("HsssP", "rgrgrgrg")["outcome"], "won");
}

#[test]
fn a_fight_with_a_monster_uses_up_one_sword_and_clears_the_way() {
    let played = dungeon("Hss*M.P", "rgrgrgr fight r");
    assert_eq!(played.board(), ".....HP");
    assert_eq!(held(&played), ["sword", "stones"]);
}

#[test]
fn a_fight_with_the_boss_uses_up_a_sword_and_the_stones() {
    let played = dungeon("Hss*B.P", "rgrgrgr fight r");
    assert_eq!(played.board(), ".....HP");
    assert_eq!(held(&played), ["sword"]);
}

#[test]
fn a_fight_without_what_it_takes_is_death() {
    for rows in ["H.MP", "H*MP", "H.BP", "HsBP", "H*BP"] {
        assert_eq!(dungeon(rows, "rgr fight")["outcome"], "lost", "{rows}");
    }
    assert_eq!(dungeon("HsMMP", "rgrfrf")["outcome"], "lost");
}

#[test]
fn a_fight_is_refused_where_there_is_nothing_to_fight() {
    for (rows, before) in [("Hs.P", "rgr"), ("HsP", "r"), ("HsP", "rgr"), ("HsMP", "rgrf")] {
        assert_refused(rows, before, "fight");
    }
}

#[test]
fn help_lists_the_commands_and_the_inventory_and_takes_no_turn() {
    let (before, after) = (dungeon("Hs*P", "rgrg"), dungeon("Hs*P", "rgrg help"));
    assert_eq!(after.state(), before.state());
    let help = after.said().lines().filter(|line| !before.said().contains(line)).collect::<String>();
    for word in ["left", "right", "up", "down", "grab", "fight", "sword", "stones"] {
        assert!(help.contains(word), "no {word} in {help}");
    }
}

#[test]
fn the_room_is_described_after_each_command() {
    for (token, word) in
        [('s', "sword"), ('*', "stones"), ('M', "monster"), ('B', "boss"), ('P', "prize"), ('>', "down")]
    {
        let below = if token == '>' { '<' } else { '.' };
        let said = dungeon(&format!("H{token} / P{below}"), "r").said();
        assert!(said.lines().last().unwrap().contains(word), "no {word} in {said}");
    }
}

#[test]
fn a_random_dungeon_comes_from_the_seed() {
    let home = Home::new();
    let board = |seed| home.run(&["monster/random", "--seed", seed]).board();
    assert_eq!(board("1"), board("1"));
    assert_ne!(board("1"), board("2"));
}
