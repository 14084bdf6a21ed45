//! How an entity looks: what its kind says, and what its `look` hook makes of that.

use mlua::{FromLua, Lua, Result, Table, Value};
use unicode_width::UnicodeWidthChar;

use super::Color;
use super::convert::{described, key_name, label, mistake, options};
use crate::report::words::{capitalized, listed, printable};
use crate::world::{Cell, Entity, EntityId, FieldType, World};

/// An argument that must be one visible character. A digit may be given as a number.
pub struct Token(pub char);

impl FromLua for Token {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        match key_name(&value).parse::<char>() {
            Ok(token) if token.width().is_some_and(|width| width > 0) => Ok(Self(token)),
            _ => mistake(format!("{} cannot be a token", described(&value)), "use one character"),
        }
    }
}

/// An entity as it looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub id: EntityId,
    /// `None` while it is held.
    pub cell: Option<Cell>,
    pub holder: Option<EntityId>,
    pub token: char,
    /// A second character beside the token, so that a state is never told by colour alone.
    pub badge: Option<char>,
    pub color: Color,
    pub emoji: Option<String>,
    pub name: String,
    /// A few words on its state.
    pub note: String,
    pub sprite: Option<String>,
    pub is_mirrored: bool,
    pub is_scenery: bool,
    pub layer: i64,
}

impl Thing {
    /// How an entity looks before any `look` hook has had its say.
    pub(super) fn plain(world: &World, entity: &Entity) -> Self {
        let kind = &world.kinds[entity.kind];
        let fields = kind.spec.fields.iter().zip(&entity.fields);
        let choices = fields.filter(|(field, _)| matches!(field.holds, FieldType::Choice(_)));
        Self {
            id: entity.id,
            cell: entity.cell(),
            holder: entity.holder(),
            token: kind.spec.token.or(kind.name.chars().next()).unwrap_or('?'),
            badge: None,
            color: kind.spec.color.as_deref().and_then(Color::named).unwrap_or_default(),
            emoji: kind.spec.emoji.clone(),
            name: capitalized(&kind.name),
            note: printable(&listed(choices.map(|(_, value)| world.state().export(value).to_string()))),
            sprite: Some(kind.name.clone()),
            is_mirrored: false,
            is_scenery: kind.spec.scenery == Some(true),
            layer: kind.spec.layer.unwrap_or(i64::from(kind.spec.moves == Some(true))),
        }
    }

    /// Takes on what a `look` hook has made of its table.
    pub(super) fn take_look(&mut self, lua: &Lua, look: &Table) -> Result<()> {
        let [token, badge, color, emoji, name, note, sprite, mirrored] =
            options(look, ["token", "badge", "color", "emoji", "name", "note", "sprite", "mirrored"])?;
        Token(self.token) = lua.unpack(token)?;
        self.badge = lua.unpack::<Option<Token>>(badge)?.map(|Token(badge)| badge);
        self.color = lua.unpack::<Option<Color>>(color)?.unwrap_or_default();
        self.emoji = label(lua.unpack(emoji)?);
        self.name = label(lua.unpack(name)?).unwrap_or_default();
        self.note = label(lua.unpack(note)?).unwrap_or_default();
        self.sprite = label(lua.unpack(sprite)?);
        self.is_mirrored = lua.unpack(mirrored)?;
        Ok(())
    }
}
