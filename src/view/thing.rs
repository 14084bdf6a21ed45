//! How an entity looks.

use std::collections::BTreeMap;

use super::Color;
use crate::report::words::{capitalized, listed, printable};
use crate::world::{Blocks, Cell, Direction, Entity, EntityId, FieldType, KindId, World};

/// The appearance of entities as set by their `look` hooks.
pub type Looks = BTreeMap<EntityId, Thing>;

/// The appearance of an entity.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub id: EntityId,
    pub kind: KindId,
    /// `None` while another entity holds it.
    pub cell: Option<Cell>,
    pub holder: Option<EntityId>,
    pub token: char,
    /// A second character beside the token, so that a state is never shown by colour alone.
    pub badge: Option<char>,
    pub color: Color,
    pub emoji: Option<String>,
    pub name: String,
    /// A few words on its state.
    pub note: String,
    pub sprite: Option<String>,
    /// What is written in the corner of its picture.
    pub label: Option<String>,
    /// If `None`, the entity faces the direction of its last move.
    pub facing: Option<Direction>,
    pub background: Option<Color>,
    pub is_mirrored: bool,
    pub is_hidden: bool,
    /// Whether it is of a kind that moves.
    pub is_actor: bool,
    /// Whether it keeps everything out of its cell.
    pub is_solid: bool,
    pub is_scenery: bool,
    pub layer: i64,
}

impl Thing {
    /// An entity's default appearance, before any `look` hook runs.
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
            color: kind.spec.color.unwrap_or_default(),
            emoji: kind.spec.emoji.clone(),
            name: capitalized(&kind.name),
            note: printable(&listed(choices.map(|(_, value)| world.state().export(value).to_string()))),
            sprite: Some(kind.name.clone()),
            label: None,
            facing: None,
            background: kind.spec.background,
            is_mirrored: false,
            is_hidden: false,
            is_actor: kind.spec.moves == Some(true),
            is_solid: matches!(kind.spec.blocks, Some(Blocks::Everything)),
            is_scenery: kind.spec.scenery == Some(true),
            layer: kind.layer(),
        }
    }
}
