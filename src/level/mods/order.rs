//! The order in which mods load: each after what it needs.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Manifest, find_level_mod, mod_name};
use crate::files::Home;
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source};
use crate::yaml::Node;

pub struct Mod {
    pub source: Arc<Source>,
    pub manifest: Manifest,
    /// The names of the mods that it needs or comes after, however indirectly. It knows what they do.
    pub follows: BTreeSet<String>,
}

impl Mod {
    pub fn name(&self) -> &str {
        mod_name(&self.source)
    }

    fn is_called(&self, name: &str) -> bool {
        same_name(self.name(), name) || same_name(&self.manifest.name, name)
    }
}

/// Otherwise they stay in the order given.
pub fn in_load_order<'a>(
    home: &Home,
    given: impl Iterator<Item = &'a Arc<Source>>,
) -> Result<Vec<Mod>, Problems> {
    let mut sorter =
        Sorter { home, mods: Vec::new(), needs: Vec::new(), order: Vec::new(), chain: Vec::new() };
    let roots = given.map(|source| sorter.add(source.clone())).collect::<Result<Vec<_>, _>>()?;
    // All needs are found first, since a mod may come after one that only another mod needs.
    roots.iter().try_for_each(|&root| sorter.find_needs(root))?;
    roots.iter().try_for_each(|&root| sorter.place(root))?;
    let mut mods: Vec<Option<Mod>> = sorter.mods.into_iter().map(Some).collect();
    Ok(sorter.order.iter().filter_map(|&index| mods[index].take()).collect())
}

struct Sorter<'a> {
    home: &'a Home,
    mods: Vec<Mod>,
    /// For each mod, once they have been looked for.
    needs: Vec<Option<Vec<(usize, Node)>>>,
    order: Vec<usize>,
    /// The mods that have led to the present one.
    chain: Vec<usize>,
}

impl Sorter<'_> {
    fn add(&mut self, source: Arc<Source>) -> Result<usize, Problems> {
        if let Some(index) = self.mods.iter().position(|known| known.source.is_same_file(&source)) {
            return Ok(index);
        }
        self.mods.push(Mod { manifest: Manifest::of(self.home, &source)?, source, follows: BTreeSet::new() });
        self.needs.push(None);
        Ok(self.mods.len() - 1)
    }

    fn find_needs(&mut self, index: usize) -> Result<(), Problems> {
        if self.needs[index].is_some() {
            return Ok(());
        }
        self.needs[index] = Some(Vec::new());
        self.chain.push(index);
        for node in self.mods[index].manifest.needs.clone() {
            let name = node.text("needs")?;
            let needed = match self.mods.iter().position(|known| known.is_called(name)) {
                Some(switched_on) => switched_on,
                None => self.add(self.find(index, name, &node)?)?,
            };
            self.needs[index].get_or_insert_default().push((needed, node.clone()));
            self.find_needs(needed)?;
        }
        self.chain.pop();
        Ok(())
    }

    /// Beside the package's folder, or else in `scripts/mods/`.
    fn find(&self, index: usize, name: &str, node: &Node) -> Result<Arc<Source>, Problem> {
        let Source { name: entry, path, .. } = &*self.mods[index].source;
        let folder = Path::new(entry).parent().unwrap_or(Path::new("")).to_string_lossy();
        let folder = Source::new(folder, path.as_deref().and_then(Path::parent).map(Path::to_owned), "");
        find_level_mod(self.home, name, &folder).map_err(|problem| match problem.file {
            Some(_) => problem,
            None => problem.at(&node.span).note(format!("{} needs {name}", self.chain_from(0))),
        })
    }

    fn place(&mut self, index: usize) -> Result<(), Problems> {
        if self.order.contains(&index) {
            return Ok(());
        }
        self.chain.push(index);
        let mut earlier = self.needs[index].clone().unwrap_or_default();
        for node in &self.mods[index].manifest.after {
            let name = node.text("after")?;
            earlier.extend(
                self.mods.iter().position(|known| known.is_called(name)).map(|other| (other, node.clone())),
            );
        }
        for (other, node) in earlier {
            if let Some(start) = self.chain.iter().position(|&link| link == other) {
                let circle = format!("{} needs {}", self.chain_from(start), self.mods[other].name());
                let problem = node.problem(format!("these mods wait for each other in a circle: {circle}"));
                return Err(problem.fix("move what they share to a mod that both need").into());
            }
            self.place(other)?;
            let known = self.mods[other].follows.iter().cloned().chain([self.mods[other].name().to_owned()]);
            let known: Vec<String> = known.collect();
            self.mods[index].follows.extend(known);
        }
        self.chain.pop();
        self.order.push(index);
        Ok(())
    }

    fn chain_from(&self, start: usize) -> String {
        self.chain[start..].iter().map(|&link| self.mods[link].name()).collect::<Vec<_>>().join(" needs ")
    }
}
