//! Giving the rules a world, either by laying out a level or by resuming from a state.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Rules;
use super::engine::LevelInPlay;
use super::rules::{Halt, Keep};
use crate::level::{Blueprint, Level};
use crate::report::Problems;
use crate::report::words::suggestion;
use crate::view::Event;
use crate::world::{Data, Dice, EntitySnapshot, Outcome, State, World};
use crate::yaml::Node;

/// What one level hands on to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Carry {
    pub score: i64,
    pub memory: Data,
    /// The id of the level that the scripts have dealt, if the seed is not to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entities: Vec<EntitySnapshot>,
}

/// A level with a seed of its own plays the same alone and at any place in a campaign.
fn first_dice(level: &Level, number: u32, seed: u64) -> Dice {
    Dice::new(seed, if level.own_seed().is_some() && !level.endless { 1 } else { number.into() })
}

impl Rules {
    /// Whether play so far in this level might have differed with another seed.
    pub fn depends_on_seed(&self) -> bool {
        let tally = self.tally();
        let now =
            if tally.outcome == Outcome::Won { self.engine.dice_at_end.get() } else { tally.dice.state() };
        let in_play = self.engine.level_in_play.borrow();
        self.engine.has_unseen_luck.get()
            || in_play.as_ref().is_some_and(|LevelInPlay { level, number, seed, .. }| {
                first_dice(level, *number, *seed).state() != now
            })
    }

    /// Lays out a level afresh, and reports all that is wrong with its file.
    pub fn lay_out(&self, level: &Arc<Level>, number: u32, seed: u64, carry: &Carry) -> Result<(), Problems> {
        let mut problems = level.problems.clone();
        if level.is_unreadable {
            return Err(problems);
        }
        problems.absorb(self.param_problems());
        let kinds = self.world().kinds.clone();
        // If the map may have been misparsed, further errors about it would be misleading.
        if level.layout.map.as_ref().is_some_and(|map| map.is_doubtful) {
            return problems.or(());
        }
        let Some(blueprint) = problems.keep(Blueprint::new(&self.book.game, level, &kinds, number)) else {
            return problems.or(());
        };

        let mut state = State::new(blueprint.size, first_dice(level, number, seed));
        state.tally.score = carry.score;
        state.remember(&carry.memory);
        let mut world = World::new(kinds, state);
        blueprint.draw(&mut world)?;
        self.replace_world(world, level, (number, seed), Some(blueprint));
        let laid_out = self.transaction(Keep::Changes, || self.run_layout_hooks(&carry.entities));
        // Report a script's error only if there are no other problems, since it probably follows from them.
        if let Err(fault) = laid_out
            && problems.is_empty()
        {
            problems.push(fault.into());
        }
        if let Some(level_in_play) = self.engine.level_in_play.borrow_mut().as_mut() {
            level_in_play.blueprint = None;
            problems.absorb(mem::take(&mut level_in_play.problems));
        }
        self.engine.events.borrow_mut().retain(|event| matches!(event, Event::Message(_)));
        problems.or(())
    }

    fn run_layout_hooks(&self, travellers: &[EntitySnapshot]) -> Result<(), Halt> {
        if travellers.is_empty() {
            return self.enter_by_name("layOut", ()).map(drop);
        }
        let (engine, travellers) = (self.engine.clone(), travellers.to_vec());
        let admit = self.lua.create_function(move |lua, ()| {
            let mut world = engine.world_mut()?;
            let player = world.kinds.find(&engine.game.player);
            world.admit(&travellers, player)?;
            engine.budget.provide_for(lua, world.state().population());
            engine.handles.outdate(&mut world);
            engine.handles.refresh(&mut world)
        })?;
        self.enter_by_name("layOut", admit).map(drop)
    }

    /// For the editor: lays out as much as possible of a level that has problems.
    pub fn sketch(&self, level: &Arc<Level>) {
        let kinds = self.world().kinds.clone();
        let (blueprint, _) = Blueprint::despite_problems(&self.book.game, level, &kinds, 1);
        let mut world = World::new(kinds, State::new(blueprint.size, first_dice(level, 1, 0)));
        blueprint.draw(&mut world).ok();
        world.commit();
        self.replace_world(world, level, (1, 0), Some(blueprint));
        self.transaction(Keep::Changes, || self.run_layout_hooks(&[])).ok();
    }

    pub fn param_problems(&self) -> Problems {
        let (params, declared) = (self.engine.params.borrow(), self.declared());
        let mut problems = params.problems();
        let Some(written) = params.written_commands() else { return problems };
        let commands = declared.commands.iter().map(|command| command.name.clone());
        let conditions = declared.conditions.iter().map(|condition| format!("{}?", condition.name));
        let routines = params.values.get("slots").entries().map(|(name, _)| name.to_string());
        let known: Vec<String> = commands.chain(conditions).chain(routines).collect();
        for word in params.values.get("commands").texts() {
            if !known.iter().any(|known| known.eq_ignore_ascii_case(word)) {
                let is_word =
                    |item: &&Node| item.as_text().is_some_and(|text| text.eq_ignore_ascii_case(word));
                let node = written.items().iter().find(is_word).unwrap_or(written);
                problems
                    .push(node.problem(format!("unknown command `{word}`")).fix(suggestion(word, &known)));
            }
        }
        problems
    }

    /// Resumes a level from a state, which must use the kinds of these rules.
    pub fn resume(&self, level: &Arc<Level>, number: u32, seed: u64, state: State) {
        let is_in_play = self.engine.level_in_play.borrow().as_ref().is_some_and(|in_play| {
            Arc::ptr_eq(&in_play.level, level) && (in_play.number, in_play.seed) == (number, seed)
        });
        // Restoring in place keeps the handle caches and distance maps that are still valid.
        if is_in_play && self.world().size() == state.size {
            return self.restore(&state);
        }
        let world = World::new(self.world().kinds.clone(), state);
        self.replace_world(world, level, (number, seed), None);
    }

    fn replace_world(
        &self,
        mut world: World,
        level: &Arc<Level>,
        (number, seed): (u32, u64),
        blueprint: Option<Blueprint>,
    ) {
        (world.is_mirrored, world.has_diagonals) = (level.is_mirrored, self.book.game.has_diagonals);
        self.engine.handles.outdate(&mut world);
        self.settle(&mut world);
        self.engine.world.replace(world);
        self.engine.has_unseen_luck.set(false);
        self.engine.level_in_play.replace(Some(LevelInPlay {
            level: level.clone(),
            number,
            seed,
            blueprint,
            problems: Problems::default(),
        }));
    }
}
