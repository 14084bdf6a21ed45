//! The decoder, given bytes at chosen times.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::decoder::Decoder;
use super::input::Input;

/// Feeds each (delay in milliseconds, bytes) piece to a decoder, then fires the final timeout.
fn decoded(pieces: impl IntoIterator<Item = (u64, impl AsRef<[u8]>)>) -> String {
    let (mut decoder, mut now, mut inputs) = (Decoder::default(), Instant::now(), Vec::new());
    for (delay, bytes) in pieces {
        now += Duration::from_millis(delay);
        if decoder.deadline().is_some_and(|deadline| deadline < now) {
            inputs.extend(decoder.time_out());
        }
        inputs.extend(decoder.feed(bytes.as_ref(), now));
    }
    inputs.extend(decoder.time_out());
    let name = |input| match input {
        Input::Key(key, _) => format!("{key:?}"),
        other => format!("{other:?}"),
    };
    inputs.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

const MEANINGS: [(&str, &str); 30] = [
    ("é猫", "Char('é') Char('猫')"),
    ("\r\n\t\x7f\x08\x13", "Enter Enter Tab Backspace Backspace Control('s')"),
    ("\x1b[A\x1b[B\x1b[C\x1b[D", "Up Down Right Left"),
    ("\x1bOA\x1bOH\x1bOF\x1bOP\x1bOM", "Up Home End Help Enter"),
    ("\x1b[1;5C\x1b[Z", "Right BackTab"),
    ("\x1b[1~\x1b[3~\x1b[4~\x1b[5~\x1b[6~", "Home Delete End Scroll(-10) Scroll(10)"),
    ("\x1b[[A\x1b[[E", "Help"),
    ("\x1b[99;5u\x1b[13;2u", "Control('c') Enter"),
    ("\x1b[<0;12;5M\x1b[<0;12;5m", "Click(Position { x: 11, y: 4 })"),
    ("\x1b[<32;300;1M", "Drag(Position { x: 299, y: 0 })"),
    ("\x1b[<64;1;1M\x1b[<65;1;1M", "Scroll(-2) Scroll(2)"),
    ("\x1b[M e%\x1b[M#e%", "Click(Position { x: 68, y: 4 })"),
    ("\x1b[200~sé\x1b[A\r\x1b[201~", "Paste(\"sé\\u{1b}[A\\r\")"),
    ("\x1b\x1b[<0;1;1M", "Escape Click(Position { x: 0, y: 0 })"),
    ("\x1b[<2;1;1M", ""),
    ("\x1b[?997;1n", ""),
    ("\x1b[?62;4c", ""),
    ("\x1b[?2026;2$y", ""),
    ("\x1b[1;2<e", ""),
    ("\x1b[12;40R", ""),
    ("\x1b[I\x1b[O", ""),
    ("\x1b[15~\x1bOS", ""),
    ("\x1b[201~", ""),
    ("\x1b[1;3C", ""),
    ("\x1b\x1b[C", ""),
    ("\x1bf", ""),
    ("\x1b]11;rgb:eeee/eeee/eeee\x07", ""),
    ("\x1b]11;rgb:eeee/eeee/eeee\x1b\\", ""),
    ("\x1bP>|XTerm(390)\x1b\\", ""),
    ("\x1b_Gi=1;OK\x1b\\", ""),
];

#[test]
fn a_sequence_means_the_same_however_it_is_split_and_the_next_key_is_heard() {
    for (sequence, meaning) in MEANINGS {
        let (bytes, expected) = ([sequence.as_bytes(), b"e"].concat(), format!("{meaning} Char('e')"));
        for at in 1..bytes.len() {
            assert_eq!(
                decoded([(0, &bytes[..at]), (20, &bytes[at..])]),
                expected.trim(),
                "{sequence:?} at {at}"
            );
        }
        assert_eq!(decoded(bytes.chunks(1).map(|byte| (30, byte))), expected.trim(), "{sequence:?}");
    }
}

#[test]
fn esc_alone_is_the_key_after_a_tenth_of_a_second() {
    let (mut decoder, now) = (Decoder::default(), Instant::now());
    assert_eq!(decoder.feed(b"\x1b", now), []);
    assert_eq!(decoder.deadline(), Some(now + Duration::from_millis(100)));
    assert_eq!(decoded([(0, "\x1b"), (90, "[C")]), "Right");
    assert_eq!(decoded([(0, "\x1b"), (110, "["), (90, "C")]), "Escape Char('[') Char('C')");
}

#[test]
fn a_key_soon_after_esc_is_a_key() {
    assert_eq!(decoded([(0, "\x1be")]), "Escape Char('e')");
    assert_eq!(decoded([(0, "\x1b\x1b")]), "Escape Escape");
    assert_eq!(decoded([(0, "\x1b"), (60, "f")]), "Escape Char('f')");
    assert_eq!(decoded([(0, "\x1b"), (60, "\x1b[C")]), "Escape Right");
    assert_eq!(decoded([(0, "\x1b"), (200, "Pat")]), "Escape Char('P') Char('a') Char('t')");
}

#[test]
fn the_rest_of_a_sequence_is_known_by_its_shape_however_late_it_is() {
    assert_eq!(decoded([(0, "\x1b"), (900, "[<0;1;1M")]), "Escape Click(Position { x: 0, y: 0 })");
    assert_eq!(decoded([(0, "\x1b[<0;1"), (900, ";1M")]), "Click(Position { x: 0, y: 0 })");
    assert_eq!(decoded([(0, "\x1b]11;rgb:e"), (900, "e/ee/ee\x07e")]), "Char('e')");
    assert_eq!(decoded([(0, "\x1b[200~se"), (900, "e\x1b[201~")]), "Paste(\"se\") Paste(\"e\")");
}

const UNFINISHED: [&str; 8] =
    ["\x1b[", "\x1bO", "\x1b[?997;", "\x1b[<0;1", "\x1b[M ", "\x1b]11;rgb:e", "\x1bP1$r", "\x1b[200~see"];

#[test]
fn what_is_unfinished_is_no_key_and_is_given_up() {
    for start in UNFINISHED {
        let pasted = if start.ends_with("see") { "Paste(\"see\") " } else { "" };
        assert_eq!(decoded([(0, start), (600, "e")]), format!("{pasted}Char('e')"), "{start:?}");
        let keeps_trying = [(0, start)].into_iter().chain([(150, "e"); 5]);
        assert!(decoded(keeps_trying).ends_with("Char('e')"), "{start:?}");
    }
}

#[test]
fn a_long_paste_may_take_its_time() {
    let pieces = [(0, "\x1b[200~")].into_iter().chain([(400, "see "); 9]).chain([(400, "\x1b[201~")]);
    assert_eq!(decoded(pieces), format!("Paste({:?})", "see ".repeat(9)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn after_any_bytes_ctrl_c_works_at_once_and_other_keys_after_a_pause(
        start in prop::sample::select(&UNFINISHED[..]),
        noise in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&b"\x1b[]OP;0~"[..])], 0..12),
    ) {
        let bytes = [start.as_bytes(), &noise].concat();
        prop_assert!(decoded([(0, &bytes[..]), (0, b"\x03")]).ends_with("Control('c')"));
        prop_assert!(decoded([(0, &bytes[..]), (600, b"e")]).ends_with("Char('e')"));
    }
}
