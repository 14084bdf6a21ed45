//! Writing a move of the game as a test, and starting a session from such a test.
//!
//! A test is two files. `NAME.yaml` is the editable part: the move and its expected result. `NAME.world` is a snapshot
//! from before the move, since a map cannot hold the random state, the saved tables or the order in which entities act.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::timeline::Timeline;
use crate::level::{Level, Overrides, TESTS, is_package, mod_name};
use crate::play::{Input, Playthrough, Progress, Setup, mod_reference};
use crate::report::words::printable;
use crate::report::{Problem, Problems, Source};
use crate::script::{Carry, Rulebook, Rules, Watch};
use crate::session::{Change, Effect, Session};
use crate::view::{Thing, Window};
use crate::world::{Area, Cell, Data, EntityId, Outcome, Size, Snapshot};
use crate::yaml::{self, Node, with_value};

/// A test of a board larger than this shows only an excerpt, and asserts entity locations instead of a map.
const READABLE_BOARD: Size = Size { width: 80, height: 30 };
const EXCERPT: Size = Size { width: 31, height: 11 };

/// What a `.world` file holds.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StartingPoint {
    level: u32,
    mirrored: bool,
    world: Snapshot,
}

impl Session {
    /// Starts from a test's `.world` snapshot instead of laying out the level. Errors point at the test's `from` node.
    pub fn from_moment(setup: Setup, from: &Node, world: &str) -> Result<Self, Problems> {
        let read =
            yaml::from_text(world).and_then(|origin: StartingPoint| origin.world.verify().map(|()| origin));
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

    /// The folder for a new test, and the mods that the test must list. The folder belongs to the last mod, which is
    /// then left out of the list, or to the game if there are no mods.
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

    /// The params that differ from the defaults.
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

    /// A test's `expect` section for the current state. It covers the player and `subject`, or with no subject the
    /// first entity of each kind that acts.
    fn expectations(&self, subject: Option<EntityId>) -> Value {
        let (view, world) = (self.view(Window::WHOLE), self.play.rules.world());
        let (mut expect, mut lua) = (json!({}), Vec::new());
        let has_map = is_readable(view.scene.size);
        if has_map {
            expect["map"] = view.scene.rows().into_iter().map(|row| row + "\n").collect::<String>().into();
        }
        (expect["outcome"], expect["score"]) = (json!(view.outcome), json!(self.play.rules.tally().score));
        // In a game of programs the move is run as a whole program, and one that does not win has lost.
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
            let location = thing.cell.filter(|_| !has_map);
            let location = location.map(|cell| ("location".to_owned(), Data::Text(cell.to_string())));
            let fields = location.iter().chain(&details.fields).filter(|(_, value)| is_plain(value));
            if is_first(thing)
                && expect.get(&details.kind).is_none()
                && !["map", "says", "lua"].contains(&&*details.kind)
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

fn is_plain(value: &Data) -> bool {
    matches!(value, Data::Bool(_) | Data::Int(_)) || value.as_text().is_some_and(|text| !text.is_empty())
}

fn is_readable(board: Size) -> bool {
    board.width <= READABLE_BOARD.width && board.height <= READABLE_BOARD.height
}

impl Timeline {
    /// Emits an effect that writes the move shown as a test. The test checks the fields of the player and `subject`.
    pub fn write_test(
        &self,
        game: &mut Session,
        name: &str,
        subject: Option<EntityId>,
    ) -> Result<Change, Problems> {
        let (Input::Command(last_move) | Input::Free(last_move) | Input::Step(last_move), _) =
            &self.steps[self.at]
        else {
            return Ok(game.answer("A test needs a move. Make one, or go to a turn that had one."));
        };
        if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
            return Ok(game.answer("The name of a test has only letters, digits, spaces, - and _."));
        }
        let (folder, other_mods) = game.home_of_tests();
        let stem = if name.is_empty() {
            format!("turn-{}", self.session.play.rules.tally().turn)
        } else {
            name.into()
        };
        let heading = format!(
            "# Written from the game. Change `expect` to what should happen, and drop what does not matter.\n{}",
            self.comment_on_start(subject)
        );
        let mut test = Source::new(&stem, None, heading);
        let keys = [
            ("game", json!(game.play.game().name)),
            ("mods", json!(other_mods)),
            ("params", game.own_params()?),
            ("from", json!(format!("{stem}.world"))),
            ("moves", json!(last_move)),
            ("expect", self.session.expectations(subject)),
        ];
        for (key, value) in keys.iter().filter(|(_, value)| ![json!([]), json!({})].contains(value)) {
            test = with_value(&test, &[key], value)?;
        }
        game.outbox.effect = Some(Effect::WriteTest { folder, test, world: self.starting_point() });
        Ok(Change::Nothing)
    }

    /// YAML comments that show the board and the entities before the step that is shown.
    fn comment_on_start(&self, subject: Option<EntityId>) -> String {
        self.go_before(self.at);
        let (scene, facts) = (self.session.view(Window::WHOLE).scene, self.session.expectations(subject));
        self.steps[self.at].1.restore(&self.session.play);

        let focus = subject.or(scene.player).and_then(|id| scene.thing(id)?.cell);
        let (area, part) = if is_readable(scene.size) {
            (Area { corner: Cell { x: 0, y: 0 }, size: scene.size }, String::new())
        } else {
            let area = Area::around(focus, EXCERPT, scene.size);
            (area, format!(", with {} at the top left", area.corner))
        };
        let rows = scene.rows().into_iter().skip(area.corner.y.into()).take(area.size.height.into());
        let rows =
            rows.map(|row| row.chars().skip(area.corner.x.into()).take(area.size.width.into()).collect());
        let facts = facts.as_object().into_iter().flatten();
        let facts = facts.filter(|(key, _)| !["map", "outcome"].contains(&key.as_str()));
        let lines = rows.chain(facts.map(|(key, value)| format!("{key}: {}", yaml::flow(value))));
        lines.fold(format!("# Before the move{part}:\n"), |text, line| {
            text + "#   " + &printable(&line) + "\n"
        })
    }

    /// The text of the `.world` file for the step that is shown.
    fn starting_point(&self) -> String {
        let play = &self.session.play;
        yaml::to_text(&StartingPoint {
            level: play.number,
            mirrored: play.level.is_mirrored,
            world: self.steps[self.at - 1].1.snapshot(),
        })
    }
}
