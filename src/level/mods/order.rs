//! Sorts mods topologically, so that each loads after its dependencies.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Manifest, find_level_mod, mod_name};
use crate::files::{Home, real_path};
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source};
use crate::yaml::Node;

pub struct Mod {
    pub source: Arc<Source>,
    pub manifest: Manifest,
    /// The names of the mods that this one needs or comes after, transitively. Its author knows about them, so
    /// replacing one of their hooks is not reported as a conflict.
    pub follows: BTreeSet<String>,
    /// The mods that it needs, directly or not, each with the name by which `needs` lists it.
    pub needs: Vec<(String, Arc<Source>)>,
}

impl Mod {
    pub fn name(&self) -> &str {
        mod_name(&self.source)
    }

    fn is_called(&self, name: &str) -> bool {
        same_name(self.name(), name) || same_name(&self.manifest.name, name)
    }
}

/// Puts each mod after the mods in its `needs` and `after`, and otherwise keeps the order given.
pub fn in_load_order<'a>(
    home: &Home,
    given: impl Iterator<Item = &'a Arc<Source>>,
) -> Result<Vec<Mod>, Problems> {
    let mut sorter =
        Sorter { home, mods: Vec::new(), earlier: Vec::new(), order: Vec::new(), chain: Vec::new() };
    let roots = given.map(|source| sorter.add(source.clone())).collect::<Result<Vec<_>, _>>()?;
    // Resolve every `needs` first, since `after` may name a mod that is loaded only as another mod's dependency.
    roots.iter().try_for_each(|&root| sorter.find_needs(root))?;
    // Last to first, so that two mods that each ask to come after the other stay in the order given.
    (0..sorter.mods.len()).rev().try_for_each(|index| sorter.grant_afters(index))?;
    for root in roots {
        sorter.place(root);
    }
    let mut mods: Vec<Option<Mod>> = sorter.mods.into_iter().map(Some).collect();
    Ok(sorter.order.iter().filter_map(|&index| mods[index].take()).collect())
}

/// The state of the sort. Mods are identified by their index in `mods`.
struct Sorter<'a> {
    home: &'a Home,
    mods: Vec<Mod>,
    /// For each mod, the mods that must load before it. This graph has no cycles.
    earlier: Vec<Vec<usize>>,
    order: Vec<usize>,
    /// The stack of `find_needs`, from a given mod down to the current one. Used to detect and report cycles.
    chain: Vec<usize>,
}

impl Sorter<'_> {
    fn add(&mut self, source: Arc<Source>) -> Result<usize, Problems> {
        if let Some(index) = self.mods.iter().position(|known| known.source.is_same_file(&source)) {
            return Ok(index);
        }
        let manifest = Manifest::of(self.home, &source)?;
        self.mods.push(Mod { manifest, source, follows: BTreeSet::new(), needs: Vec::new() });
        self.earlier.push(Vec::new());
        Ok(self.mods.len() - 1)
    }

    fn find_needs(&mut self, index: usize) -> Result<(), Problems> {
        let is_done = !self.earlier[index].is_empty();
        if is_done {
            return Ok(());
        }
        self.chain.push(index);
        for node in self.mods[index].manifest.needs.clone() {
            let name = node.text("needs")?;
            let needed = match self.mods.iter().position(|known| known.is_called(name)) {
                Some(switched_on) => switched_on,
                None => self.add(self.find(index, name, &node)?)?,
            };
            if let Some(start) = self.chain.iter().position(|&link| link == needed) {
                let circle = format!("{} needs {}", self.chain_from(start), self.mods[needed].name());
                let problem = node.problem(format!("these mods wait for each other in a circle: {circle}"));
                return Err(problem.fix("move what they share to a mod that both need").into());
            }
            self.earlier[index].push(needed);
            self.find_needs(needed)?;
            let Mod { source, needs, .. } = &self.mods[needed];
            let found: Vec<_> =
                [(name.to_owned(), source.clone())].into_iter().chain(needs.clone()).collect();
            self.mods[index].needs.extend(found);
        }
        self.chain.pop();
        Ok(())
    }

    /// Finds a dependency of mod `index`: beside that mod's folder, or else in `scripts/mods/`.
    fn find(&self, index: usize, name: &str, node: &Node) -> Result<Arc<Source>, Problem> {
        let Source { name: entry, path, .. } = &*self.mods[index].source;
        // The real path, since the parent of a path such as `kennel/tests/..` is not the folder that holds it.
        let path = path.as_deref().and_then(Path::parent).map(real_path);
        let folder =
            Source::new(Path::new(entry).parent().unwrap_or(Path::new("")).to_string_lossy(), path, "");
        find_level_mod(self.home, name, &folder).map_err(|problem| match problem.file {
            Some(_) => problem,
            None => problem.at(&node.span).note(format!("{} needs {name}", self.chain_from(0))),
        })
    }

    /// Adds the edges for a mod's `after` list. `after` is only a preference, so an edge that would create a cycle is
    /// skipped.
    fn grant_afters(&mut self, index: usize) -> Result<(), Problems> {
        for node in &self.mods[index].manifest.after {
            let name = node.text("after")?;
            let other = self.mods.iter().position(|known| known.is_called(name));
            if let Some(other) = other.filter(|&other| !self.with_all_earlier(other).contains(&index)) {
                self.earlier[index].push(other);
            }
        }
        Ok(())
    }

    /// The mod itself and, transitively, every mod that must load before it.
    fn with_all_earlier(&self, index: usize) -> BTreeSet<usize> {
        let (mut found, mut unvisited) = (BTreeSet::new(), vec![index]);
        while let Some(next) = unvisited.pop() {
            if found.insert(next) {
                unvisited.extend(&self.earlier[next]);
            }
        }
        found
    }

    fn place(&mut self, index: usize) {
        if self.order.contains(&index) {
            return;
        }
        for other in self.earlier[index].clone() {
            self.place(other);
        }
        let others = self.with_all_earlier(index).into_iter().filter(|&other| other != index);
        self.mods[index].follows = others.map(|other| self.mods[other].name().to_owned()).collect();
        self.order.push(index);
    }

    fn chain_from(&self, start: usize) -> String {
        self.chain[start..].iter().map(|&link| self.mods[link].name()).collect::<Vec<_>>().join(" needs ")
    }
}
