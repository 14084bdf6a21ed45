//! The targets of a command: reading what its `targets` hook offers, and finding the one that the player means.

use itertools::Itertools;
use mlua::Value;
use rustc_hash::FxHashSet;

use super::Rules;
use super::api::read_option;
use super::bridge::convert::wanted;
use super::rules::{Halt, Keep};
use crate::report::Problem;
use crate::report::words::{capitalized, first_few};
use crate::view::{Target, TargetOption, bearings};
use crate::world::{Answer, Data, Mistake, World};

const MAX_TARGETS_TOLD: usize = 60;
const MAX_MENU_OPTIONS: usize = 100;
const AS_A_MENU: &str = "for a menu, list pairs such as { \"potion\", \"heals you\" }";

/// A command's targets (never empty), or the reason why it has none.
pub type Targets = Result<Vec<TargetOption>, String>;

impl Rules {
    pub fn targets(&self, command: usize) -> Result<Targets, Problem> {
        let name = &self.commands[command].name;
        let hook = format!("targets.{name}");
        let found = self.transaction(Keep::Nothing, || {
            let (list, _) = self.enter(&self.ask_entry, hook.as_str())?;
            self.read_targets(&list).map_err(|error| Halt::Failed(self.bad_answer(&hook, &error)))
        });
        match found {
            Ok(targets) if targets.is_empty() => {
                Ok(Err(format!("{} has no target here.", capitalized(name))))
            }
            Ok(targets) => Ok(Ok(targets)),
            Err(Halt::Refused(reason)) => Ok(Err(reason)),
            Err(Halt::Failed(problem)) => Err(problem),
        }
    }

    fn read_targets(&self, list: &Value) -> mlua::Result<Vec<TargetOption>> {
        let list = match list.as_table().map(|_| self.engine.to_data(list)).transpose()? {
            Some(list @ Data::Table(_)) => list,
            None if list.is_nil() => Data::Nil,
            _ => return Err(wanted("a list of places or directions", list).into()),
        };
        let is_menu = list.entries().any(|(_, item)| matches!(item, Data::Table(_)));
        Ok(if is_menu { read_menu(&list) } else { read_places(&list, &self.world()) }?)
    }
}

/// Options with the same word, such as two potions, are listed once.
fn read_menu(list: &Data) -> Result<Vec<TargetOption>, Mistake> {
    let mut options: Vec<TargetOption> = Vec::new();
    for (key, item) in list.entries() {
        let Answer { word, help } = read_option(item)
            .ok_or_else(|| Mistake::new(format!("option {key} cannot be offered"), AS_A_MENU))?;
        if !options.iter().any(|known| known.target.is_meant_by(Target::read(&word))) {
            options.push(TargetOption { target: Target::Word(word.into()), help });
        }
        if options.len() > MAX_MENU_OPTIONS {
            return Err(Mistake::new(
                format!("a menu may have at most {MAX_MENU_OPTIONS} options"),
                "offer fewer",
            ));
        }
    }
    Ok(options)
}

fn read_places(list: &Data, world: &World) -> Result<Vec<TargetOption>, Mistake> {
    let is_possible = |target: &Target| match *target {
        Target::Cell(cell) => world.size().contains(cell),
        Target::Direction(direction) => world.has_diagonals || !direction.is_diagonal(),
        Target::Word(_) => false,
    };
    let (mut targets, mut holders) = (Vec::new(), FxHashSet::default());
    for (_, item) in list.entries() {
        targets.push(match item {
            Data::Entity(id) if world.entity(*id)?.holder().is_some_and(|holder| !holders.insert(holder)) => {
                return Err(Mistake::new(
                    "held items share one cell, so the player could not choose among them",
                    AS_A_MENU,
                ));
            }
            Data::Entity(id) => Target::Cell(world.effective_cell(*id)?),
            _ => item.as_text().and_then(Target::parse).filter(is_possible).ok_or_else(|| {
                let fix = format!("list entities, locations on the board, or directions; {AS_A_MENU}");
                Mistake::new(format!("`{item}` cannot be a target"), fix)
            })?,
        });
    }
    Ok(targets.into_iter().unique().map(|target| TargetOption { target, help: String::new() }).collect())
}

/// The target that the player has typed, or else a message that lists those of the command `name`.
pub(super) fn choose(name: &str, offered: &[TargetOption], typed: Option<Target>) -> Result<Target, String> {
    let is_menu = offered.iter().all(TargetOption::is_in_menu);
    let by_number =
        || offered.get(typed?.to_string().parse::<usize>().ok()?.checked_sub(1)?).filter(|_| is_menu);
    let by_name = offered.iter().find(|option| typed.is_some_and(|typed| option.target.is_meant_by(typed)));
    if let Some(option) = by_name.or_else(by_number) {
        return Ok(option.target);
    }
    let wrong = match typed {
        None => String::new(),
        Some(Target::Word(_)) => "That is not on offer. ".into(),
        Some(target) => format!("{target} is not on offer. "),
    };
    Err(if is_menu {
        let options =
            bearings::numbered(offered.iter().map(|option| (option.target.argument(), &option.help)));
        format!("{wrong}Type {name} and one of these, or its number:\n{}", options.join("\n"))
    } else {
        let targets = first_few(offered.iter().map(|option| option.target.to_string()), MAX_TARGETS_TOLD);
        format!("{wrong}The targets of {name} are: {targets}.")
    })
}
