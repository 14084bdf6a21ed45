//! The rows of a `map:`, read straight from the text.
//!
//! YAML would read a row that starts with `#` as a comment and one that starts with `*` as an alias, and would fold
//! rows without a `|` into one line. This module reads each row literally, and reports anything ambiguous.

use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::lines::{Line, blank, lines};
use super::{Node, wrapped};
use crate::report::{Problem, Problems, Source, Span};

const USE_A_BAR: &str = "write `map: |`, and put each row on its own line below it, indented by two spaces";

#[derive(Clone, Debug)]
pub struct Picture {
    /// The `map` key.
    pub span: Span,
    pub rows: Vec<Row>,
    /// Whether a problem was reported, so that the rows may not be what the author meant.
    pub is_doubtful: bool,
    /// The byte ranges of the rows, inside which `#` does not start a comment.
    pub(super) texts: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub text: String,
    pub span: Span,
}

impl Row {
    /// One token per cell. A token is a grapheme cluster, so an emoji of several code points is one cell.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.text.graphemes(true)
    }

    /// Where a column of the row is in the file.
    pub fn span_of(&self, column: usize) -> Span {
        let is_verbatim = self.span.source.text[self.span.bytes.clone()].starts_with(&self.text);
        match self.text.grapheme_indices(true).nth(column).filter(|_| is_verbatim) {
            Some((at, token)) => {
                let start = self.span.bytes.start + at;
                Span::new(&self.span.source, start..start + token.len())
            }
            None => self.span.clone(),
        }
    }
}

impl Picture {
    /// Builds the map from a node that the YAML parser read: a quoted string, a `[list]` or an alias.
    pub fn from_node(node: &Node, problems: &mut Problems) -> Self {
        let mut picture =
            Self { span: node.span.clone(), rows: Vec::new(), is_doubtful: false, texts: Vec::new() };
        for item in node.items() {
            let Some(text) = item.as_text() else {
                problems.push(item.problem("a row of the map must be text").fix(USE_A_BAR));
                picture.is_doubtful = true;
                continue;
            };
            picture.rows.extend(text.lines().map(|row| Row { text: row.into(), span: item.span.clone() }));
        }
        picture
    }
}

struct MapReader<'a> {
    source: &'a Arc<Source>,
    problems: Problems,
}

/// Reads the top-level map, and blanks it in `text`. `None` if there is no map, or the YAML parser can read it safely.
pub fn cut_out(source: &Arc<Source>, text: &mut String, problems: &mut Problems) -> Option<Picture> {
    // A level that is packed into braces was written by a program, so YAML reads it correctly.
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['#', '-']))?;
    if first.starts_with('{') && first.len() > 1 {
        return None;
    }
    let whole = text.clone();
    let lines: Vec<Line<'_>> = lines(&whole).collect();
    let margin = lines.iter().find(|line| line.is_key() && line.content().contains(':'))?.indent().len();
    let (index, colon) = lines.iter().enumerate().find_map(|(index, line)| {
        let (key, _) = line.text.split_once(':').filter(|_| line.indent().len() == margin)?;
        key.trim_matches(['"', '\'', ' ']).eq_ignore_ascii_case("map").then_some((index, key.len()))
    })?;
    let (key, header) = (lines[index], lines[index].from(colon + 1));
    let below = &lines[index + 1..];
    let block =
        &below[..below.iter().position(|l| l.indent().len() <= margin && l.is_key()).unwrap_or(below.len())];

    let span = Span::new(source, key.start + margin..key.start + colon);
    if let Some((rows, texts)) = wrapped::rows(source, key, block) {
        let end = texts.last().map_or(header.end(), |last| last.end);
        let closing = if header.content().starts_with('[') { text[end..].find(']')? + 1 } else { 0 };
        blank(text, header.start..end + closing);
        return Some(Picture { rows: placed(rows, &span), span, is_doubtful: false, texts });
    }
    let mut reader = MapReader { source, problems: Problems::default() };
    let rows = reader.read(header, block, margin)?;
    blank(text, header.start..block.last().unwrap_or(&header).end());
    let is_doubtful = !reader.problems.is_empty();
    problems.absorb(reader.problems);
    let texts =
        rows.iter().filter(|row| !row.text.trim().is_empty()).map(|row| row.span.bytes.clone()).collect();
    Some(Picture { span, rows, is_doubtful, texts })
}

