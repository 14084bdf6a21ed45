//! A level resolved against the game's kinds: what stands where, and what is still to be placed.

use std::collections::BTreeMap;

use super::file::Amount;
use super::params::guess;
use super::{Game, Level};
use crate::report::words::{counted, listed, same_name};
use crate::report::{Problem, Problems, Spot};
use crate::world::{Cell, Data, Field, FieldType, KindId, Kinds, Mistake, Place, Size, World};
use crate::yaml::{Entry, Node, Picture, Row, Shape};

const EMPTY: [char; 2] = ['.', ' '];

/// A kind, and the fields that differ from its defaults.
#[derive(Clone, Debug)]
struct Thing {
    kind: KindId,
    fields: Vec<(usize, Data)>,
}

#[derive(Debug)]
pub struct Blueprint {
    pub size: Size,
    /// How many of each kind to place at random, in order.
    pub amounts: Vec<(KindId, u32)>,
    pub is_drawn: bool,
    /// Where to point when a problem is about the board as a whole.
    pub spot: Spot,
    legend: BTreeMap<char, Vec<Thing>>,
    rows: Vec<Row>,
}

impl Blueprint {
    pub fn new(game: &Game, level: &Level, kinds: &Kinds, number: u32) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let (own, usual) = (&level.layout, &game.layout);
        let mut legend = BTreeMap::new();
        for entry in usual.legend.iter().chain(&own.legend) {
            legend.extend(read_legend_entry(entry, kinds, &mut problems));
        }
        let rows = own.map.as_ref().map(|map| trimmed_rows(map, &legend, &mut problems)).unwrap_or_default();
        let size = board_size(game, level, &rows, &mut problems);

        let mut amounts: Vec<(KindId, u32, &Amount)> = Vec::new();
        for amount in usual.place.iter().filter(|_| own.map.is_none()).chain(&own.place) {
            let Some(kind) = problems.keep(read_kind(&amount.kind, kinds)) else { continue };
            let resolved = (kind, amount.at_level(number), amount);
            match amounts.iter_mut().find(|known| known.0 == kind) {
                Some(known) => *known = resolved,
                None => amounts.push(resolved),
            }
        }
        let start = Spot::whole_line(&level.source, 1);
        let spot = (own.map.as_ref().map(|map| &map.spot))
            .or(own.place.first().map(|amount| &amount.kind.spot))
            .or(own.width.as_ref().map(|(_, spot)| spot));
        let blueprint = Self {
            size,
            amounts: amounts.iter().map(|&(kind, count, _)| (kind, count)).collect(),
            is_drawn: own.map.is_some(),
            spot: spot.unwrap_or(&start).clone(),
            legend,
            rows,
        };
        if problems.is_empty() {
            let largest = amounts.iter().filter(|a| a.2.kind.spot.source == level.source).max_by_key(|a| a.1);
            problems.keep(blueprint.check_room(kinds, largest.map_or(&blueprint.spot, |a| &a.2.kind.spot)));
        }
        problems.or(blueprint)
    }

    /// Puts what is drawn on the board, in reading order.
    pub fn draw(&self, world: &mut World) -> Result<(), Mistake> {
        for (cell, things) in self.drawn() {
            for thing in things {
                let id = world.spawn(thing.kind, Place::On(cell))?;
                thing
                    .fields
                    .iter()
                    .try_for_each(|(slot, value)| world.set_field(id, *slot, value.clone()).map(drop))?;
            }
            world.commit();
        }
        Ok(())
    }

    /// Where a cell is drawn in the file.
    pub fn spot_of(&self, cell: Cell) -> Spot {
        self.rows.get(usize::from(cell.y)).map_or(self.spot.clone(), |row| row.spot_of(usize::from(cell.x)))
    }

    fn drawn(&self) -> impl Iterator<Item = (Cell, &[Thing])> {
        self.rows.iter().zip(0..).flat_map(move |(row, y)| {
            let cells = row.text.chars().zip(0..Size::MOST);
            cells.filter_map(move |(token, x)| Some((Cell { x, y }, self.legend.get(&token)?.as_slice())))
        })
    }

    fn check_room(&self, kinds: &Kinds, spot: &Spot) -> Result<(), Problem> {
        let free = self.size.area() - self.drawn().count();
        let wanted: u64 = self.amounts.iter().map(|&(_, count)| u64::from(count)).sum();
        if wanted <= free as u64 {
            return Ok(());
        }
        let placed = self.amounts.iter().filter(|(_, count)| *count > 0);
        let things = listed(placed.map(|&(kind, count)| counted(count, &kinds[kind].name)));
        let cells = counted(free, if self.is_drawn { "free cell" } else { "cell" });
        Err(Problem::new(format!("{things} do not fit {cells}"))
            .at(spot)
            .fix("place fewer, or make the board larger"))
    }
}

