//! Writing a moment of the game as a test, and starting from the moment that a test holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::state::Timeline;
use super::{Effect, Session};
use crate::level::{Level, Overrides, TESTS, is_package, mod_name};
use crate::play::{Input, Playthrough, Progress, Setup, mod_reference};
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Rulebook, Rules, Watch};
use crate::storage::write_whole;
use crate::view::{Thing, Window};
use crate::world::{Data, EntityId, Outcome, Snapshot};
use crate::yaml::{self, Node, with_value};

/// What a test has under `from`. No map could hold the dice, the tables, or the order in which entities act.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StartingPoint {
    level: u32,
    mirrored: bool,
    world: Snapshot,
}

impl Session {
    /// The level is not laid out: `from` is its world.
    pub fn from_moment(setup: Setup, from: &Node) -> Result<Self, Problems> {
        let read = yaml::from_text(from.text("from")?)
            .and_then(|origin: StartingPoint| origin.world.verify().map(|()| origin));
        let StartingPoint { level: number, mirrored, world } = read.map_err(|why| {
            from.problem(format!("`from` is damaged: {why}")).fix("write the test again from the game")
        })?;
        let level = Arc::new(Level { is_mirrored: mirrored, ..Level::clone(setup.level(1)?) });
        level.problems.clone().or(())?;
        let rules = Rules::load(setup.fresh_rulebook(&level)?, Watch::Events)?;
        rules.param_problems().or(())?;
        let (state, _) = world.to_state(&rules.world().kinds);
        rules.resume(&level, number, setup.seeds.for_level(&level), state);
        let play = Playthrough { setup, level, number, carry: Carry::default(), rules, watch: Watch::Events };
        let mut session = Self::around(play, Progress::default());
        session.record(&Input::Level);
        Ok(session)
    }

    /// The session must be rewound. `subject` is the entity whose fields are expected, besides the player's.
    pub(super) fn write_test(&mut self, name: &str, subject: Option<EntityId>) -> Result<Effect, Problems> {
        let Some(timeline) = &self.timeline else { return Ok(Effect::Nothing) };
        let (Input::Command(last_move) | Input::Step(last_move), _) = &timeline.steps[timeline.at] else {
            return Ok(self.answer("A test needs a move. Make one, or go to a turn that had one."));
        };
        if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
            return Ok(self.answer("The name of a test has only letters, digits, spaces, - and _."));
        }
        let (folder, others) = self.home_of_tests();
        let stem = if name.is_empty() {
            format!("turn-{}", timeline.session.play.rules.tally().turn)
        } else {
            name.into()
        };
        let mut paths = (1..).map(|number| {
            folder.join(if number == 1 { format!("{stem}.yaml") } else { format!("{stem}-{number}.yaml") })
        });
        let path = paths.find(|path| !path.exists()).unwrap_or_default();

