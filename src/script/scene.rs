//! The scene: all that a view shows, as plain data. Full screen, plain text and JSON draw the same one.

use std::collections::HashSet;

use mlua::{FromLua, Lua, Result, Table, Value};
use smallvec::SmallVec;

use super::convert::{Text, Where, allow_options, described};
use crate::report::words::{capitalized, listed, printable, printable_lines, shortened, suggestion};
use crate::world::{Cell, Entity, EntityId, FieldType, Mistake, Size, World};

/// Named for what they should look like. The view picks shades that suit the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Color {
    #[default]
    Plain,
    Gray,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
    Brown,
}

impl Color {
    #[rustfmt::skip]
    const NAMED: [(&str, Self); 10] = [
        ("plain", Self::Plain), ("gray", Self::Gray), ("red", Self::Red), ("orange", Self::Orange),
        ("yellow", Self::Yellow), ("green", Self::Green), ("cyan", Self::Cyan), ("blue", Self::Blue),
        ("magenta", Self::Magenta), ("brown", Self::Brown),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "grey" { "gray" } else { name };
        Self::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, color)| *color)
    }
}

impl FromLua for Color {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let Text(name) = Text::from_lua(value, lua)?;
        let known = Self::NAMED.map(|(name, _)| name);
        Ok(Self::named(&name)
            .ok_or_else(|| Mistake::new(format!("\"{name}\" is not a color"), suggestion(&name, known)))?)
    }
}

pub fn token_of(value: &Value) -> Result<char> {
    let text =
        value.as_integer().map(|digit| digit.to_string()).or(value.as_string().map(|t| t.to_string_lossy()));
    let is_visible =
        |token: &char| unicode_width::UnicodeWidthChar::width(*token).is_some_and(|width| width > 0);
    let token = text.and_then(|text| text.parse().ok()).filter(is_visible);
    Ok(token.ok_or_else(|| {
        Mistake::new(format!("{} cannot be a token", described(value)), "use one character")
    })?)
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

    /// The table that a `look` hook is given to change.
    pub(super) fn to_look(&self, lua: &Lua) -> Result<Table> {
        let look = lua.create_table_from([("name", self.name.as_str()), ("note", &self.note)])?;
        look.raw_set("token", self.token)?;
        look.raw_set("color", self.color.name())?;
        look.raw_set("emoji", self.emoji.as_deref())?;
        look.raw_set("sprite", self.sprite.as_deref())?;
        look.raw_set("mirrored", false).map(|()| look)
    }

    pub(super) fn with_look(self, look: &Table) -> Result<Self> {
        allow_options(look, &["token", "badge", "color", "emoji", "name", "note", "sprite", "mirrored"])?;
        let text =
            |key| Ok::<_, mlua::Error>(look.raw_get::<Option<Text>>(key)?.map(|Text(text)| one_line(&text)));
        Ok(Self {
            token: token_of(&look.raw_get("token")?)?,
            badge: look.raw_get::<Option<Value>>("badge")?.map(|badge| token_of(&badge)).transpose()?,
            color: look.raw_get::<Option<Color>>("color")?.unwrap_or_default(),
            emoji: text("emoji")?,
            name: text("name")?.unwrap_or_default(),
            note: text("note")?.unwrap_or_default(),
            sprite: text("sprite")?,
            is_mirrored: look.raw_get("mirrored")?,
            ..self
        })
    }
}

fn one_line(text: &str) -> String {
    printable(&shortened(text, 200))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub label: String,
    pub value: String,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// In id order.
    pub things: Vec<Thing>,
    pub player: Option<EntityId>,
    pub status: Vec<Status>,
    pub description: Option<String>,
    /// The cells that the player knows of; `None` if that is all of them.
    pub visible: Option<HashSet<Cell>>,
    pub danger: HashSet<Cell>,
    /// For each cell, the places in `things` of what is there, the top one last.
    stacks: Vec<SmallVec<[u32; 2]>>,
}

