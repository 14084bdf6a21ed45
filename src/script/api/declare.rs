//! What a script's top level declares: kinds, hooks, commands, conditions, sprites and other scripts.

use std::collections::BTreeMap;

use mlua::{FromLua, Function, Lua, Result, Table, Value};

use super::Module;
use super::fields::PROPERTIES;
use crate::files;
use crate::report::words::{listed, suggestion};
use crate::report::{Problems, Spot};
use crate::script::convert::{Text, Whole, allow_options, texts, wanted};
use crate::script::declarations::{Command, Condition, Handler, Sprite};
use crate::script::handles::Proxy;
use crate::script::host::Host;
use crate::script::sandbox;
use crate::script::scene::{Color, token_of};
use crate::world::{Blocks, Data, Field, FieldType, KindSpec, Mistake};

const MOST_DECLARATIONS: usize = 5_000;
/// Save, exit and help must work under every mod.
const RESERVED_KEYS: [&str; 3] = ["v", "x", "?"];

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("kind", |lua, host, (Text(name), spec): (Text, Table)| {
        host.require_loading("kind")?;
        require_name(&name, "")?;
        let (parent, spec) = (spec.raw_get::<Option<Text>>("is")?, kind_spec(lua, host, &spec, &["is"])?);
        let mut world = host.world.borrow_mut();
        let parent = parent.map(|Text(parent)| world.kinds.named(&parent)).transpose()?;
        Ok(std::rc::Rc::make_mut(&mut world.kinds).declare(&name, parent, spec)?)
    })?;
    native.add("extend", |lua, host, (Text(name), spec): (Text, Table)| {
        host.require_loading("extend")?;
        let spec = kind_spec(lua, host, &spec, &[])?;
        let mut world = host.world.borrow_mut();
        let kind = world.kinds.named(&name)?;
        std::rc::Rc::make_mut(&mut world.kinds).extend(kind, &spec);
        Ok(())
    })?;
    native.add("oneOf", |lua, _, choices: mlua::Variadic<Text>| {
        let choices: Vec<String> = choices.into_iter().map(|Text(choice)| choice).collect();
        Proxy::Choices.make(lua, None, choices, None)
    })?;
    native.add("link", |lua, _, ()| Proxy::Link.make(lua, None, true, None))?;
    native.add("declareHook", declare_hook)?;
    native.add("acceptHandler", accept_handler)?;
    native.add("arity", |_, host, Text(name)| Ok(host.declared.borrow().arity(&name)?))?;
    native.add("command", declare_command)?;
    native.add("condition", |_, host, (Text(name), spec): (Text, Table)| {
        host.require_loading("condition")?;
        require_name(&name, "")?;
        allow_options(&spec, &["help"])?;
        let help = optional_text(&spec, "help")?;
        host.declared.borrow_mut().conditions.push(Condition { name, help, is_offered: true });
        Ok(())
    })?;
    native.add("sprite", declare_sprite)?;
    native.add("findScript", find_script)
}

fn require_name(name: &str, signs: &str) -> Result<()> {
    let is_name = name.starts_with(char::is_alphabetic)
        && name.len() <= 60
        && name.chars().all(|c| c.is_alphanumeric() || c == '_' || signs.contains(c));
    let fix = "use letters and digits, and start with a letter";
    if is_name { Ok(()) } else { Err(Mistake::new(format!("\"{name:.60}\" cannot be a name"), fix).into()) }
}

fn optional_text(spec: &Table, key: &str) -> Result<String> {
    let text = spec.raw_get::<Option<Text>>(key)?.map(|Text(text)| text).unwrap_or_default();
    Ok(crate::report::words::printable(&crate::report::words::shortened(&text, 500)))
}

fn kind_spec(lua: &Lua, host: &Host, spec: &Table, more: &[&str]) -> Result<KindSpec> {
    allow_options(
        spec,
        &[more, &["fields", "blocks", "moves", "layer", "token", "color", "emoji", "scenery"]].concat(),
    )?;
    let mut written = BTreeMap::new();
    if let Some(fields) = spec.raw_get::<Option<Table>>("fields")? {
        fields.for_each(|Text(name), default: Value| {
            let _: () = drop(written.insert(name, default));
            Ok(())
        })?;
    }
    let blocks = match spec.raw_get("blocks")? {
        Value::Nil => None,
        Value::Boolean(true) => Some(Blocks::Everything),
        Value::Boolean(false) => Some(Blocks::Only(Vec::new())),
        kinds => Some(Blocks::Only(texts(kinds, lua)?)),
    };
    let color = spec.raw_get::<Option<Color>>("color")?;
    Ok(KindSpec {
        fields: written
            .into_iter()
            .map(|(name, default)| field(host, name, &default))
            .collect::<Result<_>>()?,
        blocks,
        moves: spec.raw_get("moves")?,
        layer: spec.raw_get::<Option<Whole>>("layer")?.map(|Whole(layer)| layer),
        token: spec.raw_get::<Option<Value>>("token")?.map(|token| token_of(&token)).transpose()?,
        color: color.map(|color| color.name().into()),
        emoji: Some(optional_text(spec, "emoji")?).filter(|emoji| !emoji.is_empty()),
        scenery: spec.raw_get("scenery")?,
    })
}

