//! Measures the cost of a Lua pattern match with a dry run that can be interrupted.
//!
//! The budget cannot interrupt Lua's own matcher, and a pattern such as `.-.-.-.-b` backtracks for minutes. This module
//! takes the same steps and counts them. Lua's matcher then finds the result, or reports a malformed pattern.

/// Lua gives up at this depth too.
const MAX_DEPTH: usize = 200;

/// The dry run has ended early: past its limit, or at something that Lua will refuse.
struct Stop;

struct DryRun<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    /// Where each capture starts and, once it is closed, ends.
    captures: Vec<(usize, Option<usize>)>,
    steps: u64,
    limit: u64,
}

/// How the pattern is used.
pub struct Usage {
    pub start: usize,
    pub can_anchor: bool,
    /// For a search that continues after a match (`gmatch`, `gsub`), the extra cost of each match.
    pub each_match: Option<u64>,
}

/// The steps that the search takes, or more than `limit` if it takes more.
pub fn steps(text: &[u8], pattern: &[u8], usage: &Usage, limit: u64) -> u64 {
    let is_anchored = usage.can_anchor && pattern.first() == Some(&b'^');
    let mut run = DryRun { text, pattern, captures: Vec::new(), steps: 0, limit };
    let mut start = usage.start;
    while start <= text.len() {
        run.captures.clear();
        match (run.rest(start, is_anchored.into(), 0), usage.each_match) {
            (Ok(None), _) if !is_anchored => start += 1,
            (Ok(Some(end)), Some(cost)) if !is_anchored => {
                start = end.max(start + 1);
                run.steps += cost;
            }
            _ => break,
        }
    }
    run.steps
}

fn is_in_class(class: u8, byte: u8) -> bool {
    let is_in = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_in != class.is_ascii_uppercase()
}

