//! The methods of entities: those that scripts give to a kind, and those that every entity has.

use mlua::{Lua, Result, Table, Value};

use crate::world::{KindId, Kinds};

pub struct Methods {
    /// A table of methods under each kind's name. The runtime fills it.
    pub by_kind: Table,
    pub common: Table,
}

impl Methods {
    pub fn new(lua: &Lua) -> Result<Self> {
        Ok(Self { by_kind: lua.create_table()?, common: lua.create_table()? })
    }

    /// The kind's own method, or the nearest that it inherits.
    pub fn find(&self, kinds: &Kinds, kind: KindId, name: &str) -> Result<Option<Value>> {
        for table in self.tables(kinds, kind)? {
            if let Some(method) = table.raw_get(name)? {
                return Ok(Some(method));
            }
        }
        Ok(None)
    }

    /// The names of the kind's methods, inherited ones included, in alphabetical order.
    pub fn names(&self, kinds: &Kinds, kind: KindId) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for table in self.tables(kinds, kind)? {
            names.extend(table.pairs::<String, Value>().flatten().map(|(name, _)| name));
        }
        names.sort();
        Ok(names)
    }

    fn tables(&self, kinds: &Kinds, kind: KindId) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for &ancestor in &kinds[kind].lineage {
            // A kind whose declaration has failed halfway has no table.
            tables.extend(self.by_kind.raw_get::<Option<Table>>(kinds[ancestor].name.as_str())?);
        }
        tables.push(self.common.clone());
        Ok(tables)
    }
}