        let heading = "# Written from the game. Change `expect` to what should happen, and drop what does not matter.\n";
        let mut source = Source::new(path.to_string_lossy(), None, heading);
        let keys = [
            ("game", json!(self.play.game().name)),
            ("mods", json!(others)),
            ("params", self.own_params()?),
            ("moves", json!(last_move)),
            ("expect", timeline.session.expectations(subject)),
            ("from", json!(timeline.origin())),
        ];
        for (key, value) in keys.iter().filter(|(_, value)| ![json!([]), json!({})].contains(value)) {
            source = with_value(&source, &[key], value)?;
        }
        write_whole(&path, source.text.as_bytes())?;
        Ok(self.answer(&format!(
            "Wrote {}. `straycat test` runs it.",
            self.play.setup.home.name_of(&path).unwrap_or(path.display().to_string())
        )))
    }

    /// The folder of the last mod, or else of the game; and the names of the mods before it.
    fn home_of_tests(&self) -> (PathBuf, Vec<String>) {
        let (home, mut mods) = (&self.play.setup.home, self.play.rules.book.mods().collect::<Vec<_>>());
        let folder = match mods.pop() {
            Some(last) if !is_package(last) => home.path_of(last).with_extension(""),
            last => home
                .path_of(last.unwrap_or(&self.play.game().source))
                .parent()
                .map(Path::to_owned)
                .unwrap_or_default(),
        };
        let name = |source: &Arc<Source>| match mod_reference(home, source) {
            reference if reference.starts_with("scripts/mods/") => mod_name(source).into(),
            reference if source.path.is_none() => reference,
            _ => home.path_of(source).to_string_lossy().into(),
        };
        (folder.join(TESTS), mods.into_iter().map(name).collect())
    }

    /// Those that differ from the defaults.
    fn own_params(&self) -> Result<Value, Problem> {
        fn changed(own: &Data, usual: &Data) -> Value {
            let entries = own
                .entries()
                .map(|(key, value)| (key.to_string(), value))
                .filter(|(key, value)| usual.get(key) != *value);
            let entry = |(key, value): (String, &Data)| {
                let inner = if value.is_record() { changed(value, usual.get(&key)) } else { json!(value) };
                (key, inner)
            };
            entries.map(entry).collect::<Map<_, _>>().into()
        }
        let book =
            Rulebook { overrides: Overrides::NONE, settings: Vec::new(), ..self.play.rules.book.clone() };
        Ok(changed(&self.play.rules.params(), &Rules::load(book, Watch::Nothing)?.params()))
    }

    /// With no subject, the fields are those of the first of each kind that acts.
    fn expectations(&self, subject: Option<EntityId>) -> Value {
        let (view, world) = (self.view(Window::WHOLE), self.play.rules.world());
        let rows: String = view.scene.rows().into_iter().map(|row| row + "\n").collect();
        let (mut expect, mut lua) = (
            json!({ "map": rows, "outcome": view.outcome, "score": self.play.rules.tally().score }),
            Vec::new(),
        );
        // A test plays its move as a whole program, which has lost unless it has won.
        if self.mode().retries && view.outcome == Outcome::Playing {
            expect["outcome"] = json!(Outcome::Lost);
        }
        let is_first = |thing: &Thing| world.first(thing.kind) == Some(thing.id);
        let is_wanted = |thing: &&Thing| {
            Some(thing.id) == view.scene.player
                || subject.map_or(thing.is_actor && is_first(thing), |id| id == thing.id)
        };
        for (thing, details) in view
            .scene
            .things
            .iter()
            .filter(is_wanted)
            .filter_map(|thing| Some((thing, self.details(thing.id)?)))
        {
            let is_plain = |(_, value): &&(String, Data)| {
                matches!(value, Data::Bool(_) | Data::Int(_))
                    || value.as_text().is_some_and(|text| !text.is_empty())
            };
            let fields = details.fields.iter().filter(is_plain);
            if is_first(thing)
                && expect.get(&details.kind).is_none()
                && !["says", "lua"].contains(&&*details.kind)
            {
                expect[&details.kind] =
                    fields.map(|(name, value)| (name.clone(), json!(value))).collect::<Map<_, _>>().into();
            } else {
                let place = world
                    .of_kinds(|kind| kind.is(thing.kind))
                    .iter()
                    .position(|&id| id == thing.id)
                    .unwrap_or(0)
                    + 1;
                lua.extend(fields.map(|(name, value)| {
                    format!("world.all(\"{}\")[{place}].{name} == {}", details.kind, json!(value))
                }));
            }
        }
        if !lua.is_empty() {
            expect["lua"] = lua.into();
        }
        expect
    }
}

impl Timeline {
    /// The moment before the step that is shown.
    fn origin(&self) -> String {
        let play = &self.session.play;
        yaml::to_text(&StartingPoint {
            level: play.number,
            mirrored: play.level.is_mirrored,
            world: self.steps[self.at - 1].1.snapshot(),
        })
    }
}
