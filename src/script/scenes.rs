//! Asking the `look` and `view.` hooks for a scene.

use std::collections::HashSet;

use mlua::{FromLua, Table};

use super::Rules;
use super::bridge::convert::{PlaceArg, Text};
use super::rules::Keep;
use crate::report::Problem;
use crate::report::words::{one_line, paragraph};
use crate::view::{Color, Scene, Status};
use crate::world::{Cell, World};

const MAX_STATUS_LINES: usize = 40;
const MAX_STATUS_LENGTH: usize = 200;

impl Rules {
    /// All that there is to see. If a view hook fails, the scene is drawn without the hooks.
    pub fn scene(&self) -> (Scene, Option<Problem>) {
        self.view(true)
    }

    pub fn check_view(&self) -> Result<(), Problem> {
        self.view_with_hooks(true)?;
        Ok(())
    }

    /// The scene without its status lines and the like.
    pub fn board(&self) -> Scene {
        self.view(false).0
    }

    fn view(&self, is_whole: bool) -> (Scene, Option<Problem>) {
        match self.view_with_hooks(is_whole) {
            Ok(scene) => (scene, None),
            Err(problem) => (Scene::plain(&self.world(), self.player()), Some(problem)),
        }
    }

    fn view_with_hooks(&self, is_whole: bool) -> Result<Scene, Problem> {
        let gathered = self.transaction(Keep::Nothing, || self.enter_by_name("view", is_whole));
        let looks = self.host.looks.take();
        let (view, _) = gathered?;
        let (view, world) = (Table::from_lua(view, &self.lua)?, self.world());
        Scene::plain(&world, self.player()).with_looks(looks).with_view(&world, &view).map_err(|error| {
            let declared = self.declared();
            let latest = declared.handlers.iter().rfind(|handler| handler.hook.starts_with("view."));
            self.bad_answer(latest.map_or("", |handler| &handler.hook), &error)
        })
    }
}

impl Status {
    fn read(line: &Table) -> mlua::Result<Self> {
        let (Text(label), Text(value)) = (line.raw_get("label")?, line.raw_get("value")?);
        let color = line.raw_get::<Option<Color>>("color")?.unwrap_or_default();
        Ok(Self {
            label: one_line(&label, MAX_STATUS_LENGTH),
            value: one_line(&value, MAX_STATUS_LENGTH),
            color,
        })
    }
}

impl Scene {
    /// Adds what the runtime's `view` has gathered from the `view.` hooks.
    fn with_view(mut self, world: &World, view: &Table) -> mlua::Result<Self> {
        for line in view.raw_get::<Table>("status")?.sequence_values::<Table>().take(MAX_STATUS_LINES) {
            self.status.push(Status::read(&line?)?);
        }
        self.description = view.raw_get::<Option<Text>>("description")?.map(|Text(text)| paragraph(&text));
        self.visible = cells(world, view.raw_get("visible")?)?;
        self.danger = cells(world, view.raw_get("danger")?)?.unwrap_or_default();
        Ok(self)
    }
}

fn cells(world: &World, places: Option<Table>) -> mlua::Result<Option<HashSet<Cell>>> {
    let cells_in =
        |places: Table| places.sequence_values::<PlaceArg>().map(|place| place?.cell(world)).collect();
    places.map(cells_in).transpose()
}
