//! Which file of `src/` uses which, with re-exports followed to where a name is defined.

use std::collections::{BTreeMap, BTreeSet};

use crate::files_under;

/// From the crate's root, as `["world", "grid", "Grid"]`.
type Path = Vec<String>;

/// The paths that a `use` brings in, or the one that stands in the code.
fn expand(tree: &str) -> Vec<Path> {
    let (stem, names) =
        tree.split_once('{').map_or(("", tree), |(stem, rest)| (stem, rest.trim_end_matches('}')));
    let path = |name: &str| format!("{stem}{}", name.trim()).split("::").map(String::from).collect();
    names.split(',').filter(|name| !name.trim().is_empty()).map(path).collect()
}

/// `None` for a path into another crate.
fn absolute(path: &[String], module: &[String], modules: &BTreeMap<Path, String>) -> Option<Path> {
    match path[0].as_str() {
        "crate" => Some(path[1..].to_vec()),
        "self" => Some([module, &path[1..]].concat()),
        "super" => Some([&module[..module.len() - 1], &path[1..]].concat()),
        _ => modules.contains_key(&[module, &path[..1]].concat()).then(|| [module, path].concat()),
    }
}

/// Each module's code, without comments and unit tests.
fn modules() -> BTreeMap<Path, String> {
    let sources =
        files_under("src").into_iter().filter(|(path, _)| path.extension().is_some_and(|end| end == "rs"));
    let module = |(path, text): (std::path::PathBuf, String)| {
        let parts: Path =
            path.with_extension("").iter().skip(1).map(|part| part.to_str().unwrap().into()).collect();
        let code = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
        let code = code.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
        (parts.into_iter().filter(|part| part != "mod").collect(), code)
    };
    sources.map(module).collect()
}

/// For each module, such as `world/grid`, those whose items it names.
pub fn graph() -> BTreeMap<String, BTreeSet<String>> {
    let modules = modules();
    let (mut exports, mut uses) = (BTreeMap::new(), Vec::new());
    for (module, code) in &modules {
        for statement in code.split(';').map(str::trim) {
            let tree = |start: &str| {
                statement
                    .lines()
                    .any(|line| line.starts_with(start))
                    .then(|| statement.split_once(start).unwrap().1)
            };
            let in_code = statement
                .split(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .filter(|word| word.contains("::"));
            let paths =
                tree("pub use ").or(tree("use ")).map_or_else(|| in_code.flat_map(expand).collect(), expand);
            for path in paths.iter().filter_map(|path| absolute(path, module, &modules)) {
                if tree("pub use ").is_some() {
                    exports.insert([&module[..], &path[path.len() - 1..]].concat(), path);
                } else {
                    uses.push((module, path));
                }
            }
        }
    }
    let mut graph: BTreeMap<_, BTreeSet<_>> =
        modules.keys().map(|module| (module.join("/"), [].into())).collect();
    for (module, mut path) in uses {
        while !modules.contains_key(&path) && !path.is_empty() {
            path = exports.get(&path).cloned().unwrap_or_else(|| path[..path.len() - 1].to_vec());
        }
        graph.get_mut(&module.join("/")).unwrap().extend((path != *module).then(|| path.join("/")));
    }
    graph
}
