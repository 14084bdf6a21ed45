//! Params: the defaults of a game and its mods, overridden key by key with a level's values.

use std::mem::discriminant;
use std::sync::Arc;

use strsim::{levenshtein, osa_distance};

use super::guess::guess;
use super::{Game, Overrides, Setting};
use crate::report::words::same_name;
use crate::report::{Problem, Problems};
use crate::world::{Data, Key, Mistake};
use crate::yaml::{Node, Shape};

#[derive(Debug)]
pub struct Params {
    game: Arc<Game>,
    overrides: Overrides,
    /// Params from the command line, which override all others.
    settings: Vec<Node>,
    defaults: Data,
    pub values: Data,
}

impl Params {
    /// Params that every game accepts. They have no default, and are nil unless set.
    pub const OPTIONAL: [&str; 2] = ["commands", "maxTurns"];

    pub fn new(game: &Arc<Game>, overrides: Overrides, settings: &[Setting]) -> Self {
        let settings = settings.iter().filter_map(Setting::node).collect();
        let mut params = Self {
            game: game.clone(),
            overrides,
            settings,
            defaults: Data::empty_table(),
            values: Data::Nil,
        };
        params.add_defaults(&game.params);
        params
    }

    /// Adds the params that a script declares. Redeclaring a param replaces its default.
    pub fn declare(&mut self, defaults: &Data) -> Result<(), Mistake> {
        check_defaults(&self.defaults, defaults, "params")?;
        self.add_defaults(defaults);
        Ok(())
    }

    fn add_defaults(&mut self, defaults: &Data) {
        merge(&mut self.defaults, defaults);
        self.values = self.resolve(&mut Problems::default());
    }

    /// Validates the level's params. Call this only after every mod has declared its params.
    pub fn problems(&self) -> Problems {
        let mut problems = Problems::default();
        self.resolve(&mut problems);
        problems
    }

    /// The YAML node at which the level's own file sets the param with this dotted name.
    pub fn written(&self, name: &str) -> Option<&Node> {
        let Overrides::Level { own, .. } = &self.overrides else { return None };
        own.iter().rev().find_map(|root| name.split('.').try_fold(root, |node, key| node.get(key)))
    }

    /// The YAML node that sets `commands`: from the command line, or else the level, or else its campaign.
    pub fn written_commands(&self) -> Option<&Node> {
        if let Some(given) = self.settings.iter().rev().find_map(|setting| setting.get("commands")) {
            return Some(given);
        }
        let Overrides::Level { shared, .. } = &self.overrides else { return None };
        self.written("commands").or_else(|| shared.iter().rev().find_map(|root| root.get("commands")))
    }

    fn resolve(&self, problems: &mut Problems) -> Data {
        let mut values = self.defaults.clone();
        match &self.overrides {
            Overrides::Level { shared, own } => {
                shared.iter().chain(own).for_each(|root| self.overlay(&mut values, root, "", problems));
            }
            Overrides::Saved(saved) => restore(&mut values, saved, true),
        }
        for setting in &self.settings {
            self.overlay(&mut values, setting, "", problems);
        }
        values
    }

    fn overlay(&self, values: &mut Data, node: &Node, path: &str, problems: &mut Problems) {
        let Data::Table(table) = values else { return };
        let optional = Self::OPTIONAL.iter().filter(|_| path.is_empty()).map(ToString::to_string);
        let known: Vec<String> = table.keys().map(Key::to_string).chain(optional).collect();
        for entry in node.entries(if path.is_empty() { "params" } else { path }, problems) {
            let Some(key) = known.iter().find(|key| same_name(key, &entry.key)) else {
                let problem = entry.unknown("param", &known);
                problems.push(match entry.key.split_once('.') {
                    Some((outer, inner)) => problem.fix(format!("nest it: `{outer}: {{ {inner}: ... }}`")),
                    None => problem,
                });
                continue;
            };
            let name = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            let value = table.entry(key.as_str().into()).or_default();
            if value.is_record() {
                self.overlay(value, &entry.value, &name, problems);
            } else if let Some(read) = self.read(value, &entry.value, &name, problems) {
                *value = read;
            }
        }
        table.retain(|_, value| *value != Data::Nil);
    }

