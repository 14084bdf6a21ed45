//! Kinds of entity: single inheritance and typed fields. Scripts declare the kinds; this module enforces the types.

use std::collections::BTreeMap;
use std::ops::Index;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Color, Data, Mistake, whole_number};
use crate::report::words::{listed, suggestion};

pub type KindId = usize;

const MAX_KINDS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KindSet([u64; MAX_KINDS / 64]);

impl KindSet {
    pub const ALL: Self = Self([u64::MAX; MAX_KINDS / 64]);

    pub fn contains(self, kind: KindId) -> bool {
        self.0[kind / 64] >> (kind % 64) & 1 == 1
    }

    pub fn with(mut self, kind: KindId) -> Self {
        self.0[kind / 64] |= 1 << (kind % 64);
        self
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldType {
    Bool,
    Int,
    Number,
    Text,
    Choice(Vec<Rc<str>>),
    Entity,
    Table,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub holds: FieldType,
    pub default: Data,
}

impl Field {
    /// The allowed values of a field declared with `oneOf`; empty for any other field.
    pub fn choices(&self) -> &[Rc<str>] {
        if let FieldType::Choice(choices) = &self.holds { choices } else { &[] }
    }

    /// Type-checks a value for this field. A float with no fraction is converted for an integer field.
    pub fn admit(&self, value: Data) -> Result<Data, Mistake> {
        match (&self.holds, value) {
            (FieldType::Int, Data::Float(number)) if whole_number(number).is_some() => {
                Ok(Data::Int(number as i64))
            }
            (FieldType::Choice(choices), Data::Text(text))
                if choices.iter().any(|choice| **choice == text) =>
            {
                Ok(Data::Text(text))
            }
            (FieldType::Bool, value @ Data::Bool(_))
            | (FieldType::Int | FieldType::Number, value @ Data::Int(_))
            | (FieldType::Number, value @ Data::Float(_))
            | (FieldType::Text, value @ Data::Text(_))
            | (FieldType::Entity, value @ (Data::Entity(_) | Data::Nil))
            | (FieldType::Table, value @ Data::Table(_)) => Ok(value),
            (_, value) => {
                Err(Mistake::new(format!("`{}` cannot be {}", self.name, value.quoted()), self.advice()))
            }
        }
    }

    fn advice(&self) -> String {
        match &self.holds {
            FieldType::Bool => "use true or false".into(),
            FieldType::Int => "use a whole number; a field that is declared as 1.0 takes fractions".into(),
            FieldType::Number => "use a number".into(),
            FieldType::Text => "use text in quotes".into(),
            FieldType::Choice(choices) => format!("use one of: {}", listed(choices)),
            FieldType::Entity => "use an entity, or nil".into(),
            FieldType::Table => "use a table, such as {}".into(),
        }
    }
}

/// Which kinds may not enter a cell that holds this kind.
#[derive(Clone, Debug)]
pub enum Blocks {
    Everything,
    Only(Vec<String>),
}

/// What a script says about a kind. Whatever it leaves out is inherited.
#[derive(Clone, Debug, Default)]
pub struct KindSpec {
    pub fields: Vec<Field>,
    pub blocks: Option<Blocks>,
    /// Whether the kind moves. Path search ignores such entities, since they will not stay in the way.
    pub moves: Option<bool>,
    /// Of several things in a cell, the one with the highest layer is drawn.
    pub layer: Option<i64>,
    pub token: Option<char>,
    pub color: Option<Color>,
    pub emoji: Option<String>,
    /// Scenery is left out of lists of who is where.
    pub scenery: Option<bool>,
    /// Whether the kind blocks sight. By default it does for any viewer to which it is a wall (see `is_wall_to`).
    pub opaque: Option<bool>,
    /// The path cost of entering a cell that holds this kind.
    pub cost: Option<u32>,
    pub background: Option<Color>,
    /// For a field that level authors set, a line of help. `None` hides the field from them. A field that is not
    /// listed is shown without help.
    pub help: BTreeMap<String, Option<String>>,
}

impl KindSpec {
    fn overlay(&mut self, newer: &KindSpec) {
        for field in &newer.fields {
            match self.fields.iter_mut().find(|known| known.name == field.name) {
                Some(known) => *known = field.clone(),
                None => self.fields.push(field.clone()),
            }
        }
        self.help.extend(newer.help.clone());
        self.blocks = newer.blocks.clone().or(self.blocks.take());
        self.color = newer.color.or(self.color);
        self.emoji = newer.emoji.clone().or(self.emoji.take());
        self.moves = newer.moves.or(self.moves);
        self.layer = newer.layer.or(self.layer);
        self.token = newer.token.or(self.token);
        self.scenery = newer.scenery.or(self.scenery);
        self.opaque = newer.opaque.or(self.opaque);
        self.cost = newer.cost.or(self.cost);
        self.background = newer.background.or(self.background);
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub name: String,
    /// This kind, then its parent, and so on.
    pub lineage: Vec<KindId>,
    /// The kind's spec, with inherited values filled in.
    pub spec: KindSpec,
    /// Whether paths or sight depend on where entities of this kind are.
    pub is_terrain: bool,
    declared: KindSpec,
    blocked: Vec<bool>,
}

impl Kind {
    pub fn field_index(&self, field: &str) -> Option<usize> {
        self.spec.fields.iter().position(|known| known.name == field)
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        self.spec.fields.iter().map(|field| field.name.as_str())
    }

    pub fn token(&self) -> char {
        self.spec.token.or(self.name.chars().next()).unwrap_or('?')
    }

    pub fn layer(&self) -> i64 {
        self.spec.layer.unwrap_or(i64::from(self.spec.moves == Some(true)))
    }

    pub fn is(&self, kind: KindId) -> bool {
        self.lineage.contains(&kind)
    }

    pub fn blocks(&self, mover: KindId) -> bool {
        self.blocked[mover]
    }

    /// Whether this kind blocks the mover and never moves, so that paths must go around it.
    pub fn is_wall_to(&self, mover: KindId) -> bool {
        self.blocks(mover) && self.spec.moves != Some(true)
    }

    pub fn is_opaque_to(&self, viewer: KindId) -> bool {
        self.spec.opaque.unwrap_or_else(|| self.is_wall_to(viewer))
    }

    pub fn cost(&self) -> u32 {
        self.spec.cost.unwrap_or(1)
    }

    /// The token declared on this kind itself, ignoring any inherited token.
    pub fn own_token(&self) -> Option<char> {
        self.declared.token
    }
}

#[derive(Clone, Debug, Default)]
pub struct Kinds {
    all: Vec<Kind>,
    by_name: FxHashMap<String, KindId>,
    /// Whether any kind has a `cost` above 1.
    pub has_costs: bool,
}

impl Kinds {
    pub fn declare(&mut self, name: &str, parent: Option<KindId>, spec: KindSpec) -> Result<KindId, Mistake> {
        if self.find(name).is_some() {
            let fix = format!("to add to it, write extend(\"{name}\", {{ ... }})");
            return Err(Mistake::new(format!("there is already a kind called `{name}`"), fix));
        }
        if self.all.len() == MAX_KINDS {
            return Err(Mistake::new(format!("a game may have at most {MAX_KINDS} kinds"), ""));
        }
        let id = self.all.len();
        let lineage =
            [id].into_iter().chain(parent.iter().flat_map(|&p| self.all[p].lineage.clone())).collect();
        self.all.push(Kind {
            name: name.into(),
            lineage,
            spec: spec.clone(),
            is_terrain: false,
            declared: spec,
            blocked: Vec::new(),
        });
        self.by_name.insert(name.into(), id);
        self.inherit();
        Ok(id)
    }

    pub fn extend(&mut self, kind: KindId, spec: &KindSpec) {
        self.all[kind].declared.overlay(spec);
        self.inherit();
    }

    pub fn find(&self, name: &str) -> Option<KindId> {
        self.by_name.get(name).copied()
    }

    pub fn named(&self, name: &str) -> Result<KindId, Mistake> {
        let unknown =
            || Mistake::new(format!("there is no kind called `{name}`"), suggestion(name, self.names()));
        self.find(name).ok_or_else(unknown)
    }

    /// A kind with its subkinds.
    pub fn family(&self, kind: KindId) -> KindSet {
        (0..self.len()).filter(|&other| self.all[other].is(kind)).fold(KindSet::default(), KindSet::with)
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|kind| kind.name.as_str())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Kind> {
        self.all.iter()
    }

    fn inherit(&mut self) {
        // `skip` is every entity's first field: the number of turns that it will sit out.
        let skip = Field { name: "skip".into(), holds: FieldType::Int, default: Data::Int(0) };
        for id in 0..self.all.len() {
            let mut spec = KindSpec { fields: vec![skip.clone()], ..KindSpec::default() };
            for &ancestor in self.all[id].lineage.iter().rev() {
                spec.overlay(&self.all[ancestor].declared);
            }
            let blocked = |mover: &Kind| match &spec.blocks {
                None => false,
                Some(Blocks::Everything) => true,
                Some(Blocks::Only(names)) => {
                    mover.lineage.iter().any(|&kind| names.contains(&self.all[kind].name))
                }
            };
            self.all[id].blocked = self.all.iter().map(blocked).collect();
            self.all[id].is_terrain = (spec.blocks.is_some() && spec.moves != Some(true))
                || spec.cost > Some(1)
                || spec.opaque == Some(true);
            self.has_costs |= spec.cost > Some(1);
            self.all[id].spec = spec;
        }
    }
}

impl Index<KindId> for Kinds {
    type Output = Kind;

    fn index(&self, kind: KindId) -> &Kind {
        &self.all[kind]
    }
}
