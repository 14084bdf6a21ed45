//! Finding the script that `require` names.

use std::sync::Arc;

use indexmap::IndexSet;
use mlua::{Function, Lua, Result, Table};

use super::module::Module;
use crate::files::names_in;
use crate::level::ENTRY;
use crate::report::Source;
use crate::report::words::suggestion;
use crate::script::bridge::convert::{Text, mistake};
use crate::script::host::Host;
use crate::script::startup;

/// Libraries ask for these too, though they are there already.
const STANDARD: [&str; 4] = ["math", "string", "table", "utf8"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("findScript", find_and_compile)?;
    native.add("noteCycle", |lua, host, file: String| {
        let callers: IndexSet<String> = host.frames(lua).map(|frame| frame.source.name.clone()).collect();
        if let Some(start) = callers.get_index_of(&file) {
            let circle: Vec<&str> =
                callers[..=start].iter().rev().chain([&file]).map(String::as_str).collect();
            host.declared.borrow_mut().cycles.insert(callers[0].clone(), circle.join(" requires "));
        }
        Ok(())
    })
}

/// Returns the script's full name, and its compiled text unless it has been loaded already. A part of Lua's
/// own library has neither.
fn find_and_compile(
    lua: &Lua,
    host: &Host,
    (Text(name), environment): (Text, Table),
) -> Result<(Option<String>, Option<Function>)> {
    let files = files_of(&name)?;
    if !host.is_loading.get() {
        let loaded = loaded_already(lua, host, &files);
        if loaded.is_none() && !STANDARD.contains(&name.as_str()) {
            host.require_loading("require")?;
        }
        return Ok((loaded, None));
    }
    // The table that it returns may be one that the rules use.
    host.declared.borrow_mut().claims.note_rule();
    let found = match find(lua, host, &files) {
        Some(found) => found?,
        None if STANDARD.contains(&name.as_str()) => return Ok((None, None)),
        None => {
            return mistake(
                format!("there is no script called `{name}`"),
                suggestion(&name, neighbors(lua, host)),
            );
        }
    };
    let source = host.texts.iter().find(|known| known.name == found.name).unwrap_or(&found);
    if let Some(known) = host.declared.borrow().sources.iter().find(|known| known.is_same_file(source)) {
        return Ok((Some(known.name.clone()), None));
    }
    Ok((Some(source.name.clone()), Some(startup::compile(lua, host, source, environment)?)))
}

/// As a file, and as a folder.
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

/// The calling file, those that have led to it, and the one that the engine is loading.
fn callers(lua: &Lua, host: &Host) -> Vec<Arc<Source>> {
    let mut callers: Vec<_> = host.frames(lua).map(|frame| frame.source).collect();
    callers.extend(host.declared.borrow().loading.clone());
    callers.dedup_by(|a, b| Arc::ptr_eq(a, b));
    callers
}

/// Looks beside the calling file, in `scripts/`, and beside the other callers: a library names its parts
/// from the folder that it was put in.
fn find(lua: &Lua, host: &Host, files: &[String; 2]) -> Option<Result<Arc<Source>>> {
    let (callers, shared) = (callers(lua, host), Source::new("scripts/any", None, ""));
    let (first, others) = callers.split_at(callers.len().min(1));
    let places = || first.iter().chain([&shared]).chain(others);
    let mut tries = files.iter().flat_map(|file| places().map(move |place| (place, file)));
    tries.find_map(|(place, file)| {
        let found = host.home.read_beside(place, file);
        if found.is_none() {
            host.consulted.borrow_mut().push(host.home.path_of(place).with_file_name(file));
        }
        Some(found?.map_err(Into::into))
    })
}

/// Of those that the name could mean, the one nearest to the caller.
fn loaded_already(lua: &Lua, host: &Host, files: &[String; 2]) -> Option<String> {
    let caller = host.frames(lua).next().map(|frame| frame.source.name.clone()).unwrap_or_default();
    let nearness = |name: &&String| name.chars().zip(caller.chars()).take_while(|(a, b)| a == b).count();
    let is_meant =
        |name: &&String| files.iter().any(|file| format!("/{name}").ends_with(&format!("/{file}")));
    host.declared
        .borrow()
        .sources
        .iter()
        .map(|source| &source.name)
        .filter(is_meant)
        .max_by_key(nearness)
        .cloned()
}

/// What the caller could require.
fn neighbors(lua: &Lua, host: &Host) -> Vec<String> {
    let caller = callers(lua, host).into_iter().next();
    let beside = caller.iter().flat_map(|caller| {
        let folder = host.home.path_of(caller).with_file_name("");
        let is_folder = |name: &String| folder.join(name).join(ENTRY).is_file();
        let module =
            |name: String| name.strip_suffix(".lua").map(String::from).or(is_folder(&name).then_some(name));
        names_in(&folder)
            .into_iter()
            .filter_map(module)
            .filter(|name| name != caller.stem())
            .collect::<Vec<_>>()
    });
    let library = host
        .home
        .list("scripts/lib")
        .into_iter()
        .filter_map(|file| Some(format!("lib.{}", file.strip_suffix(".lua")?)));
    beside.chain(library).collect()
}