/// Finds each row's span in the file. From the first row that does not appear verbatim, rows get the key's span.
fn placed(rows: Vec<String>, key: &Span) -> Vec<Row> {
    let mut from = Some(key.bytes.end);
    let place = |text: String| {
        let start = from.and_then(|from| Some(from + key.source.text[from..].find(&text)?));
        from = start.map(|start| start + text.len());
        Row { span: start.map_or(key.clone(), |at| Span::new(&key.source, at..at + text.len())), text }
    };
    rows.into_iter().map(place).collect()
}

impl MapReader<'_> {
    /// `header` is what follows `map:` on its line, and `block` the lines up to the next key.
    fn read(&mut self, header: Line<'_>, block: &[Line<'_>], margin: usize) -> Option<Vec<Row>> {
        let mut style = header.content();
        if let Some(anchored) = style.strip_prefix('&') {
            style = anchored.split_once(' ').map_or("", |(_, rest)| rest.trim());
        }
        let (marker, after) = style.split_once(' ').unwrap_or((style, ""));
        let is_bar = marker.starts_with(['|', '>'])
            && marker[1..].chars().all(|c| "+-123456789".contains(c))
            && (after.is_empty() || after.trim_start().starts_with('#'));
        let body: Vec<Line<'_>> =
            block.iter().copied().filter(|l| !l.is_blank() && !l.is_comment()).collect();

        if is_bar {
            let stated = marker.chars().find_map(|c| c.to_digit(10)).map(|indent| margin + indent as usize);
            Some(self.drawn_rows(block, margin, stated, true))
        } else if !style.is_empty() && !style.starts_with("# ") && !header.is_comment() {
            self.inline_row(header, style, &body)
        } else if body.first().is_some_and(|line| line.content().starts_with('[')) {
            self.bracketed_rows(&body)
        } else if body.first().is_some_and(|line| line.is_list_item()) {
            self.listed_rows(&body)
        } else {
            Some(self.drawn_rows(block, margin, None, false))
        }
    }

    fn inline_row(&mut self, header: Line<'_>, style: &str, body: &[Line<'_>]) -> Option<Vec<Row>> {
        let is_alias =
            style.strip_prefix('*').is_some_and(|name| self.source.text.contains(&format!("&{name}")));
        let goes_on = body.iter().any(|line| !line.indent().is_empty());
        if style.starts_with('[') {
            return self.bracketed_rows(&[&[header], body].concat());
        } else if is_alias || (style.starts_with(['"', '\'']) && !goes_on) {
            return None;
        }
        let row = header.from(header.indent().len());
        if goes_on || style.contains(" #") || style.starts_with('|') || style.starts_with("> ") {
            self.refuse(row, "a map that starts on the line of `map:` would be misread", USE_A_BAR);
        }
        Some(vec![self.row(row)])
    }

    /// Returns `None` to leave a `[list]` to the YAML parser. Reports a problem if YAML would drop a row or join two.
    fn bracketed_rows(&mut self, lines: &[Line<'_>]) -> Option<Vec<Row>> {
        let lines =
            &lines[..lines.iter().position(|line| line.content().contains(']')).map_or(0, |last| last + 1)];
        let is_quoted = |line: &Line<'_>| line.text.contains(['"', '\'']);
        let loses = |line: &&Line<'_>| {
            line.content().starts_with('#') || (!is_quoted(line) && line.text.contains('#'))
        };
        let joins = |pair: &&[Line<'_>]| {
            !is_quoted(&pair[0])
                && !pair[0].content().ends_with([',', '['])
                && !pair[1].content().starts_with([',', ']'])
        };
        let misread = *lines.iter().find(loses).or(lines.windows(2).find(joins).map(|pair| &pair[0]))?;
        self.refuse(misread, "in a [list], each row needs quotes and a comma", USE_A_BAR);
        Some(vec![self.row(misread)])
    }

    fn listed_rows(&mut self, body: &[Line<'_>]) -> Option<Vec<Row>> {
        let items: Vec<Line<'_>> = body.iter().map(|line| line.from(line.indent().len() + 1)).collect();
        let needs_yaml = items.iter().any(|item| item.content().starts_with('&') || item.text.contains('\\'));
        if needs_yaml && items.iter().all(|item| item.text.contains(['"', '\'']) || !item.text.contains('#'))
        {
            return None;
        }
        let mut rows = Vec::new();
        for (&line, &padded) in body.iter().zip(&items) {
            let item = padded.from(padded.indent().len());
            let quote = item.text.chars().next().filter(|c| matches!(c, '"' | '\''));
            let quoted = quote.and_then(|quote| item.text[1..].split_once(quote));
            if !line.is_list_item() {
                self.refuse(line, "this row has no dash, but the rows above it do", USE_A_BAR);
            } else if let Some((text, _)) =
                quoted.filter(|(_, rest)| rest.trim().is_empty() || rest.contains(" #"))
            {
                rows.push(self.row(Line { start: item.start + 1, text }));
            } else if item.text.contains(" #") {
                self.refuse(
                    item,
                    "this `#` could be part of the row or start a comment",
                    "put the row in \"quotes\"",
                );
            } else if padded.indent() != items[0].indent() {
                self.refuse(padded, "the spaces before this row would be lost", "put the row in \"quotes\"");
            } else {
                rows.push(self.row(item));
            }
        }
        Some(rows)
    }

    /// `margin` is the indent of the `map` key. `stated` is the rows' indent if the header gives one, as in `|2`.
    fn drawn_rows(
        &mut self,
        block: &[Line<'_>],
        margin: usize,
        stated: Option<usize>,
        is_bar: bool,
    ) -> Vec<Row> {
        let is_indented = |line: &Line<'_>| line.indent().len() > margin && !line.is_blank();
        let depth =
            block.iter().filter(|l| is_indented(l) && !l.is_comment()).map(|l| l.indent().len()).min();
        let last_row = block.iter().rposition(|line| is_indented(line) && !line.is_comment());
        let mut rows: Vec<Line<'_>> = Vec::new();
        for (index, &line) in block.iter().enumerate() {
            let is_outdented = depth.is_none_or(|depth| line.indent().len() < depth);
            if line.is_comment() && (is_outdented || !is_bar) {
                continue;
            }
            // After the rows may come a comment, a divider or YAML's `...`. But if such a line is as wide as the
            // last row, it may be a row that has lost its indent.
            let completes = rows.last().is_some_and(|row| row.content().len() == line.content().len());
            let is_rule =
                line.content().starts_with('#') && line.content().chars().all(|c| "#-=~ ".contains(c));
            let is_divider = (is_rule || line.content().starts_with("# ") || line.content() == "...")
                && last_row.is_some_and(|last| index > last)
                && !completes;
            if is_indented(&line) && line.is_key() && line.content().starts_with(char::is_alphabetic) {
                self.refuse(
                    line,
                    "this key is indented, so it would be a row of the map",
                    "line it up with `map:`",
                );
                break;
            } else if is_indented(&line) || line.is_blank() {
                rows.push(line);
            } else if !is_divider {
                self.refuse(line, "this row of the map is not indented", USE_A_BAR);
            }
        }
        let depth = stated.unwrap_or(usize::MAX).min(depth.unwrap_or(0));
        let mut drawn = rows.iter().filter(|row| !row.is_blank());
        let indent = drawn.clone().next().map_or("", |row| &row.indent()[..depth.min(row.indent().len())]);
        if let Some(&odd) =
            drawn.find(|row| !row.text.starts_with(indent) || row.from(depth).text.trim_end().contains('\t'))
        {
            self.refuse(odd, "a tab in the map could stand for any number of cells", "use spaces for tabs");
        }
        rows.iter().map(|row| self.row(row.from(depth.min(row.indent().len())))).collect()
    }

    fn row(&self, line: Line<'_>) -> Row {
        Row { text: line.text.into(), span: Span::new(self.source, line.start..line.end()) }
    }

    fn refuse(&mut self, line: Line<'_>, message: &str, fix: &str) {
        self.problems
            .push(Problem::new(message).at(&Span::new(self.source, line.start..line.end())).fix(fix));
    }
}
