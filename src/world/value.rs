//! A value stored in a world. Entities and tables are referred to by id.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub type EntityId = u32;
pub type TableId = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Nil,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Rc<str>),
    Entity(EntityId),
    Table(TableId),
}
