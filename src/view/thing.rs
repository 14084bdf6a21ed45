//! How an entity looks.

use std::collections::BTreeMap;

use super::Color;
use crate::report::words::{capitalized, listed, printable};
use crate::world::{Cell, Entity, EntityId, FieldType, KindId, World};

/// What the `look` hooks have made of entities.
pub type Looks = BTreeMap<EntityId, Thing>;

/// An entity as it looks.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub id: EntityId,
    pub kind: KindId,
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
    pub fn plain(world: &World, entity: &Entity) -> Self {
        let kind = &world.kinds[entity.kind];
        let fields = kind.spec.fields.iter().zip(&entity.fields);
        let choices = fields.filter(|(field, _)| matches!(field.holds, FieldType::Choice(_)));
        Self {
            id: entity.id,
            kind: entity.kind,
            cell: entity.cell(),
            holder: entity.holder(),
            token: kind.token(),
            badge: None,
            color: kind.spec.color.as_deref().and_then(Color::named).unwrap_or_default(),
            emoji: kind.spec.emoji.clone(),
            name: capitalized(&kind.name),
            note: printable(&listed(choices.map(|(_, value)| world.state().export(value).to_string()))),
            sprite: Some(kind.name.clone()),
            is_mirrored: false,
            is_scenery: kind.spec.scenery == Some(true),
            layer: kind.layer(),
        }
    }
}
