//! Reading a `campaign.yaml`: its stages, what its levels share, and the campaign that it comes after.

use std::path::Path;
use std::sync::Arc;

use super::playlist::game_of;
use super::{Folder, Playlist};
use crate::files::Home;
use crate::level::file::read_with_keys;
use crate::level::{Game, Level, Shared, in_load_order, is_package};
use crate::report::words::suggestion;
use crate::report::{Problem, Problems, Source};
use crate::yaml::{self, Document, Node};

#[rustfmt::skip]
const CAMPAIGN_KEYS: [&str; 17] = [
    "format", "game", "name", "author", "notes", "tagline", "instructions", "order", "edition", "after", "levels",
    "mirror", "mods", "legend", "params", "prove", "ending",
];
/// The folder of a package whose levels join the stages of a campaign.
pub const STAGES: &str = "stages";
/// A longer chain of `after` is taken for a circle.
const MAX_SEQUELS: usize = 100;

impl Playlist {
    /// A playlist of one level in `folder`. If the folder is a campaign or one of its stages, the level inherits the
    /// campaign's game, legend, params and mods.
    pub(super) fn single(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        source: &Arc<Source>,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, mut problems, .. }) = read_manifest(folder, id)?;
        let game = game_of(home, root.get("game"), usual_game)?;
        let level =
            Level { shared: Shared::default().under(&root, &mut problems).into(), ..Level::parse(source) };
        let alone = Self::of_level(home, id, level, &game)?;
        problems.or(Self { mods: root.items_under("mods").to_vec(), manifest, ..alone })
    }

    pub(super) fn campaign(
        home: &Home,
        id: &str,
        folder: &Folder<'_>,
        usual_game: &str,
    ) -> Result<Self, Problems> {
        Self::campaign_among(home, (id, folder), usual_game, &[], 0)
    }

    /// `known` are campaigns that need not be read again, if this one comes after one of them.
    fn campaign_among(
        home: &Home,
        (id, folder): (&str, &Folder<'_>),
        usual_game: &str,
        known: &[Self],
        depth: usize,
    ) -> Result<Self, Problems> {
        let (manifest, Document { root, mut problems, .. }) = read_manifest(folder, id)?;
        let is_own = folder.find("campaign").is_some();
        let listed = if is_own { root.items_under("levels") } else { &[] };
        let base = match root.get("after").filter(|_| is_own) {
            Some(after) => {
                Self::predecessor(home, (after, folder), usual_game, known, depth)?.followed_by(listed)?
            }
            None => Self::of_stages(home, (id, folder), (&root, listed), usual_game, &mut problems)?,
        };
        let inherited = base.levels().next().map(|level| level.shared.clone()).unwrap_or_default();
        let shared = Arc::new(inherited.under(&root, &mut problems));
        let author = root.text_under("author", &mut problems);
        let adopt = |level: &Arc<Level>| {
            let author = Some(level.author.clone()).filter(|own| !own.is_empty()).or(author.clone());
            Arc::new(Level {
                shared: shared.clone(),
                author: author.unwrap_or_default(),
                ..Level::clone(level)
            })
        };
        let stages = base.stages.iter().map(|stage| stage.iter().map(adopt).collect()).collect();

        let folder_name = Path::new(id).file_name().unwrap_or_default().to_string_lossy();
        let mut text = |key| root.text_under(key, &mut problems).filter(|_| is_own);
        let campaign = Self {
            id: id.into(),
            title: text("name").unwrap_or(folder_name.into()),
            tagline: text("tagline").unwrap_or_default(),
            ending: text("ending").unwrap_or(base.ending),
            instructions: text("instructions").unwrap_or(base.instructions),
            order: root.whole_under("order", 0..=u32::MAX, &mut problems).unwrap_or(u32::MAX),
            edition: root.whole_under("edition", 1..=u32::MAX, &mut problems).unwrap_or(1),
            mods: [&base.mods, root.items_under("mods")].concat(),
            manifest,
            stages,
            ..base
        };
        problems.or(campaign)
    }

    fn of_stages(
        home: &Home,
        (id, folder): (&str, &Folder<'_>),
        (root, listed): (&Node, &[Node]),
        usual_game: &str,
        problems: &mut Problems,
    ) -> Result<Self, Problems> {
        let mirrors = root.truth_under("mirror", problems) == Some(true);
        let stages = problems.keep(folder.stages(listed, id)).unwrap_or_default();
        let mut stated_games = stages.iter().flatten().filter_map(|level| level.game.as_ref()).peekable();
        let stated_game = root.get("game").or(stated_games.peek().copied());
        let game = Game::load(home, &game_of(home, stated_game, usual_game)?)?;
        for stated in stated_games.filter(|stated| stated.as_text() != Some(&game.name)) {
            if problems.keep(game_of(home, Some(stated), usual_game)).is_some_and(|id| id != game.id) {
                let problem = stated.problem(format!("this campaign is of the game `{}`", game.name));
                problems.push(problem.fix("keep each game's levels in a folder of their own"));
            }
        }
        let stages = stages.into_iter().map(|stage| with_mirror_images(stage, mirrors)).collect();
        Ok(Self { mirrors, ..Self::new(id, String::new(), game, stages) })
    }

    fn predecessor(
        home: &Home,
        (after, folder): (&Node, &Folder<'_>),
        usual_game: &str,
        known: &[Self],
        depth: usize,
    ) -> Result<Self, Problems> {
        let missing = || {
            let problem = after.problem("there is no campaign.yaml in this folder");
            problem.fix("give the path from here to the campaign that comes first, such as `..` or `../easy`")
        };
        let earlier =
            folder.follow(after.text("after")?).filter(|earlier| earlier.find("campaign").is_some());
        let earlier = earlier.ok_or_else(missing)?;
        if depth == MAX_SEQUELS {
            return Err(after.problem("these campaigns come after each other in a circle").into());
        }
        match known.iter().find(|known| known.id == earlier.id()) {
            Some(known) => Ok(known.clone()),
            None => Self::campaign_among(home, (&earlier.id(), &earlier), usual_game, known, depth + 1),
        }
    }

    /// What a campaign that comes after this one starts from: the levels that it lists, or else all of them.
    fn followed_by(self, listed: &[Node]) -> Result<Self, Problem> {
        let stage = |node: &Node| {
            let name = node.text("levels")?;
            let unknown = || {
                let problem = node.problem(format!("{} has no level or stage `{name}`", self.title));
                problem.fix(suggestion(name, self.levels().map(|level| &level.stem)))
            };
            self.stages
                .iter()
                .find(|stage| stage[0].stem.eq_ignore_ascii_case(name))
                .cloned()
                .ok_or_else(unknown)
        };
        let stages: Arc<[_]> = if listed.is_empty() {
            self.stages.clone()
        } else {
            listed.iter().map(stage).collect::<Result<_, _>>()?
        };
        let length = self.length.map(|_| stages.len() as u32);
        Ok(Self { after: Some((self.id.clone(), self.title.clone())), length, stages, ..self })
    }

    /// The campaigns in the folders inside this one's that come after it, directly or not.
    pub(super) fn sequels(&self, home: &Home) -> Vec<(String, Result<Self, Problems>)> {
        let (own, mut known) = (Folder::Home(home, format!("levels/{}", self.id)), vec![self.clone()]);
        let inner = own
            .list()
            .into_iter()
            .filter(|name| home.has(&format!("levels/{}/{name}/campaign.yaml", self.id)));
        let read = |name: String| {
            let folder = own.inner(&name);
            let sequel = Self::campaign_among(home, (&folder.id(), &folder), &self.game.id, &known, 0);
            known.extend(sequel.clone());
            (folder.id(), sequel)
        };
        inner
            .map(read)
            .filter(|(_, sequel)| sequel.as_ref().map_or(true, |sequel| sequel.after.is_some()))
            .collect()
    }

    /// Adds the levels that these mods, and those that they need, have in `stages/NAME/` to the stage of that name.
    pub fn joined_by(mut self, home: &Home, mods: &[Arc<Source>]) -> Result<Self, Problems> {
        let mods = in_load_order(home, mods.iter().filter(|_| !self.is_single))?;
        let packages =
            mods.iter().filter(|each| is_package(&each.source)).filter_map(|each| each.source.path.as_ref());
        for stages in packages.map(|entry| entry.with_file_name(STAGES)).filter(|stages| stages.is_dir()) {
            let join = |stage: &Vec<Arc<Level>>| {
                let Level { stem, shared, is_dealt, .. } = &*stage[0];
                let folder = Folder::Disk(stages.join(stem));
                let has_levels = *is_dealt && !folder.level_files().is_empty();
                let found = if has_levels { folder.all_levels(stem)? } else { Vec::new() };
                let is_new =
                    |level: &Level| stage.iter().all(|known| !known.source.is_same_file(&level.source));
                let adopt =
                    |level| Level { stem: stem.clone(), shared: shared.clone(), is_dealt: true, ..level };
                let added =
                    with_mirror_images(found.into_iter().filter(is_new).map(adopt).collect(), self.mirrors);
                Ok(stage.iter().cloned().chain(added.into_iter().map(Arc::new)).collect())
            };
            self.stages = self.stages.iter().map(join).collect::<Result<_, Problems>>()?;
        }
        Ok(self)
    }

    /// The edition of a campaign in the home folder, without reading its levels. Anything else is in its first.
    pub fn edition_of(home: &Home, id: &str) -> u32 {
        let folder = if Path::new(id).is_absolute() {
            Folder::Disk(id.into())
        } else {
            Folder::Home(home, format!("levels/{id}"))
        };
        let manifest = folder.find("campaign").and_then(|_| read_manifest(&folder, id).ok());
        let edition =
            |(_, mut file): (_, Document)| file.root.whole_under("edition", 1..=u32::MAX, &mut file.problems);
        manifest.and_then(edition).unwrap_or(1)
    }
}

fn with_mirror_images(mut stage: Vec<Level>, mirrors: bool) -> Vec<Level> {
    let drawn = stage.iter().filter(|level| mirrors && level.is_dealt && level.layout.map.is_some());
    stage.extend(drawn.map(Level::mirrored).collect::<Vec<_>>());
    stage
}

/// Reads the folder's `campaign.yaml`, or its parent's if that lists the folder as a stage. Returns an empty document
/// if there is neither.
fn read_manifest(folder: &Folder<'_>, id: &str) -> Result<(Option<Arc<Source>>, Document), Problems> {
    let own = |folder: &Folder<'_>| folder.find("campaign").map(|file| folder.read(&file));
    let outer = || {
        let (outer, name) = folder.outer()?;
        let manifest = own(&outer)?.ok()?;
        let is_listed = yaml::parse(&manifest)
            .ok()?
            .root
            .items_under("levels")
            .iter()
            .any(|level| level.as_text() == Some(&name));
        is_listed.then_some(Ok(manifest))
    };
    let manifest = own(folder).or_else(outer).transpose()?;
    let source = manifest.clone().unwrap_or_else(|| Source::new(id, None, ""));
    let document = read_with_keys(&source, "a campaign", &CAMPAIGN_KEYS)?;
    Ok((manifest, document))
}
