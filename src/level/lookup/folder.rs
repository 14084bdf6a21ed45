//! A folder of levels: either in the home folder, which overlays the built-in files, or anywhere on disk.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::{is_level_file, yaml_stem};
use crate::files::{self, Home, names_in};
use crate::level::{Level, TESTS, is_recording};
use crate::report::words::suggestion;
use crate::report::{Problem, Problems, Source};
use crate::yaml::Node;

#[derive(Clone)]
pub enum Folder<'a> {
    Home(&'a Home, String),
    Disk(PathBuf),
}

impl Folder<'_> {
    pub fn list(&self) -> Vec<String> {
        match self {
            Self::Home(home, folder) => home.list(folder),
            Self::Disk(path) => names_in(path),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        match self {
            Self::Home(home, folder) => home.path(&format!("{folder}/{name}")),
            Self::Disk(folder) => folder.join(name),
        }
    }

    pub fn read(&self, name: &str) -> Result<Arc<Source>, Problem> {
        match self {
            Self::Home(home, folder) => home.read(&format!("{folder}/{name}")),
            Self::Disk(_) => files::read(&self.path(name), &self.path(name).to_string_lossy()),
        }
    }

    /// Finds a YAML file by name, ignoring case. The extension is optional.
    pub fn find(&self, name: &str) -> Option<String> {
        self.index().remove(&name.to_lowercase())
    }

    /// Maps each YAML file's lowercase name, with and without its extension, to its real name.
    fn index(&self) -> BTreeMap<String, String> {
        let names = |file: String| {
            let stem = yaml_stem(&file)?.to_lowercase();
            Some([(file.to_lowercase(), file.clone()), (stem, file)])
        };
        // Reversed, so that the first file wins when two have the same key.
        self.list().into_iter().rev().filter_map(names).flatten().collect()
    }

    /// The id of the campaign in this folder: its name below `levels/`, or else its full path.
    pub fn id(&self) -> String {
        match self {
            Self::Home(_, folder) => folder.trim_start_matches("levels/").into(),
            Self::Disk(path) => files::real_path(path).to_string_lossy().into(),
        }
    }

    /// The folder at a relative path, which may have `..` in it.
    pub fn follow(&self, path: &str) -> Option<Self> {
        path.split('/').try_fold(self.clone(), |folder, part| match part {
            "" | "." => Some(folder),
            ".." => folder.outer().map(|(outer, _)| outer),
            _ => Some(folder.inner(part)),
        })
    }

    pub fn inner(&self, name: &str) -> Self {
        match self {
            Self::Home(home, folder) => Self::Home(home, format!("{folder}/{name}")),
            Self::Disk(path) => Self::Disk(path.join(name)),
        }
    }

    /// The parent folder, and this folder's name.
    pub fn outer(&self) -> Option<(Self, String)> {
        match self {
            Self::Home(home, folder) => {
                folder.rsplit_once('/').map(|(outer, name)| (Self::Home(home, outer.into()), name.into()))
            }
            Self::Disk(path) => {
                let path = path.join(".").canonicalize().ok()?;
                Some((Self::Disk(path.parent()?.into()), path.file_name()?.to_string_lossy().into()))
            }
        }
    }

    /// Returns one stage for each entry of `listed`, or for each level in the folder if `listed` is empty. An entry
    /// that names a subfolder gives a stage with all the levels in it, from which the seed picks one; any other stage
    /// has a single level. `owner` names this folder in messages.
    pub fn stages(&self, listed: &[Node], owner: &str) -> Result<Vec<Vec<Level>>, Problems> {
        if listed.is_empty() {
            return Ok(self.all_levels(owner)?.into_iter().map(|level| vec![level]).collect());
        }
        let (index, mut problems) = (self.index(), Problems::default());
        let stage = |node: &Node| -> Result<Vec<Level>, Problems> {
            let name = node.text("levels")?;
            let file = match index.get(&name.to_lowercase()) {
                Some(file) => file,
                None if !self.inner(name).list().is_empty() => {
                    let levels = self.inner(name).all_levels(&format!("{owner}/{name}"))?;
                    let dealt = |level| Level { stem: name.into(), is_dealt: true, ..level };
                    return Ok(levels.into_iter().map(dealt).collect());
                }
                None if name.contains('/') => name,
                None => return Err(self.missing_level(name, &index).at(&node.span).into()),
            };
            Ok(vec![Level::parse(&self.read(file)?)])
        };
        let stages = listed.iter().filter_map(|node| problems.keep(stage(node))).collect();
        problems.or(stages)
    }

    pub(super) fn all_levels(&self, owner: &str) -> Result<Vec<Level>, Problems> {
        let mut problems = Problems::default();
        let sources = self
            .list()
            .into_iter()
            .filter(|file| is_level_file(file))
            .filter_map(|file| problems.keep(self.read(&file)));
        let levels: Vec<Level> = sources
            .filter(|source| !is_recording(&source.text))
            .map(|source| Level::parse(&source))
            .collect();
        if levels.is_empty() && problems.is_empty() {
            let problem = Problem::new("there are no levels in this folder").in_file(owner);
            problems.push(problem.fix("add a .yaml level file"));
        }
        problems.or(levels)
    }

    pub fn holds_tests(&self) -> bool {
        self.outer().is_some_and(|(_, name)| name == TESTS)
    }

    /// The names of the level files. Skips recordings, which are also YAML and are often kept beside their levels.
    pub fn level_files(&self) -> Vec<String> {
        let holds_recording = |file: &str| self.read(file).is_ok_and(|source| is_recording(&source.text));
        self.list().into_iter().filter(|file| is_level_file(file) && !holds_recording(file)).collect()
    }

    fn missing_level(&self, name: &str, index: &BTreeMap<String, String>) -> Problem {
        let files = index.iter().filter(|(key, file)| key.len() < file.len() && is_level_file(file));
        let fix = suggestion(name, files.filter_map(|(_, file)| yaml_stem(file)));
        let problem = Problem::new(format!("there is no level `{name}` in this folder")).fix(fix);
        problem.depending_on([self.path(&format!("{name}.yaml"))])
    }
}
