//! A mod's metadata, read from a package's `mod.yaml` and from the comments at the top of the script.

use std::ffi::OsStr;
use std::path::Path;

use crate::files::Home;
use crate::level::file::read_with_keys;
use crate::level::game_names;
use crate::report::{Problems, Source};
use crate::yaml::{Document, Node};

/// The entry script. A folder that contains it is a mod package.
pub const ENTRY: &str = "init.lua";
pub const MANIFEST: &str = "mod.yaml";
const KEYS: [&str; 8] = ["format", "name", "version", "description", "game", "needs", "after", "solver"];
/// The solver's hooks, without their `solve.` prefix.
const SOLVER_HOOKS: [&str; 2] = ["estimate", "key"];

#[derive(Debug, Default)]
pub struct Manifest {
    /// The display name. Other mods may refer to this mod by it, as well as by the folder name.
    pub name: String,
    pub version: String,
    pub description: String,
    /// The games that the mod is for. Empty means any game.
    pub games: Vec<String>,
    pub needs: Vec<Node>,
    pub after: Vec<Node>,
    /// The solver hooks that the mod declares to be still valid when it is loaded.
    pub keeps: Vec<String>,
}

pub fn is_package(source: &Source) -> bool {
    Path::new(&source.name).ends_with(ENTRY)
}

/// The mod's file name without the extension, or the folder name for a package.
pub fn mod_name(source: &Source) -> &str {
    let folder = source.path.as_deref().unwrap_or(Path::new(&source.name)).parent().and_then(Path::file_name);
    folder.and_then(OsStr::to_str).filter(|_| is_package(source)).unwrap_or(source.stem())
}

impl Manifest {
    pub fn of(home: &Home, source: &Source) -> Result<Self, Problems> {
        let description = opening_comments(&source.text).next().unwrap_or_default().to_owned();
        let own = Self {
            name: mod_name(source).into(),
            description,
            games: named(&source.text, "game", || game_names(home)),
            keeps: named(&source.text, "solver", || SOLVER_HOOKS.map(String::from).into()),
            ..Self::default()
        };
        let Some(file) = is_package(source).then(|| home.read_beside(source, MANIFEST)).flatten() else {
            return Ok(own);
        };
        let Document { root, mut problems, .. } = read_with_keys(&file?, "a mod", &KEYS)?;
        let games = root.items_under("game").iter().filter_map(|game| problems.keep(game.text("game")));
        let games: Vec<String> = games.map(String::from).collect();
        let kept = root
            .items_under("solver")
            .iter()
            .filter_map(|hook| problems.keep(hook.choice("hook", &SOLVER_HOOKS)));
        let manifest = Self {
            keeps: kept.map(|index| SOLVER_HOOKS[index].into()).chain(own.keeps).collect(),
            name: root.text_under("name", &mut problems).unwrap_or(own.name),
            version: root.text_under("version", &mut problems).unwrap_or_default(),
            description: root.text_under("description", &mut problems).unwrap_or(own.description),
            games: if games.is_empty() { own.games } else { games },
            needs: root.items_under("needs").to_vec(),
            after: root.items_under("after").to_vec(),
        };
        problems.or(manifest)
    }

    pub fn is_for(&self, game: &str) -> bool {
        self.games.is_empty() || self.games.iter().any(|named| named.eq_ignore_ascii_case(game))
    }
}

/// The names in an opening comment such as `-- Game: NAME, NAME`. A line with any name that is not in `known` is
/// treated as an ordinary comment.
fn named(script: &str, label: &str, known: impl Fn() -> Vec<String>) -> Vec<String> {
    let in_line = |comment: &str| {
        let (written, names) = comment.split_once(':')?;
        let known = written.trim().eq_ignore_ascii_case(label).then(&known)?;
        let find = |name: &str| known.iter().find(|word| word.eq_ignore_ascii_case(name.trim())).cloned();
        names.split(',').map(find).collect()
    };
    opening_comments(script).find_map(in_line).unwrap_or_default()
}

fn opening_comments(script: &str) -> impl Iterator<Item = &str> {
    script.lines().map_while(|line| line.strip_prefix("--")).map(str::trim)
}
