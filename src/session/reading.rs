//! A front end's read-only queries on a session.

use std::rc::Rc;
use std::sync::Arc;

use super::Session;
use crate::level::{Aid, Playlist, is_package, mod_name};
use crate::play::{Mode, Progress, Recording, Setup, Vocabulary, Watchlist};
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source};
use crate::script::Evaluation;
use crate::storage::Name;
use crate::view::{Details, Sprites, Thing, View, Window};
use crate::world::{Cell, Data, EntityId, MEMORY, Outcome, STORE, Value};

impl Session {
    pub fn view(&self, window: Window) -> View {
        let (play, tally) = (&self.play, self.play.rules.tally());
        let (mut scene, problem) = play.rules.scene(window);
        if tally.outcome != Outcome::Playing {
            scene.danger.clear();
        }
        // A campaign's own package is part of its rules, so it is not listed to the player as a mod.
        let is_optional = |source: &&Arc<Source>| !(is_package(source) && source.name.starts_with("levels/"));
        View {
            scene,
            problem,
            events: self.events.clone(),
            game: play.setup.playlist.game.clone(),
            level: play.level.clone(),
            number: play.number,
            turn: tally.turn,
            turn_limit: play.rules.turns_left().map(|left| u64::from(tally.turn) + left),
            turn_par: play.level.par().filter(|_| self.mode().counts_turns()),
            score: self.score(),
            seed: play.seed(),
            outcome: tally.outcome,
            mods: play.rules.book.mods().filter(is_optional).map(|source| mod_name(source).into()).collect(),
            question: play.rules.question(),
            trail: self.run.as_ref().map(|(runner, _)| runner.trail()).unwrap_or_default(),
        }
    }

    pub fn details(&self, id: EntityId) -> Option<Details> {
        let world = self.play.rules.world();
        let entity = world.state().entity(id)?;
        let (kind, values) = (&world.kinds[entity.kind], entity.fields.iter());
        let fields =
            kind.field_names().map(String::from).zip(values.map(|value| world.state().export_field(value)));
        Some(Details { kind: kind.name.clone(), fields: fields.collect() })
    }

    pub fn kind_names(&self) -> Vec<String> {
        self.play.rules.world().kinds.names().map(String::from).collect()
    }

    pub fn first_of(&self, kind: &str) -> Option<EntityId> {
        let world = self.play.rules.world();
        world.first(world.kinds.find(kind)?)
    }

    /// `store` and `memory`, each with its name.
    pub fn tables(&self) -> [(&'static str, Data); 2] {
        let world = self.play.rules.world();
        [("store", STORE), ("memory", MEMORY)]
            .map(|(name, id)| (name, world.state().export(&Value::Table(id))))
    }

    /// Whether `who` identifies this entity by name, kind, location, or an id such as `#3`.
    pub fn is_meant(&self, thing: &Thing, who: &str) -> bool {
        let world = self.play.rules.world();
        same_name(&thing.name, who)
            || who.trim_start_matches('#').parse() == Ok(thing.id)
            || (thing.cell.is_some() && Cell::parse(who) == thing.cell)
            || world
                .kinds
                .iter()
                .nth(thing.kind)
                .is_some_and(|kind| kind.lineage.iter().any(|&each| same_name(&world.kinds[each].name, who)))
    }

    pub fn player_cell(&self) -> Option<Cell> {
        self.play.rules.player_cell()
    }

    /// Whether the level so far could have gone differently with another seed.
    pub fn depends_on_seed(&self) -> bool {
        self.play.rules.depends_on_seed()
    }

    pub fn hidden_state(&self) -> Problems {
        self.play.rules.hidden_state()
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary::of(&self.play.rules)
    }

    /// False if the command needs a target and currently has none. `command` is its index in the vocabulary.
    pub fn has_use_for(&self, command: usize) -> bool {
        !self.vocabulary().commands[command].has_targets
            || !matches!(self.play.rules.targets(command), Ok(Err(_)))
    }

    /// The indices of the commands that the player has not learnt yet.
    pub fn unknown_commands(&self) -> Vec<usize> {
        self.play.rules.unknown_commands().unwrap_or_default()
    }

    /// A line for each move that the player knows.
    pub fn command_help(&self) -> String {
        self.vocabulary().help(&self.unknown_commands())
    }

    pub fn sprites(&self) -> Rc<Sprites> {
        self.play.rules.sprites()
    }

    /// Whether the level is an editor draft that is being play-tested.
    pub fn is_trial(&self) -> bool {
        self.play.level.is_draft
    }

    /// Whether a tool may be used. A game's `tools` bind only a named player, so that its author can still rewind a
    /// replay, or use the console in the editor's play test.
    pub fn offers(&self, aid: Aid) -> bool {
        self.player.is_none() || self.play.game().offers(aid)
    }

    pub fn setup(&self) -> &Setup {
        &self.play.setup
    }

    pub fn target(&self) -> &Playlist {
        &self.play.setup.playlist
    }

    pub fn mode(&self) -> Mode {
        self.play.mode()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn recording(&self) -> &Recording {
        &self.recorder.recording
    }

    pub fn player(&self) -> Option<&Name> {
        self.player.as_ref()
    }

    pub fn watchlist(&self) -> &Watchlist {
        &self.watchlist
    }

    /// Runs Lua, then rolls back its changes.
    pub fn evaluate(&self, source: &Arc<Source>) -> Result<Evaluation, Problem> {
        self.play.rules.evaluate("", source)
    }

    pub(super) fn score(&self) -> i64 {
        if self.mode().scores_each_level { self.progress.points() } else { self.play.rules.tally().score }
    }

    /// Whether the whole game has ended, so that there is nothing to resume.
    pub fn is_over(&self) -> bool {
        match self.play.outcome() {
            Outcome::Playing => false,
            Outcome::Won => !self.play.has_next(),
            Outcome::Lost => !self.mode().retries,
        }
    }
}
