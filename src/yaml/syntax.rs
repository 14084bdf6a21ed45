//! Builds the tree of a hand-written file from saphyr-parser's events.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use saphyr_parser::{Event, Parser, ScalarStyle, StrInput};

use super::lines::lines;
use super::{Entry, Node, Shape};
use crate::report::{Source, Span};

const MAX_DEPTH: usize = 32;
/// Caps the nodes after alias expansion, which can grow exponentially. Each 64 bytes of text count as a node.
const MAX_NODES: usize = 100_000;
/// Caps the total characters parsed across the retries that insert missing spaces.
const MAX_REPARSED: usize = 16 << 20;

pub struct Tree {
    pub root: Node,
    /// The byte range of each key and scalar. A `#` outside these ranges starts a comment.
    pub texts: Vec<Range<usize>>,
}

pub struct SyntaxError {
    /// The parser's message, or one of ours.
    pub complaint: String,
    pub at: usize,
    /// Where the innermost unclosed bracket is.
    pub open_bracket: Option<usize>,
    /// The end of the last key or value that was read.
    pub read_up_to: usize,
}

pub fn too_deep() -> String {
    format!("this is nested deeper than the limit of {MAX_DEPTH} levels")
}

pub fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

/// Parses `part` of `text`, which is the source's text with some ranges blanked out.
pub fn read_tree(source: &Arc<Source>, text: &str, part: Range<usize>) -> Result<Tree, SyntaxError> {
    let mut input = characters(text, part);
    let mut attempts = MAX_REPARSED / input.len();
    loop {
        let parsed: String = input[..input.len() - 1].iter().map(|&(_, c)| c).collect();
        let (events, anchors, texts) = (Parser::new_from_str(&parsed), HashMap::new(), Vec::new());
        let mut reader = Reader {
            text,
            input: &input,
            events,
            anchors,
            texts,
            nodes: 0,
            open_bracket: None,
            read_up_to: 0,
        };
        let error = match reader.document(&Span::whole_line(source, 1)) {
            Ok(root) => return Ok(Tree { root, texts: reader.texts }),
            Err(error) => error,
        };
        let places = missing_spaces(text, &error);
        if places.is_empty() || attempts <= 1 {
            return Err(error);
        }
        attempts -= 1;
        input.extend(places.into_iter().flat_map(|at| [(at, ' '); 4]));
        input.sort_by_key(|&(at, c)| (at, c != ' '));
    }
}

/// The parser's input: each character with its offset in `text`, then a sentinel with the end offset. JSON's `\u`
/// surrogate pairs, which YAML rejects, are decoded into single characters.
fn characters(text: &str, part: Range<usize>) -> Vec<(usize, char)> {
    const PAIR: usize = r"\ud83d\udc1f".len();
    let (is_json, mut input, mut at) = (is_json(text), Vec::new(), part.start);
    while let Some(c) = text[at..part.end].chars().next() {
        let pair = text.get(at..at + PAIR).filter(|pair| is_json && pair.starts_with("\\u"));
        let joined = pair.and_then(|pair| serde_json::from_str(&format!("\"{pair}\"")).ok());
        input.push((at, joined.unwrap_or(c)));
        at += joined.map_or(c.len_utf8(), |_| PAIR);
    }
    input.push((part.end, '\n'));
    input
}

/// The offsets at which inserting spaces would fix `error`. YAML 1.2 requires a space before a comment, and indentation
/// inside brackets and quotes. Our parser enforces this but most do not, so people write, for example, an unindented
/// `]`.
fn missing_spaces(text: &str, error: &SyntaxError) -> Vec<usize> {
    let (complaint, at) = (error.complaint.as_str(), error.at);
    if complaint == "invalid indentation in quoted scalar" {
        text[at..end_of_quotes(text, at)].match_indices('\n').map(|(end, _)| at + end + 1).collect()
    } else if complaint.starts_with("invalid indentation") || complaint.starts_with("comments must be") {
        vec![at]
    } else if complaint.starts_with("tab cannot")
        || (complaint.contains("tab") && error.open_bracket.is_some())
    {
        lines(text)
            .find(|line| line.end() >= at && line.indent().contains('\t'))
            .map(|line| line.start)
            .into_iter()
            .collect()
    } else {
        Vec::new()
    }
}

