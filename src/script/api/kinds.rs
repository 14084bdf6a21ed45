//! Declaring kinds and their fields.

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{Lua, Result, Table, Value, Variadic};

use super::fields::PROPERTIES;
use super::module::Module;
use crate::script::bridge::Proxy;
use crate::script::bridge::convert::{
    Name, Text, Token, Whole, allow_options, label, mistake, texts, wanted,
};
use crate::script::claims::Claim;
use crate::script::engine::Engine;
use crate::world::{Blocks, Data, Field, FieldType, KindSpec};

#[rustfmt::skip]
const OPTIONS: [&str; 12] =
    ["fields", "help", "blocks", "moves", "opaque", "cost", "layer", "token", "color", "background", "emoji", "scenery"];
const MAX_COST: i64 = 1_000;

pub fn install(native: &Module<'_>) -> Result<()> {
    native.add("kind", declare)?;
    native.add("extend", extend)?;
    native.add("oneOf", |lua, _, choices: Variadic<Text>| {
        let choices: Vec<String> = choices.into_iter().map(|Text(choice)| choice).collect();
        Proxy::Choices.make(lua, None, choices, None)
    })?;
    native.add("link", |lua, _, ()| Proxy::Link.make(lua, None, true, None))
}

fn declare(lua: &Lua, engine: &Engine, (Name(name), options): (Name, Table)) -> Result<()> {
    engine.require_loading("kind")?;
    allow_options(&options, &[&["is"], &OPTIONS[..]].concat())?;
    let parent = options.raw_get::<Option<Text>>("is")?;
    let spec = read_spec(lua, engine, &name, &options)?;
    let kinds = &mut engine.world.borrow_mut().kinds;
    let parent = parent.map(|Text(parent)| kinds.named(&parent)).transpose()?;
    Rc::make_mut(kinds).declare(&name, parent, spec)?;
    Ok(())
}

fn extend(lua: &Lua, engine: &Engine, (Text(name), options): (Text, Table)) -> Result<()> {
    engine.require_loading("extend")?;
    allow_options(&options, &OPTIONS)?;
    let spec = read_spec(lua, engine, &name, &options)?;
    let kinds = &mut engine.world.borrow_mut().kinds;
    let kind = kinds.named(&name)?;
    Rc::make_mut(kinds).extend(kind, &spec);
    // Drop the kind's coloured sprite, which would hide the new token or colour.
    if spec.token.is_some() || spec.color.is_some() {
        engine
            .declared
            .borrow_mut()
            .sprites
            .retain(|known, sizes| *known != name || sizes.iter().all(|size| size.colors.is_none()));
    }
    Ok(())
}

fn read_spec(lua: &Lua, engine: &Engine, kind: &str, options: &Table) -> Result<KindSpec> {
    engine.declared.borrow_mut().claims.note_rule();
    let blocks = match options.raw_get("blocks")? {
        Value::Nil => None,
        Value::Boolean(true) => Some(Blocks::Everything),
        Value::Boolean(false) => Some(Blocks::Only(Vec::new())),
        kinds => Some(Blocks::Only(texts(kinds, lua)?)),
    };
    let cost = options.raw_get::<Option<Whole>>("cost")?.map(|Whole(cost)| cost);
    if cost.is_some_and(|cost| !(1..=MAX_COST).contains(&cost)) {
        return mistake(
            format!("`cost` must be from 1 to {MAX_COST}"),
            "for what cannot be entered at all, use `blocks`",
        );
    }
    let fields = read_fields(engine, options)?;
    for field in &fields {
        engine.declared.borrow_mut().claims.add(Claim::Field(kind.into(), field.name.clone()), true);
    }
    Ok(KindSpec {
        help: read_help(options, &fields)?,
        fields,
        cost: cost.map(|cost| cost as u32),
        opaque: options.raw_get("opaque")?,
        background: options.raw_get("background")?,
        blocks,
        moves: options.raw_get("moves")?,
        layer: options.raw_get::<Option<Whole>>("layer")?.map(|Whole(layer)| layer),
        token: options.raw_get::<Option<Token>>("token")?.map(|Token(token)| token),
        color: options.raw_get("color")?,
        emoji: label(options.raw_get("emoji")?).filter(|emoji| !emoji.is_empty()),
        scenery: options.raw_get("scenery")?,
    })
}

/// Returns the fields sorted by name, since Lua's iteration order differs from process to process.
fn read_fields(engine: &Engine, options: &Table) -> Result<Vec<Field>> {
    let Some(fields) = options.raw_get::<Option<Table>>("fields")? else { return Ok(Vec::new()) };
    let mut defaults = BTreeMap::new();
    for pair in fields.pairs::<Name, Value>() {
        let (Name(name), default) = pair?;
        defaults.insert(name, default);
    }
    defaults.into_iter().map(|(name, default)| read_field(engine, name, &default)).collect()
}

/// A field takes its type from its default.
fn read_field(engine: &Engine, name: String, default: &Value) -> Result<Field> {
    if PROPERTIES.contains(&name.as_str()) || (name == "skip" && !default.is_integer()) {
        return mistake(format!("every entity already has `{name}`"), "choose another name");
    }
    if let Some(choices) = Proxy::Choices.identity_of::<Vec<String>>(default) {
        let Some(first) = choices.first() else { return mistake("`oneOf` needs at least one choice", "") };
        let holds = FieldType::Choice(choices.iter().map(|choice| choice.as_str().into()).collect());
        return Ok(Field { name, default: Data::Text(first.clone()), holds });
    }
    let is_link = Proxy::Link.identity_of::<bool>(default).is_some();
    let default = if is_link { Data::Nil } else { engine.to_saved(default)? };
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

/// With `help`, the fields of the same call that it does not mention are hidden from level authors.
fn read_help(options: &Table, fields: &[Field]) -> Result<BTreeMap<String, Option<String>>> {
    let Some(lines) = options.raw_get::<Option<Table>>("help")? else { return Ok(BTreeMap::new()) };
    let mut help: BTreeMap<_, _> = fields.iter().map(|field| (field.name.clone(), None)).collect();
    lines.for_each(|Name(field): Name, line: Value| {
        let line = match line {
            Value::Boolean(false) => None,
            Value::String(text) => label(Some(Text(text.to_string_lossy()))),
            other => return Err(wanted("a line of help, or false", &other).into()),
        };
        help.insert(field, line);
        Ok(())
    })?;
    Ok(help)
}