impl Scene {
    /// `seen` is what the runtime's `view` gathered; without it, the scene is as the kinds alone describe it.
    pub(super) fn new(world: &World, player: Option<EntityId>, seen: Option<&Table>) -> Result<Self> {
        let looks = seen.map(|seen| seen.raw_get::<Table>("looks")).transpose()?;
        let mut things: Vec<Thing> = Vec::new();
        let mut stacks = vec![SmallVec::<[u32; 2]>::new(); world.size().area()];
        for entity in world.state().entities() {
            let thing = Thing::plain(world, entity);
            if let Some(stack) = thing.cell.map(|cell| &mut stacks[world.size().index(cell)]) {
                stack.insert(
                    stack.partition_point(|&lower| things[lower as usize].layer <= thing.layer),
                    things.len() as u32,
                );
            }
            let look = looks.as_ref().map(|looks| looks.raw_get::<Option<Table>>(entity.id)).transpose()?;
            things.push(match look.flatten() {
                Some(look) => thing.with_look(&look)?,
                None => thing,
            });
        }
        let (status, description, visible, danger) = (Vec::new(), None, None, HashSet::new());
        let mut scene =
            Self { size: world.size(), things, player, status, description, visible, danger, stacks };
        seen.map_or(Ok(()), |seen| scene.read_view(world, seen)).map(|()| scene)
    }

    fn read_view(&mut self, world: &World, seen: &Table) -> Result<()> {
        const MOST_LINES: usize = 40;
        for line in seen.raw_get::<Table>("status")?.sequence_values::<Table>().take(MOST_LINES) {
            let line = line?;
            let (Text(label), Text(value)) = (line.raw_get("label")?, line.raw_get("value")?);
            let color = line.raw_get::<Option<Color>>("color")?.unwrap_or_default();
            self.status.push(Status { label: one_line(&label), value: one_line(&value), color });
        }
        let cells = |key| -> Result<Option<HashSet<Cell>>> {
            let Some(list) = seen.raw_get::<Option<Table>>(key)? else { return Ok(None) };
            list.sequence_values::<Where>()
                .map(|place| Ok(place?.cell(world)?))
                .collect::<Result<_>>()
                .map(Some)
        };
        let description = seen.raw_get::<Option<Text>>("description")?;
        self.description = description.map(|Text(text)| printable_lines(&shortened(&text, 2_000)));
        self.visible = cells("visible")?;
        self.danger = cells("danger")?.unwrap_or_default();
        Ok(())
    }

    pub fn thing(&self, id: EntityId) -> Option<&Thing> {
        self.things.binary_search_by_key(&id, |thing| thing.id).ok().map(|index| &self.things[index])
    }

    pub fn top(&self, cell: Cell) -> Option<&Thing> {
        self.stacks[self.size.index(cell)].last().map(|&index| &self.things[index as usize])
    }

    /// What is just under the thing on top.
    pub fn below(&self, cell: Cell) -> Option<&Thing> {
        self.stacks[self.size.index(cell)].iter().nth_back(1).map(|&index| &self.things[index as usize])
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        self.visible.as_ref().is_none_or(|visible| visible.contains(&cell))
    }

    pub fn player_cell(&self) -> Option<Cell> {
        self.thing(self.player?)?.cell
    }

    /// What the player can see on the board, scenery aside.
    pub fn notable(&self) -> impl Iterator<Item = &Thing> {
        self.things
            .iter()
            .filter(|thing| !thing.is_scenery && thing.cell.is_some_and(|cell| self.is_visible(cell)))
    }

    /// One character a cell, with nothing hidden.
    pub fn rows(&self) -> Vec<String> {
        self.rows_where(|_| true)
    }

    /// As `rows`, with `?` for each cell that the player does not know.
    pub fn known_rows(&self) -> Vec<String> {
        self.rows_where(|cell| self.is_visible(cell))
    }

    fn rows_where(&self, is_shown: impl Fn(Cell) -> bool) -> Vec<String> {
        let token = |cell| if is_shown(cell) { self.top(cell).map_or('.', |thing| thing.token) } else { '?' };
        let row = |y| (0..self.size.width).map(|x| token(Cell { x, y })).collect();
        (0..self.size.height).map(row).collect()
    }
}
