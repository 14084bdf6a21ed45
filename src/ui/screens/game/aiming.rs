//! Choosing one of a command's targets on the board.

use crate::ui::keys::{Key, cycled};
use crate::view::{Action, Preview, Target, TargetOption};
use crate::world::{Cell, Direction, Size};

pub struct Aiming {
    command: usize,
    pub name: String,
    /// Each target and the cell that represents it. A direction uses the cell next to the player, or the player's own
    /// cell at the edge of the board.
    targets: Vec<(Target, Cell)>,
    chosen: usize,
    /// What the chosen target would lead to.
    pub preview: Preview,
}

pub enum Aimed {
    Still,
    Cancelled,
    Confirmed,
}

impl Aiming {
    /// It starts on the target nearest to the player.
    pub fn new(command: usize, name: String, targets: &[TargetOption], here: Cell, size: Size) -> Self {
        let cell = |target: Target| match target {
            Target::Cell(cell) => cell,
            Target::Direction(direction) => size.step(here, direction).unwrap_or(here),
            Target::Word(_) => here,
        };
        let targets: Vec<(Target, Cell)> =
            targets.iter().map(|&TargetOption { target, .. }| (target, cell(target))).collect();
        let nearest = (0..targets.len())
            .min_by_key(|&index| (targets[index].1 == here, targets[index].1.distance(here)));
        Self { command, name, targets, chosen: nearest.unwrap_or(0), preview: Preview::default() }
    }

    pub fn chosen(&self) -> (Target, Cell) {
        self.targets[self.chosen]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.targets.iter().map(|&(_, cell)| cell)
    }

    pub fn action(&self) -> Action {
        Action::Command(self.command, Some(self.chosen().0))
    }

    /// `clicked` is the clicked cell, `step` is the direction in which the key normally moves the player, and `is_own`
    /// is whether the key is bound to the command being aimed.
    pub fn press(&mut self, key: Key, clicked: Option<Cell>, step: Option<Direction>, is_own: bool) -> Aimed {
        let arrow = key.name().and_then(|name| Direction::of_arrow(&name)).or(step);
        let find = |is_meant: &dyn Fn(Target, Cell) -> bool| {
            self.targets.iter().position(|&(target, cell)| is_meant(target, cell))
        };
        // An arrow only chooses, so that the player sees what a target would cost before taking it.
        let pointed_at = find(&|target, _| Some(target) == arrow.map(Target::Direction));
        if let Some(index) = find(&|_, cell| Some(cell) == clicked) {
            self.chosen = index;
            return Aimed::Confirmed;
        }
        self.chosen = match (pointed_at, arrow, key) {
            (Some(index), ..) => index,
            (_, Some(direction), _) => self.next_that_way(direction).unwrap_or(self.chosen),
            (.., Key::Tab) => cycled(self.chosen, 1, self.targets.len()),
            (.., Key::BackTab) => cycled(self.chosen, -1, self.targets.len()),
            (.., Key::Escape | Key::Backspace) => return Aimed::Cancelled,
            _ if is_own || matches!(key, Key::Enter | Key::Char(' ')) => return Aimed::Confirmed,
            _ => self.chosen,
        };
        Aimed::Still
    }

    /// The index of the nearest target in `direction`. Sideways distance counts three times as much as forward.
    fn next_that_way(&self, direction: Direction) -> Option<usize> {
        let (from, (right, down)) = (self.chosen().1, direction.offset());
        let cost = |&(target, cell): &(Target, Cell)| {
            let (x, y) = (i32::from(cell.x) - i32::from(from.x), i32::from(cell.y) - i32::from(from.y));
            let (ahead, aside) =
                (x * i32::from(right) + y * i32::from(down), x * i32::from(down) + y * i32::from(right));
            (ahead > 0 && matches!(target, Target::Cell(_))).then_some(ahead + 3 * aside.abs())
        };
        let costs =
            self.targets.iter().enumerate().filter_map(|(index, target)| Some((cost(target)?, index)));
        costs.min().map(|(_, index)| index)
    }
}