/// A field takes its type from its default.
fn field(host: &Host, name: String, default: &Value) -> Result<Field> {
    require_name(&name, "")?;
    if PROPERTIES.contains(&name.as_str()) || (name == "skip" && !default.is_integer()) {
        return Err(Mistake::new(format!("every entity already has `{name}`"), "choose another name").into());
    }
    if let Some(choices) = default.as_table().and_then(|table| Proxy::Choices.identity::<Vec<String>>(table))
    {
        let first = choices.first().ok_or_else(|| Mistake::new("`oneOf` needs at least one choice", ""))?;
        return Ok(Field { name, default: Data::Text(first.clone()), holds: FieldType::Choice(choices) });
    }
    let is_link = default.as_table().is_some_and(|table| Proxy::Link.identity::<bool>(table).is_some());
    let default = if is_link { Data::Nil } else { host.to_data(default)? };
    let holds = match default {
        Data::Bool(_) => FieldType::Bool,
        Data::Int(_) => FieldType::Int,
        Data::Float(_) => FieldType::Number,
        Data::Text(_) => FieldType::Text,
        Data::Nil | Data::Entity(_) => FieldType::Entity,
        Data::Table(_) => FieldType::Table,
    };
    Ok(Field { name, holds, default })
}

/// `shape` is the number of parameters, or a function that has them.
fn declare_hook(_: &Lua, host: &std::rc::Rc<Host>, (Text(name), shape): (Text, Value)) -> Result<usize> {
    host.require_loading("newHook")?;
    require_name(&name, ".")?;
    let arity = match &shape {
        Value::Function(handler) => handler.info().num_params.into(),
        Value::Integer(count) => *count as usize,
        other => return Err(wanted("a function", other).into()),
    };
    if host.declared.borrow_mut().hooks.insert(name.clone(), arity).is_some() {
        let fix = format!("to change it, write hook(\"{name}\", ...)");
        return Err(Mistake::new(format!("there is already a hook called `{name}`"), fix).into());
    }
    Ok(arity)
}

/// Checks a handler against its hook, and answers whether it takes `previous`.
fn accept_handler(_: &Lua, host: &std::rc::Rc<Host>, (Text(hook), handler): (Text, Value)) -> Result<bool> {
    host.require_loading("hook")?;
    let mut declared = host.declared.borrow_mut();
    let arity = declared.arity(&hook)?;
    let handler: &Function = handler.as_function().ok_or_else(|| wanted("a function", &handler))?;
    let info = handler.info();
    let count = usize::from(info.num_params);
    if count > arity + 1 {
        let message = format!(
            "`{hook}` has {}, and then `previous`",
            crate::report::words::counted(arity, "parameter")
        );
        return Err(Mistake::new(message, "remove the extra parameters").into());
    }
    if declared.handlers.len() == MOST_DECLARATIONS {
        return Err(Mistake::new(format!("a game may set at most {MOST_DECLARATIONS} handlers"), "").into());
    }
    let source = info.source.as_deref().and_then(|chunk| declared.source_of(chunk));
    let first = source.zip(info.line_defined).map(|(source, line)| Spot::whole_line(source, line));
    let signature =
        first.as_ref().and_then(|spot| spot.excerpt().0.split_once("function")?.1.split(['(', ')']).nth(1));
    if signature
        .and_then(|names| names.split(',').position(|name| name.trim() == "previous"))
        .is_some_and(|place| place < arity && place + 1 == count)
    {
        let message = format!(
            "`{hook}` has {}, and `previous` comes after them",
            crate::report::words::counted(arity, "parameter")
        );
        return Err(Mistake::new(
            message,
            format!("name each one first, as in function({}previous)", "_, ".repeat(arity)),
        )
        .into());
    }
    let lines = first.zip(info.last_line_defined);
    declared.handlers.push(Handler { hook, address: handler.to_pointer() as usize, lines });
    Ok(count > arity || info.is_vararg)
}