/// `item` is one character, one `%class` or one `[set]`.
fn accepts(item: &[u8], byte: u8) -> bool {
    let (mut set, wanted) = match item {
        [b'.'] => return true,
        [b'%', class] => return is_in_class(*class, byte),
        [b'[', b'^', set @ .., b']'] => (set, false),
        [b'[', set @ .., b']'] => (set, true),
        _ => return item == [byte],
    };
    loop {
        let (is_in, rest) = match set {
            [] => return !wanted,
            [b'%', class, rest @ ..] => (is_in_class(*class, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [single, rest @ ..] => (*single == byte, rest),
        };
        if is_in {
            return wanted;
        }
        set = rest;
    }
}

impl<'a> DryRun<'a> {
    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps > self.limit { Err(Stop) } else { Ok(()) }
    }

    fn item(&self, at: usize) -> Result<&'a [u8], Stop> {
        let rest = &self.pattern[at..];
        let width = |at: usize| 1 + usize::from(rest.get(at) == Some(&b'%'));
        let mut length = width(0);
        if rest.first() == Some(&b'[') {
            length += usize::from(rest.get(1) == Some(&b'^'));
            length += width(length);
            while *rest.get(length).ok_or(Stop)? != b']' {
                length += width(length);
            }
            length += 1;
        }
        rest.get(..length).ok_or(Stop)
    }

    fn takes(&mut self, item: &[u8], at: usize) -> Result<bool, Stop> {
        self.spend(item.len())?;
        Ok(self.text.get(at).is_some_and(|&byte| accepts(item, byte)))
    }

    /// Where the match ends, if the pattern from `next` on matches the text from `at` on.
    fn rest(&mut self, mut at: usize, mut next: usize, depth: usize) -> Result<Option<usize>, Stop> {
        loop {
            self.spend(1)?;
            let (end, used) = match self.pattern[next..] {
                _ if depth > MAX_DEPTH => return Err(Stop),
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(' | b')', ..] => return self.capture(at, next, depth),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close)?, 4),
                [b'%', b'f', ..] => {
                    let set = self.item(next + 2)?;
                    let is_in = |at: Option<usize>| {
                        accepts(set, at.and_then(|at| self.text.get(at)).map_or(0, |byte| *byte))
                    };
                    let is_frontier = !is_in(at.checked_sub(1)) && is_in(Some(at));
                    self.spend(set.len())?;
                    (is_frontier.then_some(at), 2 + set.len())
                }
                [b'%', digit @ b'0'..=b'9', ..] => {
                    let &(start, end) =
                        self.captures.get(usize::from(digit.wrapping_sub(b'1'))).ok_or(Stop)?;
                    let captured = &self.text[start..end.ok_or(Stop)?];
                    self.spend(captured.len() / 8)?;
                    (self.text[at..].starts_with(captured).then_some(at + captured.len()), 2)
                }
                _ => {
                    let item = self.item(next)?;
                    match (self.takes(item, at)?, self.pattern.get(next + item.len())) {
                        (false, Some(b'*' | b'?' | b'-')) => (Some(at), item.len() + 1),
                        (true, Some(&sign @ (b'*' | b'+' | b'-'))) => {
                            return self.repeated(item, sign, at, next + item.len() + 1, depth);
                        }
                        (true, Some(b'?')) => match self.rest(at + 1, next + item.len() + 1, depth + 1)? {
                            None => (Some(at), item.len() + 1),
                            found => return Ok(found),
                        },
                        (is_taken, _) => (is_taken.then_some(at + 1), item.len()),
                    }
                }
            };
            let Some(end) = end else { return Ok(None) };
            (at, next) = (end, next + used);
        }
    }

    fn repeated(
        &mut self,
        item: &[u8],
        sign: u8,
        at: usize,
        next: usize,
        depth: usize,
    ) -> Result<Option<usize>, Stop> {
        let (is_lazy, least, mut end) = (sign == b'-', at + usize::from(sign == b'+'), at);
        while !is_lazy && self.takes(item, end)? {
            end += 1;
        }
        loop {
            match self.rest(end, next, depth + 1)? {
                None if is_lazy && self.takes(item, end)? => end += 1,
                None if !is_lazy && end > least => end -= 1,
                found => return Ok(found),
            }
        }
    }

    fn capture(&mut self, at: usize, next: usize, depth: usize) -> Result<Option<usize>, Stop> {
        let before = self.captures.clone();
        if self.pattern[next] == b'(' {
            self.captures.push((at, None));
        } else {
            self.captures.iter_mut().rfind(|capture| capture.1.is_none()).ok_or(Stop)?.1 = Some(at);
        }
        let end = self.rest(at, next + 1, depth + 1)?;
        self.captures = before;
        Ok(end)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Result<Option<usize>, Stop> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut depth = 1;
        let closes = |&byte: &u8| {
            depth += if byte == close { -1 } else { i32::from(byte == open) };
            depth == 0
        };
        let length = self.text[at + 1..].iter().position(closes);
        self.spend(length.unwrap_or(self.text.len() - at))?;
        Ok(length.map(|length| at + length + 2))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn backtracking_is_counted_and_stopped() {
        let usage = Usage { start: 0, can_anchor: true, each_match: None };
        assert!(steps(&[b'a'; 250], b".-.-.-.-b", &usage, 100_000) > 100_000);
        assert!(steps(&[b'a'; 250], b"^.-$", &usage, 100_000) < 1_000);
    }

    proptest! {
        #![proptest_config(Config { cases: 3_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_dry_run_ends_where_lua_does(
            text in "[ab1 ()]{0,8}",
            pieces in prop::collection::vec(r"[ab.()$]|[*+?-]|%[adsW1(]|\[\^?(a-b|%d|\]a|a-)\]|%b\(\)|%f\[a\]", 0..6),
        ) {
            let (lua, pattern) = (mlua::Lua::new(), pieces.concat());
            let find: mlua::Function = lua.load("function(...) return (select(2, string.find(...))) end").eval().unwrap();
            let mut run = DryRun { text: text.as_bytes(), pattern: pattern.as_bytes(), captures: vec![], steps: 0, limit: 1 << 20 };
            if let Ok(end) = find.call::<Option<usize>>((text.as_str(), format!("^{pattern}"))) {
                prop_assert_eq!(run.rest(0, 0, 0).ok(), Some(end));
            }
        }
    }
}
