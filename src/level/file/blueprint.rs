//! A level resolved against the game's kinds: the entities that its map draws, and the counts to place at random.

use indexmap::IndexMap;

use super::legend::{Legend, Piece, read_kind, read_legend};
use super::level::Amount;
use super::map::{board_size, check_tokens, trimmed_rows};
use super::mirror::mirrored;
use super::{Game, Level};
use crate::report::words::{counted, listed};
use crate::report::{Problem, Problems, Span};
use crate::world::{Cell, Data, KindId, Kinds, Mistake, Place, Size, World};
use crate::yaml::Row;

#[derive(Debug)]
pub struct Blueprint {
    pub size: Size,
    /// How many of each kind to place at random, in order.
    pub amounts: Vec<(KindId, u32)>,
    pub is_drawn: bool,
    /// The source location to report for a problem with the board as a whole.
    pub span: Span,
    is_mirrored: bool,
    pub legend: Legend,
    rows: Vec<Row>,
}

impl Blueprint {
    pub fn new(game: &Game, level: &Level, kinds: &Kinds, number: u32) -> Result<Self, Problems> {
        let (blueprint, problems) = Self::despite_problems(game, level, kinds, number);
        problems.or(blueprint)
    }

    /// Builds as much of the blueprint as is valid, and returns it with the problems found in the rest.
    pub fn despite_problems(game: &Game, level: &Level, kinds: &Kinds, number: u32) -> (Self, Problems) {
        let mut problems = Problems::default();
        let (own, usual) = (&level.layout, &game.layout);
        let legend = read_legend(
            usual.legend.iter().chain(&level.shared.legend).chain(&own.legend),
            kinds,
            &mut problems,
        );
        let rows = own.map.as_ref().map(|map| trimmed_rows(map, &mut problems)).unwrap_or_default();
        check_tokens(&rows, &legend, &mut problems);
        let size = board_size(game, level, &rows, &mut problems);

        let usual_amounts = if own.map.is_some() { &[][..] } else { &usual.place };
        let mut amounts: IndexMap<KindId, &Amount> = IndexMap::new();
        for amount in usual_amounts.iter().chain(&own.place) {
            if let Some(kind) = problems.keep(read_kind(&amount.kind, kinds)) {
                amounts.insert(kind, amount);
            }
        }
        let start = Span::whole_line(&level.source, 1);
        let span = (own.map.as_ref().map(|map| &map.span))
            .or(own.place.first().map(|amount| &amount.kind.span))
            .or(own.width.as_ref().map(|(_, span)| span));
        let blueprint = Self {
            size,
            amounts: amounts.iter().map(|(&kind, amount)| (kind, amount.at_level(number))).collect(),
            is_drawn: own.map.is_some(),
            span: span.unwrap_or(&start).clone(),
            is_mirrored: level.is_mirrored,
            legend,
            rows,
        };
        if problems.is_empty() {
            let own_amounts = amounts.values().filter(|amount| amount.kind.span.source == level.source);
            let largest = own_amounts.max_by_key(|amount| amount.at_level(number));
            problems.keep(
                blueprint.check_room(kinds, largest.map_or(&blueprint.span, |amount| &amount.kind.span)),
            );
        }
        (blueprint, problems)
    }

    /// Spawns the map's entities in the reading order of the file, then resolves the links between them.
    pub fn draw(&self, world: &mut World) -> Result<(), Problem> {
        let (mut links, in_map) = (Vec::new(), |mistake: Mistake| Problem::from(mistake).at(&self.span));
        for (cell, pieces) in self.drawn() {
            for piece in pieces {
                let id = world.spawn(piece.kind, Place::On(self.on_board(cell))).map_err(in_map)?;
                for (field_index, value) in &piece.fields {
                    let value = if self.is_mirrored { mirrored(value, self.size) } else { value.clone() };
                    world.set_field(id, *field_index, value).map_err(in_map)?;
                }
                links.extend(piece.links.iter().map(|link| (id, link)));
            }
            world.commit();
        }
        for (id, (field_index, cell, span)) in links {
            let there =
                self.size.contains(*cell).then(|| world.at(self.on_board(*cell))).into_iter().flatten();
            let nothing = || {
                Problem::new(format!("nothing is drawn at {cell}"))
                    .at(span)
                    .fix("give the location of what it links to")
            };
            let (other, _) = there.max_by_key(|&(_, kind)| world.kinds[kind].layer()).ok_or_else(nothing)?;
            world.set_field(id, *field_index, Data::Entity(other)).map_err(in_map)?;
        }
        world.commit();
        Ok(())
    }

    /// Converts between map coordinates in the file and board coordinates, in either direction. The two differ only in
    /// a mirrored level.
    fn on_board(&self, cell: Cell) -> Cell {
        if self.is_mirrored { self.size.mirrored(cell) } else { cell }
    }

    /// The source location of a board cell's token in the map.
    pub fn span_of(&self, cell: Cell) -> Span {
        let Cell { x, y } = self.on_board(cell);
        self.rows.get(usize::from(y)).map_or(self.span.clone(), |row| row.span_of(usize::from(x)))
    }

    pub fn drawn(&self) -> impl Iterator<Item = (Cell, &[Piece])> {
        self.rows.iter().zip(0..).flat_map(move |(row, y)| {
            let cells = row.tokens().zip(0..Size::MAX_SIDE);
            cells.filter_map(move |(token, x)| Some((Cell { x, y }, self.legend.get(token)?.as_slice())))
        })
    }

    fn check_room(&self, kinds: &Kinds, span: &Span) -> Result<(), Problem> {
        let free = self.size.area() - self.drawn().filter(|(_, pieces)| !pieces.is_empty()).count();
        let wanted: u64 = self.amounts.iter().map(|&(_, count)| u64::from(count)).sum();
        if wanted <= free as u64 {
            return Ok(());
        }
        let placed = self.amounts.iter().filter(|(_, count)| *count > 0);
        let things = listed(placed.map(|&(kind, count)| counted(count, &kinds[kind].name)));
        let cells = counted(free, if self.is_drawn { "free cell" } else { "cell" });
        Err(Problem::new(format!("{things} do not fit {cells}"))
            .at(span)
            .fix("place fewer, or make the board larger"))
    }
}
