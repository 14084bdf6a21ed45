//! The console's variables.
//!
//! They must survive undo, reloads and level changes, any of which may create a new Lua state. So they are stored in
//! Rust and re-created by a generated Lua prelude. A kept statement is recorded with its prelude, so a replay does not
//! need the console.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::play::Playthrough;
use crate::script::Evaluation;
use crate::world::{Data, EntityId, Key};

/// Console state that persists between lines. It is not part of a saved game.
#[derive(Default)]
pub struct ConsoleMemory {
    pub variables: Variables,
    /// The last statement that was rolled back, and the variables from before it ran.
    pub taken_back: Option<(String, Variables)>,
}

/// Ordered by their most recent assignment.
#[derive(Clone, Default)]
pub struct Variables(IndexMap<String, Variable>);

#[derive(Clone)]
enum Variable {
    Value(Data, Origin),
    /// The source line that defined the function.
    Function(String),
}

/// The context in which a value was assigned, used to detect stale entity ids. An id is meaningless in another level,
/// and the id of an entity whose spawn was rolled back is reused.
#[derive(Clone, Copy)]
struct Origin {
    level: (u32, u64),
    newest_entity: Option<EntityId>,
}

impl Origin {
    fn of(play: &Playthrough) -> Self {
        let newest_entity = play.rules.world().state().entities().last().map(|entity| entity.id);
        Self { level: (play.number, play.seed()), newest_entity }
    }
}

impl Variables {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    /// Stores the variables that a line assigned. Returns a message for each variable that cannot be stored.
    pub fn update(&mut self, line: &str, evaluation: &Evaluation, play: &Playthrough) -> Vec<String> {
        let mut losses = Vec::new();
        for (name, value) in &evaluation.variables {
            self.0.shift_remove(name);
            match value {
                Ok(data) => _ = self.0.insert(name.clone(), Variable::Value(data.clone(), Origin::of(play))),
                Err(mistake) => {
                    losses.push(format!("`{name}` lasts for this line only: {}.", mistake.message));
                }
            }
        }
        // A function cannot be copied between Lua states, so its defining line is rerun on each use. That line must
        // therefore have no other effect.
        let only_defines = starts_with_a_function(line)
            && !evaluation.has_changed_the_world
            && evaluation.messages.is_empty()
            && evaluation.text.is_none();
        for name in &evaluation.functions {
            self.0.shift_remove(name);
            if only_defines {
                self.0.insert(name.clone(), Variable::Function(line.into()));
            } else {
                losses.push(format!(
                    "`{name}` lasts for this line only. To keep it, enter `function {name}() ... end` by itself."
                ));
            }
        }
        losses
    }

    /// Lua code that defines the variables that `line` mentions, and transitively those that their functions mention.
    pub fn prelude(&self, line: &str, play: &Playthrough) -> String {
        let used = self.used_by(line);
        let (mut definitions, mut names, mut values) = (Vec::new(), Vec::new(), Vec::new());
        for (name, variable) in self.0.iter().filter(|(name, _)| used.contains(name.as_str())) {
            match variable {
                Variable::Function(line) => definitions.push(format!("{line}\n")),
                Variable::Value(data, origin) => {
                    names.push(name.as_str());
                    values.push(literal(data, *origin, play));
                }
            }
        }
        let assignment =
            (!names.is_empty()).then(|| format!("{} = {}; ", names.join(", "), values.join(", ")));
        definitions.into_iter().dedup().chain(assignment).collect()
    }

    fn used_by<'a>(&'a self, line: &'a str) -> BTreeSet<&'a str> {
        let (mut used, mut unread) = (BTreeSet::new(), vec![line]);
        while let Some(text) = unread.pop() {
            for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_') {
                if !word.is_empty()
                    && used.insert(word)
                    && let Some(Variable::Function(definition)) = self.0.get(word)
                {
                    unread.push(definition);
                }
            }
        }
        used
    }
}

/// Whether the text starts with `function f(` or `f = function`, after any comments.
fn starts_with_a_function(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("--"));
    first.unwrap_or_default().split('=').take(2).any(|part| part.trim_start().starts_with("function"))
}

/// A Lua expression for the value. An entity that is not in the world is nil.
fn literal(data: &Data, origin: Origin, play: &Playthrough) -> String {
    match data {
        // Lua would parse this value's decimal form as a float.
        Data::Int(i64::MIN) => "math.mininteger".into(),
        Data::Nil | Data::Bool(_) | Data::Int(_) | Data::Float(_) => data.to_string(),
        Data::Text(text) => quoted(text),
        Data::Entity(id) => {
            let is_known = origin.level == (play.number, play.seed()) && Some(*id) <= origin.newest_entity;
            let index = play.rules.world().state().entities().position(|entity| entity.id == *id);
            index.filter(|_| is_known).map_or("nil".into(), |index| format!("world.all()[{}]", index + 1))
        }
        Data::Table(table) => {
            let is_list = data.is_list();
            let mut entries = table.iter().map(|(key, value)| match (key, literal(value, origin, play)) {
                (_, value) if is_list => value,
                (Key::Int(number), value) => format!("[{number}] = {value}"),
                (Key::Text(text), value) => format!("[{}] = {value}", quoted(text)),
            });
            format!("{{{}}}", entries.join(", "))
        }
    }
}

fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => c.escape_unicode().to_string(),
        _ => c.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
