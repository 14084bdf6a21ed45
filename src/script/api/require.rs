//! Finding the script that `require` names.

use std::path::Path;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use mlua::{Function, Lua, Result, Table};

use super::module::Module;
use crate::files::names_in;
use crate::level::ENTRY;
use crate::report::Source;
use crate::report::words::suggestion;
use crate::script::bridge::convert::{Text, allow_options, mistake};
use crate::script::engine::Engine;
use crate::script::rulebook::as_loaded;
use crate::script::startup;

/// Standard Lua modules. They are globals already, but third-party libraries `require` them anyway.
const STANDARD: [&str; 4] = ["math", "string", "table", "utf8"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("findScript", find_and_compile)?;
    native.add("isLibrary", |_, _, options: Table| {
        allow_options(&options, &["library"])?;
        options.raw_get::<bool>("library")
    })?;
    native.add("noteCycle", |lua, engine, file: String| {
        let callers: IndexSet<String> = engine.frames(lua).map(|frame| frame.source.name.clone()).collect();
        if let Some(start) = callers.get_index_of(&file) {
            let circle: Vec<&str> =
                callers[..=start].iter().rev().chain([&file]).map(String::as_str).collect();
            engine.declared.borrow_mut().cycles.insert(callers[0].clone(), circle.join(" requires "));
        }
        Ok(())
    })
}

/// Returns the script's full name, and its compiled chunk unless it is already loaded. Both are `None` for a standard
/// Lua module.
fn find_and_compile(
    lua: &Lua,
    engine: &Engine,
    (Text(name), environment, is_library): (Text, Table, bool),
) -> Result<(Option<String>, Option<Function>)> {
    let files = files_of(&name)?;
    if !engine.is_loading.get() {
        let loaded = loaded_already(lua, engine, &files);
        if loaded.is_none() && !STANDARD.contains(&name.as_str()) {
            engine.require_loading("require")?;
        }
        return Ok((loaded, None));
    }
    // Assume that the mod changes play: it could modify a table that the required module shares with the rules.
    engine.declared.borrow_mut().claims.note_rule();
    let found = match find(lua, engine, &name, &files) {
        Some(found) => found?,
        None if STANDARD.contains(&name.as_str()) => return Ok((None, None)),
        None => {
            return mistake(
                format!("there is no script called `{name}`"),
                suggestion(&name, neighbors(lua, engine)),
            );
        }
    };
    let source = &as_loaded(&found, &engine.texts);
    if let Some(known) = engine.declared.borrow().sources.iter().find(|known| known.is_same_file(source)) {
        return Ok((Some(known.name.clone()), None));
    }
    if !is_library {
        engine.declared.borrow_mut().strict_modules.insert(source.name.clone(), name);
    }
    Ok((Some(source.name.clone()), Some(startup::compile(lua, engine, source, environment)?)))
}

/// The two files that a name can mean: `NAME.lua` and `NAME/init.lua`.
fn files_of(name: &str) -> Result<[String; 2]> {
    let parts: Vec<&str> = name.split(['.', '/']).collect();
    let is_plain =
        |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    if !parts.iter().all(is_plain) {
        let fix = "name a script beside this one or in scripts/, as in require(\"lib.rules\")";
        return mistake(format!("\"{name:.60}\" is not the name of a script"), fix);
    }
    Ok([format!("{}.lua", parts.join("/")), format!("{}/{ENTRY}", parts.join("/"))])
}

/// The files on the call stack, innermost first, and then the file that the engine is loading.
fn callers(lua: &Lua, engine: &Engine) -> Vec<Arc<Source>> {
    let mut callers: Vec<_> = engine.frames(lua).map(|frame| frame.source).collect();
    callers.extend(engine.declared.borrow().loading.clone());
    callers.dedup_by(|a, b| Arc::ptr_eq(a, b));
    callers
}

/// The search path of a module, as pairs of a relative file name and a script in whose folder to look. The order is the
/// calling file, `scripts/`, and then the outer callers, since a library names its own modules relative to the folder
/// that it was installed in.
fn places<'a>(lua: &Lua, engine: &Engine, files: &'a [String; 2]) -> Vec<(&'a String, Arc<Source>)> {
    let mut neighbors = callers(lua, engine);
    neighbors.insert(neighbors.len().min(1), Source::new("scripts/any", None, ""));
    files.iter().cartesian_product(neighbors).collect()
}