    /// Reads a value as the type of its default.
    fn read(&self, default: &Data, node: &Node, name: &str, problems: &mut Problems) -> Option<Data> {
        let range = self.game.ranges.get(name).cloned().unwrap_or(i64::MIN..=i64::MAX);
        let value: Result<Data, Problem> = match default {
            _ if name == "maxTurns" => node.whole(name, 1..=i64::from(u32::MAX)).map(Data::Int),
            _ if name == "commands" => read_commands(node),
            Data::Bool(_) => node.truth(name).map(Data::Bool),
            Data::Int(_) => node.whole(name, range).map(Data::Int),
            Data::Float(_) => node.number(name).map(Data::Float),
            Data::Text(_) => node.text(name).map(|text| Data::Text(text.into())),
            Data::Table(table) if default.is_list() => {
                let example = table.values().next()?;
                Ok(Data::list(
                    node.items().iter().filter_map(|item| self.read(example, item, name, problems)),
                ))
            }
            Data::Table(_) if matches!(node.shape, Shape::Scalar(_)) => {
                Ok(Data::list([guess(node, problems)]))
            }
            _ => Ok(guess(node, problems)),
        };
        problems.keep(value)
    }
}

/// Reads `commands`, written as a YAML list or as one string of words separated by spaces or commas.
fn read_commands(node: &Node) -> Result<Data, Problem> {
    let lines: Result<Vec<&str>, Problem> = node.items().iter().map(|item| item.text("commands")).collect();
    let words =
        lines?.into_iter().flat_map(|line| line.split([' ', ',', '\n'])).filter(|word| !word.is_empty());
    let commands = Data::list(words.map(|word| Data::Text(word.to_lowercase())));
    if commands.is_list() { Ok(commands) } else { Err(node.mismatch("commands", "at least one command")) }
}

/// Rejects a new default whose name looks like a typo of an existing param, which would silently do nothing, or that
/// changes a param's type, which would break the script that reads it.
fn check_defaults(known: &Data, newer: &Data, path: &str) -> Result<(), Mistake> {
    for (key, value) in newer.entries() {
        let (key, name) = (key.to_string(), format!("{path}.{key}"));
        match (known.get(&key), value) {
            (Data::Nil, _) => {
                let is_typo = |(sibling, _): &(&Key, &Data)| is_scrambled(&key, &sibling.to_string());
                if let Some((meant, _)) = known.entries().find(is_typo) {
                    let fix = format!("write `{meant}`, or give a new param a name that is less alike");
                    return Err(Mistake::new(format!("`{key}` looks like a slip for `{path}.{meant}`"), fix));
                }
            }
            (old, Data::Table(_)) if old.is_record() => check_defaults(old, value, &name)?,
            (Data::Int(_) | Data::Float(_), Data::Int(_) | Data::Float(_)) => {}
            (old, new) if discriminant(old) == discriminant(new) => {}
            (old, new) => {
                let message =
                    format!("`{key}` cannot be {}, since `{name}` is {} now", new.quoted(), old.quoted());
                return Err(Mistake::new(message, "give it a value of the same type"));
            }
        }
    }
    Ok(())
}

/// Whether two names differ only in case, in separators, or by a swap of adjacent letters. A looser test would reject
/// legitimate names, such as `bone` beside `bite`, or `rest2` beside `rest`.
fn is_scrambled(a: &str, b: &str) -> bool {
    same_name(a, b) || (a.len() > 3 && osa_distance(a, b) == 1 && levenshtein(a, b) == 2)
}

fn merge(base: &mut Data, newer: &Data) {
    match base {
        Data::Table(table) if matches!(newer, Data::Table(_)) && !newer.is_list() => {
            for (key, value) in newer.entries() {
                merge(table.entry(key.clone()).or_default(), value);
            }
        }
        _ => *base = newer.clone(),
    }
}

/// Copies saved params over the defaults, skipping any that no longer exist or have changed type.
fn restore(values: &mut Data, saved: &Data, is_root: bool) {
    let is_record = is_root || values.is_record();
    match values {
        Data::Table(table) if is_record => {
            for (key, saved) in saved.entries() {
                match table.get_mut(key) {
                    Some(value) => restore(value, saved, false),
                    None if is_root && Params::OPTIONAL.contains(&key.to_string().as_str()) => {
                        table.insert(key.clone(), saved.clone());
                    }
                    None => {}
                }
            }
        }
        _ if discriminant(values) == discriminant(saved) => *values = saved.clone(),
        _ => {}
    }
}