fn read_kind(node: &Node, kinds: &Kinds) -> Result<KindId, Problem> {
    node.choice("kind", &kinds.names().collect::<Vec<_>>())
}

fn read_legend_entry(entry: &Entry, kinds: &Kinds, problems: &mut Problems) -> Option<(char, Vec<Thing>)> {
    let Some(token) = entry.key.parse::<char>().ok().filter(|token| !EMPTY.contains(token)) else {
        let problem = Problem::new(format!("`{}` cannot be a map token", entry.key)).at(&entry.spot);
        problems.push(problem.fix("use one character other than `.` and space, as in `G: KIND`"));
        return None;
    };
    if entry.value.items().is_empty() {
        problems.push(entry.value.mismatch(&entry.key, "a kind"));
    }
    Some((token, entry.value.items().iter().filter_map(|node| read_thing(node, kinds, problems)).collect()))
}

fn read_thing(node: &Node, kinds: &Kinds, problems: &mut Problems) -> Option<Thing> {
    if !matches!(node.shape, Shape::Map(_)) {
        return Some(Thing { kind: problems.keep(read_kind(node, kinds))?, fields: Vec::new() });
    }
    let entries = node.entries("legend", problems);
    let no_kind = || node.problem("this entry does not say what kind of thing it is").fix("add `kind: ...`");
    let kind = problems.keep(node.get("kind").ok_or_else(no_kind).and_then(|name| read_kind(name, kinds)))?;
    let mut fields = Vec::new();
    for entry in entries.iter().filter(|entry| !same_name(&entry.key, "kind")) {
        let Some(slot) = kinds[kind].field_names().position(|name| same_name(name, &entry.key)) else {
            problems.push(entry.unknown(&format!("{} field", kinds[kind].name), kinds[kind].field_names()));
            continue;
        };
        let value = read_field(&kinds[kind].spec.fields[slot], &entry.value, problems);
        fields.extend(problems.keep(value).map(|value| (slot, value)));
    }
    Some(Thing { kind, fields })
}

fn read_field(field: &Field, node: &Node, problems: &mut Problems) -> Result<Data, Problem> {
    let name = &field.name;
    match &field.holds {
        FieldType::Bool => node.truth(name).map(Data::Bool),
        FieldType::Int => node.whole(name, i64::MIN..=i64::MAX).map(Data::Int),
        FieldType::Number => node.number(name).map(Data::Float),
        FieldType::Text => node.text(name).map(|text| Data::Text(text.into())),
        FieldType::Choice(choices) => {
            node.choice(name, choices).map(|index| Data::Text(choices[index].clone()))
        }
        FieldType::Table if matches!(node.shape, Shape::List(_) | Shape::Map(_)) => Ok(guess(node, problems)),
        FieldType::Table => Err(node.mismatch(name, "a list or a table")),
        FieldType::Entity => {
            Err(node.problem(format!("`{name}` links to an entity")).fix("set it in a script"))
        }
    }
}