/// Looks beside the calling file, then in the mods that the loading one needs, and then everywhere else.
fn find(lua: &Lua, engine: &Engine, name: &str, files: &[String; 2]) -> Option<Result<Arc<Source>>> {
    let (places, caller) = (places(lua, engine, files), callers(lua, engine).into_iter().next());
    let read = |(file, neighbor): &(&String, Arc<Source>)| {
        let found = engine.home.read_beside(neighbor, file);
        if found.is_none() {
            engine.consulted.borrow_mut().push(engine.home.path_of(neighbor).with_file_name(file));
        }
        Some(found?.map_err(Into::into))
    };
    let Some(needed) = in_needs(engine, &name.replace('.', "/")) else { return places.iter().find_map(read) };
    let mut beside =
        places.iter().filter(|(_, neighbor)| caller.as_ref().is_some_and(|own| Arc::ptr_eq(own, neighbor)));
    beside.find_map(read).or(Some(needed))
}

/// With `needs: [kennel]`, `kennel` is that mod and `kennel/bowl` is a module of it.
fn in_needs(engine: &Engine, name: &str) -> Option<Result<Arc<Source>>> {
    engine.declared.borrow().claims.latest()?.needs.iter().find_map(|(needed, source)| {
        let rest = name.strip_prefix(needed.as_str())?;
        let Some(module) = rest.strip_prefix('/') else { return rest.is_empty().then(|| Ok(source.clone())) };
        Some(
            files_of(module)
                .ok()?
                .iter()
                .find_map(|file| engine.home.read_beside(source, file))?
                .map_err(Into::into),
        )
    })
}

/// Resolves a `require` during play to the name of a script that is already loaded.
fn loaded_already(lua: &Lua, engine: &Engine, files: &[String; 2]) -> Option<String> {
    let (places, declared) = (places(lua, engine, files), engine.declared.borrow());
    let loaded = || declared.sources.iter();
    let loaded_at = |(file, neighbor): &(&String, Arc<Source>)| {
        let path = engine.home.path_of(neighbor).with_file_name(file);
        loaded().find(|source| engine.home.path_of(source) == path)
    };
    let on_disk = || places.iter().find_map(|(file, neighbor)| engine.home.read_beside(neighbor, file)?.ok());
    let meant = places.iter().find_map(loaded_at).or_else(|| match on_disk() {
        Some(found) => loaded().find(|source| source.is_same_file(&found)),
        // During loading, the module may have been found beside a caller that is not on the stack during play. Pick the
        // loaded script of that name whose path shares the longest prefix with the caller's.
        None => {
            let caller = places[0].1.name.chars();
            let nearness = |name: &str| name.chars().zip(caller.clone()).take_while(|(a, b)| a == b).count();
            let fits = |name: &str| files.iter().any(|file| Path::new(name).ends_with(file));
            loaded().filter(|source| fits(&source.name)).max_by_key(|source| nearness(&source.name))
        }
    });
    meant.map(|source| source.name.clone())
}

/// The modules that the caller could require, for "did you mean".
fn neighbors(lua: &Lua, engine: &Engine) -> Vec<String> {
    let caller = callers(lua, engine).into_iter().next();
    let beside = caller.iter().flat_map(|caller| {
        let folder = engine.home.path_of(caller).with_file_name("");
        let is_folder = |name: &String| folder.join(name).join(ENTRY).is_file();
        let module =
            |name: String| name.strip_suffix(".lua").map(String::from).or(is_folder(&name).then_some(name));
        names_in(&folder)
            .into_iter()
            .filter_map(module)
            .filter(|name| name != caller.stem())
            .collect::<Vec<_>>()
    });
    let library = engine
        .home
        .list("scripts/lib")
        .into_iter()
        .filter_map(|file| Some(format!("lib.{}", file.strip_suffix(".lua")?)));
    beside.chain(library).collect()
}
