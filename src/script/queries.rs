//! The engine's queries to the scripts. Whatever a script changes while answering is rolled back, including the dice.

use std::sync::Arc;

use mlua::{FromLua, Value};

use super::Rules;
use super::bridge::convert::{Text, wanted};
use super::errors::mistake_of_error;
use super::rules::Keep;
use crate::files::Home;
use crate::report::{Problem, Source};
use crate::world::{Cell, Data, Dice, Direction, Entity, EntityId, Mistake};

/// The solver's heuristic: how far the position is from a win.
#[derive(Clone, Debug, PartialEq)]
pub enum Estimate {
    /// At least this many turns.
    Turns(u32),
    Hopeless(String),
}

impl Rules {
    fn ask(&self, hook: &str) -> Result<(Value, Value), Problem> {
        self.transaction(Keep::Nothing, || Ok(self.enter(&self.ask_entry, hook)?))
    }

    pub(super) fn bad_answer(&self, hook: &str, error: &mlua::Error) -> Problem {
        self.blame(hook, mistake_of_error(error))
    }

    fn text_answer(&self, hook: &str, answer: Value) -> Result<Option<String>, Problem> {
        let text =
            Option::<Text>::from_lua(answer, &self.lua).map_err(|error| self.bad_answer(hook, &error))?;
        Ok(text.map(|Text(text)| text))
    }

    pub fn has_handler(&self, hook: &str) -> bool {
        self.declared().handler_of(hook).is_some()
    }

    pub fn player(&self) -> Option<EntityId> {
        self.engine.player()
    }

    /// The first step of an entity's cheapest path.
    pub fn step_towards(&self, walker: EntityId, goal: Cell) -> Option<Direction> {
        let mut world = self.engine.world.borrow_mut();
        let (kind, from) =
            world.entity(walker).ok().and_then(|walker| Some((walker.kind, walker.cell()?)))?;
        world.path(kind, from, goal)?.first().copied()
    }

    /// The walking distance from the player to the nearest goal, ignoring entities that move.
    pub fn steps_to_goal(&self) -> Option<u32> {
        let (player, mut world) = (self.player()?, self.engine.world.borrow_mut());
        let (kind, from) = (world.entity(player).ok()?.kind, world.effective_cell(player).ok()?);
        let goal = world.kinds.find(&self.book.game.goal)?;
        let goals = world.of_kinds(|kind| kind.is(goal));
        let steps = |goal| {
            let cell = world.effective_cell(goal).ok()?;
            world.walking_distance(kind, from, cell)
        };
        goals.into_iter().filter_map(steps).min()
    }

    pub fn player_cell(&self) -> Option<Cell> {
        self.world().effective_cell(self.player()?).ok()
    }

    /// How many turns the player has still to sit out.
    pub fn player_skip(&self) -> i64 {
        self.player().and_then(|player| self.world().entity(player).ok().map(Entity::skip)).unwrap_or(0)
    }

    /// The player's lives, in a game that has them.
    pub fn health(&self) -> Option<i64> {
        let (player, world) = (self.player()?, self.world());
        let player = world.entity(player).ok()?;
        let field_index = world.kinds[player.kind].field_index(&self.book.game.health)?;
        world.state().export(&player.fields[field_index]).as_int()
    }

    /// Sets the player's lives to 1, so that a search finds only wins that take no damage.
    pub fn leave_one_life(&self) -> Option<()> {
        let (player, mut world) = (self.player()?, self.engine.world.borrow_mut());
        let field_index = world.kind_of(player).ok()?.field_index(&self.book.game.health)?;
        world.set_field(player, field_index, Data::Int(1)).ok()?;
        world.commit();
        self.engine.handles.outdate(&mut world);
        self.settle(&mut world);
        Some(())
    }

    pub fn holds(&self, condition: usize) -> Result<bool, Problem> {
        let hook = format!("condition.{}", self.declared().conditions[condition].name);
        Ok(!matches!(self.ask(&hook)?.0, Value::Nil | Value::Boolean(false)))
    }

    /// The id of the level that the scripts want next, if they have chosen one.
    pub fn dealt_level(&self, is_on_offer: impl Fn(&str) -> bool) -> Result<Option<String>, Problem> {
        let (id, _) = self.ask("level.deal")?;
        // A level that was chosen and saved may since have been deleted. The seed then deals, as usual.
        Ok(self.text_answer("level.deal", id)?.filter(|id| is_on_offer(id)))
    }

    pub fn estimate(&self) -> Result<Estimate, Problem> {
        match self.ask("solve.estimate")? {
            (Value::Nil, _) => Ok(Estimate::Turns(0)),
            (Value::Integer(turns), _) => Ok(Estimate::Turns(turns.clamp(0, 1 << 30) as u32)),
            (Value::Number(turns), _) => Ok(Estimate::Turns(turns.min(1e9) as u32)),
            (Value::Boolean(false), Value::String(reason)) => {
                Ok(Estimate::Hopeless(reason.to_string_lossy()))
            }
            (Value::Boolean(false), _) => Ok(Estimate::Hopeless("there is no way to win".into())),
            (other, _) => Err(self.bad_answer("solve.estimate", &wanted("a number or false", &other).into())),
        }
    }

    /// The result of `solve.key`, if any: a key that is equal for positions that play out the same.
    pub fn position_key(&self) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.ask("solve.key")?.0.as_string().map(|key| key.as_bytes().to_vec()))
    }

    /// The bot's next action. The bot rolls separate dice, so that it cannot predict the game's rolls.
    pub fn bot_choice(&self, dice: &mut Dice) -> Result<Option<String>, Problem> {
        let own_dice = dice.bits();
        let (choice, _) = self.transaction(Keep::Nothing, || {
            self.engine.world.borrow_mut().tally().dice = Dice::from_state(own_dice);
            self.enter(&self.ask_entry, "bot.choose")
        })?;
        self.text_answer("bot.choose", choice)
    }

    /// A problem with the answer that a hook gave.
    pub fn blame(&self, hook: &str, mistake: Mistake) -> Problem {
        self.engine.blame_hook(mistake, Some(hook))
    }

    /// Warnings for the scripts' authors. None of them stops the game.
    pub fn warnings(&self) -> Vec<String> {
        let claims = &self.declared().claims;
        let of_texts = self.book.texts.iter().filter_map(|source| source.warning());
        of_texts.chain(claims.conflicts.iter().chain(&claims.moved_keys).cloned()).collect()
    }

    /// Whether every mod that may change play declares that `solve.HOOK` is still valid, or handles that hook itself.
    pub fn is_vouched_for(&self, hook: &str) -> bool {
        self.declared().claims.is_vouched_for(hook)
    }

    /// Whether a proof may rely on `solve.HOOK`. The tests check the shipped scripts' solver hooks against a plain
    /// search. Other scripts are unchecked, so they are allowed only if they cannot change play.
    pub fn trusts(&self, hook: &str) -> bool {
        let claims = &self.declared().claims;
        let is_harmless =
            |source: &Arc<Source>| Home::is_shipped(source) || claims.only_changes_looks(source);
        self.is_vouched_for(hook)
            && Home::is_shipped(&self.book.game.source)
            && self.book.texts.iter().all(is_harmless)
    }

    /// The name of everything that the API offers a script, beyond Lua's own library.
    #[cfg(test)]
    pub fn surface(&self) -> Vec<String> {
        Vec::from_lua(self.enter_by_name("surface", ()).ok().unwrap().0, &self.lua).unwrap()
    }
}