/// The rows without the blank ones, each checked against the legend.
fn trimmed_rows(map: &Picture, legend: &BTreeMap<char, Vec<Thing>>, problems: &mut Problems) -> Vec<Row> {
    let is_drawn = |row: &Row| !row.text.trim().is_empty();
    let first = map.rows.iter().position(is_drawn).unwrap_or(0);
    let last = map.rows.iter().rposition(is_drawn).map_or(0, |last| last + 1);
    // Where empty cells are drawn as dots, an empty row would be too: a blank line is only spacing.
    let uses_dots = map.rows.iter().any(|row| row.text.contains('.'));
    let mut rows = Vec::new();
    for row in &map.rows[first..last] {
        if is_drawn(row) {
            rows.push(Row { text: row.text.trim_end().into(), spot: row.spot.clone() });
        } else if !uses_dots || map.rows.iter().all(|other| other.text.trim_end().len() <= row.text.len()) {
            let problem =
                Problem::new("this blank line could be an empty row, or only spacing").at(&row.spot);
            problems.push(problem.fix("write an empty row as dots, or remove the line"));
        }
    }
    let mut reported = Vec::new();
    for row in &rows {
        for (column, token) in row.text.chars().enumerate().take(usize::from(Size::MOST)) {
            if !EMPTY.contains(&token)
                && !legend.contains_key(&token)
                && !reported.contains(&token)
                && reported.len() < 9
            {
                reported.push(token);
                problems.push(unknown_token(token, legend).at(&row.spot_of(column)));
            }
        }
    }
    if rows.is_empty() {
        let problem = Problem::new("the map has no rows").at(&map.spot);
        problems.push(
            problem.fix("write `map: |` and indent the rows below it, or remove `map` for a generated level"),
        );
    }
    rows
}

fn unknown_token(token: char, legend: &BTreeMap<char, Vec<Thing>>) -> Problem {
    let other_case = legend.keys().find(|known| known.eq_ignore_ascii_case(&token));
    let known: String = legend.keys().flat_map(|&known| [' ', known]).collect();
    let fix = match other_case {
        Some(meant) => format!("did you mean `{meant}`? Tokens are case-sensitive"),
        None if token == '\u{2026}' => "your editor joined three dots into one sign; type `...` again".into(),
        None if token.is_whitespace() => "this is a special space; type an ordinary space or a dot".into(),
        None => format!("add it to `legend`, or use one of: .{known}"),
    };
    Problem::new(format!("unknown map token `{token}`")).fix(fix)
}

fn board_size(game: &Game, level: &Level, rows: &[Row], problems: &mut Problems) -> Size {
    let (own, usual) = (&level.layout, &game.layout);
    let mut side = |name: &str, drawn: usize, own_side: &Option<(u16, Spot)>, usual: &Option<(u16, Spot)>| {
        let problem = match (own_side, &own.map, usual) {
            (_, Some(map), _) if drawn > usize::from(Size::MOST) => {
                let limit = Size::MOST;
                Problem::new(format!("the map's {name} is {drawn}, and the limit is {limit} by {limit}"))
                    .at(&map.spot)
            }
            (Some((side, spot)), ..) if usize::from(*side) < drawn => {
                let problem = Problem::new(format!("`{name}` is {side}, but the map's {name} is {drawn}"));
                problem.at(spot).fix(format!("remove `{name}`: a map sets its own size"))
            }
            (Some((side, _)), ..) | (None, None, Some((side, _))) => return *side,
            (None, Some(_), _) => return (drawn as u16).max(1),
            (None, None, None) => {
                let problem = Problem::new(format!("a level of {} needs a map", game.title));
                problem.at(&Spot::whole_line(&level.source, 1)).fix("add `map: |` and the rows below it")
            }
        };
        problems.push(problem);
        1
    };
    let widest = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    Size {
        width: side("width", widest, &own.width, &usual.width),
        height: side("height", rows.len(), &own.height, &usual.height),
    }
}