fn declare_command(lua: &Lua, host: &std::rc::Rc<Host>, (Text(name), spec): (Text, Table)) -> Result<()> {
    host.require_loading("command")?;
    require_name(&name, "")?;
    allow_options(&spec, &["key", "words", "help", "icon", "free"])?;
    let lowered = |key| {
        Ok::<_, mlua::Error>(texts(spec.raw_get(key)?, lua)?.iter().map(|t| t.to_lowercase()).collect())
    };
    let (keys, words): (Vec<String>, _) = (lowered("key")?, lowered("words")?);
    let mut declared = host.declared.borrow_mut();
    if declared.commands.iter().any(|known| known.name.eq_ignore_ascii_case(&name)) {
        let fix = format!("to change it, write hook(\"command.{name}\", ...)");
        return Err(Mistake::new(format!("there is already a command called `{name}`"), fix).into());
    }
    for key in &keys {
        let is_key = key.parse::<char>().is_ok_and(|c| !c.is_control() && !c.is_whitespace() && c != ',');
        if !is_key && !Command::SPECIAL_KEYS.contains(&key.as_str()) {
            let fix = format!("use one character, or one of: {}", listed(Command::SPECIAL_KEYS));
            return Err(Mistake::new(format!("\"{key}\" is not a key"), fix).into());
        }
        let owner =
            declared.commands.iter().find(|known| known.keys.contains(key)).map(|known| known.name.as_str());
        if let Some(owner) = owner.or(RESERVED_KEYS.contains(&key.as_str()).then_some("the engine")) {
            return Err(
                Mistake::new(format!("the key \"{key}\" is taken by {owner}"), "choose another key").into()
            );
        }
    }
    let (help, icon, is_free) =
        (optional_text(&spec, "help")?, optional_text(&spec, "icon")?, spec.raw_get("free")?);
    declared.commands.push(Command { name, keys, words, help, icon, is_free, is_offered: true });
    Ok(())
}

fn declare_sprite(
    lua: &Lua,
    host: &std::rc::Rc<Host>,
    (Text(name), sizes): (Text, mlua::Variadic<Table>),
) -> Result<()> {
    const POSES: [&str; 4] = ["stand", "walk", "jump", "fall"];
    host.require_loading("sprite")?;
    require_name(&name, "")?;
    // Each row is written between bars, so that its spaces can be seen.
    let frame = |art: String| -> Vec<String> {
        let rows = art.lines().map(str::trim).filter(|row| !row.is_empty()).take(32);
        let bare = rows.map(|row| row.strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row));
        bare.map(|row| crate::report::words::printable(row).chars().take(64).collect()).collect()
    };
    let mut sprites = Vec::new();
    for poses in sizes.iter().take(4) {
        allow_options(poses, &POSES)?;
        let mut sprite = Sprite::default();
        for pose in POSES {
            let frames: Vec<_> = texts(poses.raw_get(pose)?, lua)?.into_iter().take(16).map(frame).collect();
            sprite.poses.extend((!frames.is_empty()).then(|| (pose.to_owned(), frames)));
        }
        if !sprite.poses.contains_key("stand") {
            return Err(Mistake::new("a sprite needs a `stand` pose", "").into());
        }
        sprites.push(sprite);
    }
    host.declared.borrow_mut().sprites.insert(name, sprites);
    Ok(())
}

/// Finds what `require` names, beside the calling file and then in `scripts/`. Gives its full name, and its
/// compiled text unless it has been loaded already.
fn find_script(
    lua: &Lua,
    host: &std::rc::Rc<Host>,
    (name, environment): (Value, Table),
) -> Result<(String, Option<Function>)> {
    host.require_loading("require")?;
    let Text(name) = Text::from_lua(name, lua)?;
    let parts: Vec<&str> = name.split(['.', '/']).collect();
    if !parts
        .iter()
        .all(|part| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)))
    {
        let fix = "name a script beside this one or in scripts/, as in require(\"lib.rules\")";
        return Err(Mistake::new(format!("\"{name:.60}\" is not the name of a script"), fix).into());
    }
    let file = format!("{}.lua", parts.join("/"));
    let caller = host.frames(lua).next().map(|frame| frame.source);
    let beside = caller.map(|caller| {
        let shown =
            std::path::Path::new(&caller.name).with_file_name(&file).to_string_lossy().replace('\\', "/");
        (shown, caller.path.as_ref().map(|path| path.with_file_name(&file)))
    });
    let source = match beside {
        Some((shown, Some(path))) if path.is_file() => files::read(&path, &shown),
        Some((shown, _)) if shown.starts_with("scripts/") && host.home.has(&shown) => host.home.read(&shown),
        _ if host.home.has(&format!("scripts/{file}")) => host.home.read(&format!("scripts/{file}")),
        _ => {
            let shared = host.home.list("scripts/lib");
            let known = shared.iter().map(|file| format!("lib.{}", file.trim_end_matches(".lua")));
            return Err(Mistake::new(
                format!("there is no script called `{name}`"),
                suggestion(&name, known),
            )
            .into());
        }
    };
    let source = source.map_err(|problem| mlua::Error::external(Problems::from(problem)))?;
    let source = host.texts.iter().find(|known| known.name == source.name).unwrap_or(&source);
    let is_loaded = host.declared.borrow().sources.iter().any(|known| known.name == source.name);
    let chunk = (!is_loaded).then(|| sandbox::compile(lua, host, source, environment)).transpose()?;
    Ok((source.name.clone(), chunk))
}
