//! The things that `generate` places on a map, and the random changes that it makes to them.

use serde_json::{Value, json};

use super::palette::{Brush, Entry, free_token};
use super::preview::Preview;
use super::sketch::Sketch;
use crate::level::{Blueprint, EMPTY};
use crate::report::{Problem, Problems};
use crate::world::{Cell, Dice, Direction, KindId};

/// The longest side of a round, in steps.
const MAX_SIDE: usize = 7;

/// One thing to place.
#[derive(Clone)]
struct Role {
    kind: String,
    token: String,
    /// Whether its token needs an entry in the legend.
    has_entry: bool,
    /// The names of its field that holds a direction, and of its field that holds a list of places.
    facing: Option<String>,
    round: Option<String>,
    /// For each cell, whether the drawn map lets it stand there.
    is_open: Vec<bool>,
}

#[derive(Clone)]
pub struct Placement {
    cell: Cell,
    facing: Direction,
    round: Vec<Cell>,
}

/// What the level's `place` lists, and the map to put it on.
pub struct Cast {
    map: Sketch,
    roles: Vec<Role>,
    free: Vec<Cell>,
}

impl Cast {
    pub fn of(preview: &Preview) -> Result<Self, Problems> {
        let (level, drawing) = (&preview.view.level, &preview.drawing);
        let amounts = Blueprint::new(&preview.view.game, level, &preview.kinds(), 1)?.amounts;
        let mut roles: Vec<Role> = Vec::new();
        for kind in amounts.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count as usize)) {
            roles.push(Role::new(preview, kind, &roles)?);
        }
        if level.layout.map.is_none() || roles.is_empty() {
            let problem = Problem::new("`generate` needs a level with both a `map` and a `place`");
            let fix =
                "draw the scenery under `map`, and list what the search may move, as in `place: { KIND: 2 }`";
            return Err(problem.in_file(&level.source.name).fix(fix).into());
        }
        let free = drawing.size.cells().filter(|&cell| drawing.is_empty(cell)).collect();
        Ok(Self { map: Sketch::of(drawing.clone()), roles, free })
    }

    pub fn scatter(&self, dice: &mut Dice) -> Vec<Placement> {
        let mut cells = self.free.clone();
        let mut place = |role| {
            let cell = cells.swap_remove(dice.index(cells.len()));
            self.posed(role, cell, dice)
        };
        self.roles.iter().map(&mut place).collect()
    }

    /// Moves one thing a little or anywhere, or gives it another direction or round.
    pub fn change(&self, placements: &mut [Placement], dice: &mut Dice) {
        let index = dice.index(self.roles.len());
        let (role, from) = (&self.roles[index], placements[index].cell);
        let reach = [0, 0, 2, 2, 2, u32::MAX][dice.index(6)];
        let reach = if reach == 0 && role.facing.is_none() && role.round.is_none() { 2 } else { reach };
        let is_vacant = |cell: Cell| placements.iter().all(|other| other.cell != cell);
        let cells: Vec<Cell> = self
            .free
            .iter()
            .copied()
            .filter(|&cell| cell.distance(from) <= reach && is_vacant(cell))
            .collect();
        let cell = if cells.is_empty() { from } else { cells[dice.index(cells.len())] };
        placements[index] = self.posed(role, cell, dice);
    }

    /// A round is a straight beat or a rectangle, since those are what a player can read at a glance.
    fn posed(&self, role: &Role, cell: Cell, dice: &mut Dice) -> Placement {
        let size = self.map.drawing.size;
        let walk = |from: Cell, way: Direction, steps: usize| {
            (0..steps)
                .try_fold(from, |at, _| size.step(at, way).filter(|&next| role.is_open[size.index(next)]))
        };
        let (first, turn) = (dice.index(4), 1 + 2 * dice.index(2));
        let [out, across, back, home] =
            [0, turn, 2, turn + 2].map(|turns| Direction::STRAIGHT[(first + turns) % 4]);
        let [long, short] = [MAX_SIDE, MAX_SIDE / 2].map(|most| 2 + dice.index(most - 1));
        let beat = (2..=long).rev().find_map(|steps| walk(cell, out, steps));
        let rectangle = || {
            let corner = walk(cell, out, long)?;
            let far = walk(corner, across, short)?;
            let last = walk(far, back, long)?;
            walk(last, home, short).map(|_| vec![corner, far, last])
        };
        let round = match dice.index(4) {
            _ if role.round.is_none() => Vec::new(),
            0 => Vec::new(),
            1 => rectangle().unwrap_or(Vec::from_iter(beat)),
            _ => Vec::from_iter(beat),
        };
        Placement { cell, facing: out, round }
    }

    pub fn sketch(&self, placements: &[Placement]) -> Sketch {
        let mut sketch = self.map.clone();
        for (role, Placement { cell, facing, round }) in self.roles.iter().zip(placements) {
            sketch.drawing.set(*cell, &role.token);
            let mut entry = json!({ "kind": role.kind });
            if let Some(field) = &role.facing {
                entry[field] = facing.letter().into();
            }
            if let Some(field) = role.round.as_ref().filter(|_| !round.is_empty()) {
                entry[field] = round.iter().map(Cell::to_string).collect::<Value>();
            }
            sketch.legend.extend(role.has_entry.then(|| (role.token.clone(), entry)));
        }
        sketch
    }
}

impl Role {
    fn new(preview: &Preview, kind: KindId, others: &[Self]) -> Result<Self, Problem> {
        let (kinds, drawing) = (preview.kinds(), &preview.drawing);
        let (name, fields) = (kinds[kind].name.clone(), Brush::plain(EMPTY[0], kind, &kinds).fields(&kinds));
        let facing = fields.iter().find(|field| field.is_direction()).map(|field| field.name.clone());
        // Any empty table could be a list of places, so only one that has a line of help for authors is taken for that.
        let round = fields.iter().find(|field| field.entry == Entry::Places && !field.help.is_empty());
        let round = round.map(|field| field.name.clone());

        let has_fields = facing.is_some() || round.is_some();
        let is_used =
            |token: &str| drawing.count(token) > 0 || others.iter().any(|other| other.token == token);
        let usual =
            preview.palette.iter().find(|brush| brush.is_in_legend && brush.plain_kind() == Some(kind));
        let usual = usual.map(|brush| brush.token.clone()).filter(|token| !has_fields || !is_used(token));
        let has_entry = has_fields || usual.is_none();
        let too_many =
            || Problem::new("there are not enough letters for all that `place` lists").fix("place fewer");
        let token = usual.or_else(|| free_token(&preview.palette, &name, is_used)).ok_or_else(too_many)?;

        let blocks = |brush: &Brush| brush.pieces.iter().any(|piece| kinds[piece.kind].blocks(kind));
        let is_open = drawing
            .size
            .cells()
            .map(|cell| !preview.brush(drawing.token(cell)).is_some_and(blocks))
            .collect();
        Ok(Self { kind: name, token, has_entry, facing, round, is_open })
    }
}