/// Where the quoted text that opens at `start` ends, after its closing quote.
fn end_of_quotes(text: &str, start: usize) -> usize {
    let (bytes, mut at) = (text.as_bytes(), start + 1);
    loop {
        match (bytes[start], &bytes[at.min(bytes.len())..]) {
            (_, []) => return bytes.len(),
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
            (quote, [byte, ..]) if *byte == quote => return at + 1,
            _ => at += 1,
        }
    }
}

/// Skips leading whitespace and comments.
fn after_comments(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix('#') {
        text = comment.trim_start_matches(|c| c != '\n');
    }
    text.trim_start()
}

/// Skips a value's anchor and tag. `None` if the word after `&` or `!` is not a name, and so was meant as text.
fn after_anchor(mut text: &str) -> Option<&str> {
    while text.starts_with(['&', '!']) {
        let word = text.split(char::is_whitespace).next()?;
        let is_name = word[1..].chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        text = (is_name || word.starts_with("!!")).then(|| after_comments(&text[word.len()..]))?;
    }
    Some(text)
}

struct Reader<'a> {
    text: &'a str,
    input: &'a [(usize, char)],
    events: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    texts: Vec<Range<usize>>,
    nodes: usize,
    open_bracket: Option<usize>,
    read_up_to: usize,
}

impl<'a> Reader<'a> {
    fn error(&self, complaint: impl Into<String>, at: usize) -> SyntaxError {
        let Self { open_bracket, read_up_to, .. } = *self;
        SyntaxError { complaint: complaint.into(), at, open_bracket, read_up_to }
    }

