//! Meters: cost counters inserted into a script's source, for searches and simulations.
//!
//! Lua runs about three times slower while it counts instructions, and nearly every turn is far too short to need
//! counting. So each loop and function body gets a few statements that use up fuel in proportion to its "words"
//! (tokens), and counting starts only once a turn grows long. Line numbers are preserved.

use std::{iter, mem};

/// The function that a metered script calls when out of fuel. It takes the negative balance, and returns new fuel.
pub const REFUEL: &str = "__refuel";
/// A meter runs only on entry to its block, so a script with a block of more words is counted from the start.
const MAX_BLOCK_WORDS: usize = 600;
/// The minimum cost of a block, in words. It covers a loop's condition, which lies outside the block.
const MIN_COST: usize = 20;

/// A meter takes this much fuel per word, plus 1. So the fuel used, modulo `WORD`, is the number of meters that ran.
const WORD: i64 = 1 << 10;
/// The fuel that each refuel gives.
pub const FUEL: i64 = 1_500 * WORD;
/// The number of Lua instructions in one meter, and also in one call for more fuel.
const INSTRUCTIONS: i64 = 4;

/// What has been used since a script was last given fuel.
pub struct Reading {
    pub words: i64,
    /// The instructions that the meters themselves ran.
    pub own_instructions: i64,
}

impl Reading {
    pub fn of(overdraft: i64) -> Self {
        let used = FUEL - overdraft;
        Self { words: used / WORD, own_instructions: (used % WORD + 1) * INSTRUCTIONS }
    }
}

struct Block {
    /// The byte offset at which the block's meter goes; `None` for an `if`, whose words count towards the enclosing
    /// block.
    meter: Option<usize>,
    words: usize,
}

/// The script with meters inserted, or `None` if it cannot be metered and needs instruction counting.
pub fn metered(script: &str) -> Option<String> {
    let (mut open, mut meters) = (vec![Block { meter: None, words: 0 }], Vec::new());
    let mut is_in_signature = false;
    for (start, word) in words(script) {
        let end = start + word.len();
        open.last_mut()?.words += 1;
        match word {
            "function" => is_in_signature = true,
            ")" if mem::take(&mut is_in_signature) => open.push(Block { meter: Some(end), words: 0 }),
            "do" | "repeat" => open.push(Block { meter: Some(end), words: 0 }),
            "if" => open.push(Block { meter: None, words: 0 }),
            "end" | "until" => match open.pop()? {
                Block { meter: Some(at), words } => meters.push((at, words.max(MIN_COST))),
                Block { meter: None, words } => open.last_mut()?.words += words,
            },
            "goto" | "__fuel" | REFUEL => return None,
            _ => {}
        }
    }
    if open.len() != 1 || meters.iter().any(|&(_, cost)| cost > MAX_BLOCK_WORDS) {
        return None;
    }
    meters.sort_unstable();
    let (mut text, mut copied) = (format!("local __fuel, {REFUEL} = 0, {REFUEL}; "), 0);
    for (at, cost) in meters {
        text += &script[copied..at];
        text += &meter(cost);
        copied = at;
    }
    Some(text + &script[copied..])
}

fn meter(words: usize) -> String {
    let cost = words as i64 * WORD + 1;
    format!(
        " do local left = __fuel - {cost} __fuel = left if left < 0 then __fuel = {REFUEL}(left) end end "
    )
}

/// Splits Lua source into tokens (names, numbers, strings and punctuation), with their offsets. Skips comments.
pub fn words(script: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut at = 0;
    let next = move || {
        let rest = script[at..].trim_start();
        let (start, first) = (script.len() - rest.len(), rest.chars().next()?);
        let length = match (rest.strip_prefix("--"), first) {
            (Some(comment), _) => long_bracket(comment).or(comment.find('\n')).map(|length| length + 2),
            (_, '"' | '\'') => quoted(rest, first),
            _ if is_name(first) => rest.find(|c| !is_name(c)),
            _ => long_bracket(rest).or(Some(first.len_utf8())),
        };
        at = start + length.unwrap_or(rest.len());
        Some((start, &script[start..at]))
    };
    iter::from_fn(next).filter(|(_, word)| !word.starts_with("--"))
}

/// The length of the `[==[ ... ]==]` that the text starts with.
fn long_bracket(text: &str) -> Option<usize> {
    let level =
        text.strip_prefix('[')?.find(|c| c != '=').filter(|&level| text[1 + level..].starts_with('['))?;
    let close = format!("]{}]", "=".repeat(level));
    text.find(&close).map(|at| at + close.len())
}

fn quoted(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let was_escaped = is_escaped;
        is_escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    };
    text.char_indices().skip(1).find(closes).map(|(at, _)| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(script: &str) -> String {
        let text = metered(script).unwrap();
        text.split_once("; ").unwrap().1.replace(&meter(MIN_COST), "@")
    }

    #[test]
    fn every_loop_and_function_gets_a_meter() {
        let script = "function a.b:c(d) while e do if f then repeat until g end end end";
        assert_eq!(marked(script), "function a.b:c(d)@ while e do@ if f then repeat@ until g end end end");
    }

    #[test]
    fn strings_and_comments_are_left_alone() {
        let script =
            "x = 'do \\' end\\\\' -- do\ny = [=[ ]] do ]=] --[[\ndo ]] z = t[u[1]] .. \"é do\" undo()";
        assert_eq!(marked(script), script);
    }

    #[test]
    fn a_script_that_a_meter_could_miss_is_left_to_be_counted() {
        assert_eq!(metered("::again:: goto again"), None);
        assert_eq!(metered("while true do __fuel = 9 end"), None);
        assert_eq!(metered(&format!("function f() {} end", "a = a .. a ".repeat(200))), None);
    }
}
