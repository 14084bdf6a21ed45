//! Finding the script that `require` names.

use std::sync::Arc;

use mlua::{Function, Lua, Result, Table};

use super::module::Module;
use crate::report::Source;
use crate::report::words::suggestion;
use crate::script::bridge::convert::{Text, mistake};
use crate::script::host::Host;
use crate::script::startup;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("findScript", find_and_compile)
}

/// Returns the script's full name, and its compiled text unless it has been loaded already.
fn find_and_compile(
    lua: &Lua,
    host: &Host,
    (Text(name), environment): (Text, Table),
) -> Result<(String, Option<Function>)> {
    host.require_loading("require")?;
    let found = find(lua, host, &name)?;
    let source = host.texts.iter().find(|known| known.name == found.name).unwrap_or(&found);
    if host.declared.borrow().sources.iter().any(|known| known.name == source.name) {
        return Ok((source.name.clone(), None));
    }
    Ok((source.name.clone(), Some(startup::compile(lua, host, source, environment)?)))
}

/// Looks beside the calling file, and then in `scripts/`.
fn find(lua: &Lua, host: &Host, name: &str) -> Result<Arc<Source>> {
    let parts: Vec<&str> = name.split(['.', '/']).collect();
    let is_plain =
        |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    if !parts.iter().all(is_plain) {
        let fix = "name a script beside this one or in scripts/, as in require(\"lib.rules\")";
        return mistake(format!("\"{name:.60}\" is not the name of a script"), fix);
    }
    let file = format!("{}.lua", parts.join("/"));
    let caller = host.frames(lua).next();
    if let Some(source) = caller.as_ref().and_then(|caller| host.home.read_beside(&caller.source, &file)) {
        return Ok(source?);
    }
    host.missing
        .borrow_mut()
        .extend(caller.map(|caller| host.home.path_of(&caller.source).with_file_name(&file)));
    let shared = format!("scripts/{file}");
    if host.home.has(&shared) {
        return Ok(host.home.read(&shared)?);
    }
    host.missing.borrow_mut().push(host.home.path(&shared));
    let library = host.home.list("scripts/lib");
    let known = library.iter().map(|file| format!("lib.{}", file.trim_end_matches(".lua")));
    mistake(format!("there is no script called `{name}`"), suggestion(name, known))
}