    fn next(&mut self) -> Result<(Event<'a>, Range<usize>), SyntaxError> {
        let offset = |index: usize| self.input[index.min(self.input.len() - 1)].0;
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, offset(span.start.index())..offset(span.end.index()))),
            Some(Err(error)) => Err(self.error(error.info(), offset(error.marker().index()))),
            None => Ok((Event::StreamEnd, 0..0)),
        }
    }

    fn document(&mut self, near: &Span) -> Result<Node, SyntaxError> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::DocumentStart(_), _) if root.is_none() => root = self.node(near, 0)?,
                (Event::DocumentStart(_), at) => return Err(self.error("more than one document", at.start)),
                (Event::StreamEnd, _) => return Ok(root.unwrap_or(Node::new(Shape::Empty, near.clone()))),
                _ => {}
            }
        }
    }

    /// Reads the next node, or returns `None` at the end of a collection. Collections and empty values get `near` as
    /// their span for error messages.
    fn node(&mut self, near: &Span, depth: usize) -> Result<Option<Node>, SyntaxError> {
        let (event, Range { start, end }) = self.next()?;
        let mut node = Node::new(Shape::Empty, near.clone());
        let (anchor, tag) = match &event {
            Event::Scalar(.., anchor, tag)
            | Event::SequenceStart(anchor, tag)
            | Event::MappingStart(anchor, tag) => (*anchor, tag.as_deref()),
            Event::Alias(anchor) => {
                node = self.anchors.get(anchor).cloned().ok_or_else(|| self.error("circular", start))?;
                self.count(&node, depth, start)?;
                self.read_up_to = end;
                return Ok(Some(Node { written: start..end, ..node }));
            }
            _ => return Ok(None),
        };
        let value =
            after_anchor(&self.text[start..end]).filter(|_| tag.is_none_or(|tag| tag.is_yaml_core_schema()));
        let value = end - value.ok_or_else(|| self.error("unexpected character", start))?.len();
        self.count(&node, depth, start)?;
        if let Event::Scalar(text, style, ..) = &event {
            let inside = self.scalar(text, *style, value..end);
            let is_null =
                *style == ScalarStyle::Plain && ["", "~", "null", "Null", "NULL"].contains(&&**text);
            if !tag.map_or(is_null, |tag| tag.suffix == "null") {
                node.shape = Shape::Scalar(text.to_string());
            }
            if !inside.is_empty() {
                node.span = Span::new(&near.source, inside);
            }
        } else {
            node.shape =
                self.collection(matches!(event, Event::SequenceStart(..)), value..end, near, depth + 1)?;
        }
        let is_absent = matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty());
        node.written = if is_absent { self.read_up_to } else { value.min(self.read_up_to) }..self.read_up_to;
        if anchor > 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    /// Records a scalar's range, and returns the range without quotes. The parser's `span` may include trailing spaces
    /// and a comment.
    fn scalar(&mut self, text: &str, style: ScalarStyle, span: Range<usize>) -> Range<usize> {
        let (start, written) = (span.start, self.text[span].trim_end());
        let (inside, end) = match style {
            // An empty value is positioned right after its colon, if it has one.
            ScalarStyle::Plain if text.is_empty() => {
                (start..start, start + usize::from(self.text[start..].starts_with(':')))
            }
            ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => {
                let end = end_of_quotes(self.text, start);
                (start + 1..end - 1, end)
            }
            _ => (start..start + written.len(), start + written.len()),
        };
        // Exclude the header line of a `|` or `>` scalar, which may hold a comment.
        let is_block = matches!(style, ScalarStyle::Literal | ScalarStyle::Folded);
        let header = if is_block { written.find('\n').unwrap_or(written.len()) } else { 0 };
        self.texts.push(start + header..end);
        self.nodes += text.len() / 64;
        self.read_up_to = end;
        inside
    }

    /// `opening` is the span of the parser's start event, which includes the opening bracket if there is one.
    fn collection(
        &mut self,
        is_list: bool,
        opening: Range<usize>,
        near: &Span,
        depth: usize,
    ) -> Result<Shape, SyntaxError> {
        let bracket = self.text[opening.clone()].starts_with(['[', '{']).then_some(opening.start);
        let outer = self.open_bracket;
        self.open_bracket = bracket.or(outer);
        self.read_up_to = bracket.map_or(opening.start, |at| at + 1);
        let shape = if is_list {
            Shape::List(iter::from_fn(|| self.node(near, depth).transpose()).collect::<Result<_, _>>()?)
        } else {
            self.table(near, depth)?
        };
        // After a trailing comma, the parser gives the comma's span and not the closing bracket's.
        if bracket.is_some() {
            let rest = after_comments(after_comments(&self.text[self.read_up_to..]).trim_start_matches(','));
            self.read_up_to = self.text.len() - rest.len() + 1;
        }
        self.open_bracket = outer;
        Ok(shape)
    }

    fn table(&mut self, near: &Span, depth: usize) -> Result<Shape, SyntaxError> {
        let mut entries = Vec::new();
        while let Some(Node { shape, span, written }) = self.node(near, depth)? {
            let key = match shape {
                Shape::Scalar(key) => key,
                // A key such as `~` is a name, not a missing value.
                Shape::Empty if !written.is_empty() => self.text[written].into(),
                _ => return Err(self.error("a key must be a plain word", written.start)),
            };
            entries.extend(self.node(&span, depth)?.map(|value| Entry { key, span, value }));
        }
        Ok(Shape::Map(entries))
    }

    /// Counts a node and its descendants against the depth and size limits.
    fn count(&mut self, node: &Node, depth: usize, at: usize) -> Result<(), SyntaxError> {
        self.nodes += 1 + node.as_text().map_or(0, |text| text.len() / 64);
        if depth > MAX_DEPTH {
            return Err(self.error(too_deep(), at));
        } else if self.nodes > MAX_NODES {
            return Err(self.error(format!("this holds more than the limit of {MAX_NODES} values"), at));
        }
        if let Shape::Map(entries) = &node.shape {
            self.nodes += entries.iter().map(|entry| 1 + entry.key.len() / 64).sum::<usize>();
        }
        node.children().try_for_each(|child| self.count(child, depth + 1, at))
    }
}
