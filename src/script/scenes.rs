//! Asking the `look` and `view.` hooks for a scene.

use std::collections::HashSet;
use std::rc::Rc;

use indexmap::IndexSet;
use mlua::{FromLua, Function, Table};

use super::Rules;
use super::api::read_overlay;
use super::bridge::convert::{PlaceArg, Text};
use super::rules::Keep;
use crate::report::Problem;
use crate::report::words::{one_line, paragraph};
use crate::view::{Color, Looks, Paint, Scene, Sight, Sprites, Status, Window};
use crate::world::{Cell, EntityId, World};

const MAX_STATUS_LINES: usize = 40;
const MAX_STATUS_LENGTH: usize = 200;

impl Rules {
    /// The full scene. If a hook fails, returns the problem and a scene without the `view.` hooks.
    pub fn scene(&self, window: Window) -> (Scene, Option<Problem>) {
        match self.try_scene(window) {
            Ok(scene) => (scene, None),
            Err(problem) => {
                let looks = self.looks();
                (Scene::new(&self.world(), self.player(), None, looks, window), Some(problem))
            }
        }
    }

    pub fn try_scene(&self, window: Window) -> Result<Scene, Problem> {
        let (view, looks, _) = self.gather(true)?;
        let (world, paints) = (self.world(), self.engine.paints.take());
        let (player, focus) =
            self.read_focus(&view).map_err(|error| self.bad_answer("view.focus", &error))?;
        Scene::new(&world, player, focus, looks, window).with_view(&world, &view, paints).map_err(|error| {
            let declared = self.declared();
            let latest = declared.handlers.iter().rfind(|handler| {
                handler.hook.starts_with("view.") && !["view.overlay", "view.focus"].contains(&&*handler.hook)
            });
            self.bad_answer(latest.map_or("", |handler| &handler.hook), &error)
        })
    }

    /// The entity that stands for the player, and the cell that `view.focus` has asked for.
    fn read_focus(&self, view: &Table) -> mlua::Result<(Option<EntityId>, Option<Cell>)> {
        let (world, place) = (self.world(), view.raw_get::<Option<PlaceArg>>("focus")?);
        let is_playable = |id| {
            let kinds = world.kind_of(id).ok().zip(world.kinds.find(&self.book.game.player));
            kinds.is_some_and(|(own, player)| own.is(player))
        };
        let player = match place {
            Some(PlaceArg::Entity(id)) if is_playable(id) => Some(id),
            _ => self.player(),
        };
        Ok((player, place.map(|place| place.cell(&world)).transpose()?))
    }

    /// The cells that an entity sees: those that the overlay paints when all other actors but the player are removed.
    /// If it paints none, the cells in the entity's line of sight.
    pub fn sight_of(&self, id: EntityId) -> Sight {
        const RANGE: u16 = 8;
        let state = self.state();
        let actors = self.world().of_kinds(|kind| kind.spec.moves == Some(true));
        let others = actors
            .into_iter()
            .filter(|&other| other != id && Some(other) != self.player())
            .collect::<Vec<_>>();
        let mut world = self.engine.world.borrow_mut();
        for other in others {
            world.remove(other).ok();
        }
        world.commit();
        self.settle(&mut world);
        drop(world);
        let scene = self.try_scene(Window::NONE).ok().filter(|_| Some(id) != self.player());
        self.restore(&state);

        let painted: Vec<Cell> =
            scene.iter().flat_map(|scene| scene.overlay.notes()).map(|(cell, _)| cell).collect();
        let world = self.world();
        let viewer = world.state().entity(id).and_then(|entity| Some((entity.kind, entity.cell()?)));
        let Some((kind, from)) = viewer.filter(|_| painted.is_empty()) else {
            return Sight { cells: painted, is_painted: true };
        };
        let cells =
            world.cells_in_range(from, RANGE, None).filter(|&cell| world.has_line_of_sight(kind, from, cell));
        Sight { cells: cells.collect(), is_painted: false }
    }

    /// The results of the `look` hooks; empty if any hook fails.
    pub fn looks(&self) -> Looks {
        let Ok((view, looks, has_written)) = self.gather(false) else { return Looks::new() };
        // Cache the result only if no `look` hook wrote to the world. Such writes have been rolled back, and the
        // `view.` hooks must be able to read them.
        if !has_written {
            self.engine.fresh_looks.replace(Some((view, looks.clone())));
        }
        looks
    }

    /// The whole scene, without what the `view.` hooks add.
    pub fn board(&self) -> Scene {
        let looks = self.looks();
        Scene::new(&self.world(), self.player(), None, looks, Window::WHOLE)
    }

    pub fn sprites(&self) -> Rc<Sprites> {
        self.sprites.get_or_init(|| Rc::new(self.sprites_by_kind())).clone()
    }

    fn sprites_by_kind(&self) -> Sprites {
        let (mut sprites, kinds) = (self.declared().sprites.clone(), self.world().kinds.clone());
        // An actor with no sprite of its own inherits its nearest ancestor's, if that sprite has colours.
        for kind in kinds.iter().filter(|kind| kind.spec.moves == Some(true)) {
            let inherited = kind.lineage.iter().find_map(|&ancestor| sprites.get(&kinds[ancestor].name));
            if let Some(sizes) =
                inherited.filter(|sizes| sizes.iter().any(|size| size.colors.is_some())).cloned()
            {
                sprites.insert(kind.name.clone(), sizes);
            }
        }
        sprites
    }

    /// Runs the `look` hooks, and the `view.` hooks too if `is_whole`. The returned flag is whether a hook wrote to the
    /// world.
    fn gather(&self, is_whole: bool) -> Result<(Table, Looks, bool), Problem> {
        self.engine.paints.take();
        let (begun, fresh) = self.engine.fresh_looks.take().unzip();
        let gathered = self.transaction(Keep::Nothing, || {
            let before = self.world().savepoint();
            let (view, _) = self.enter_by_name("view", (is_whole, begun.clone()))?;
            Ok::<_, Problem>((view, self.world().has_changed_since(&before)))
        });
        if gathered.is_err() {
            self.entries.get::<Function>("resetView")?.call::<()>(())?;
        }
        let looks = fresh.unwrap_or(self.engine.looks.take());
        let (view, has_written) = gathered?;
        Ok((Table::from_lua(view, &self.lua)?, looks, has_written))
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
    fn with_view(mut self, world: &World, view: &Table, paints: IndexSet<Paint>) -> mlua::Result<Self> {
        for line in view.raw_get::<Table>("status")?.sequence_values::<Table>().take(MAX_STATUS_LINES) {
            self.status.push(Status::read(&line?)?);
        }
        self.description = view.raw_get::<Option<Text>>("description")?.map(|Text(text)| paragraph(&text));
        self.visible = cells(world, view.raw_get("visible")?)?;
        if let Some((visible, remembered)) =
            self.visible.as_mut().zip(cells(world, view.raw_get("remembered")?)?)
        {
            self.remembered = &remembered - visible;
            visible.extend(remembered);
        }
        self.danger = cells(world, view.raw_get("danger")?)?.unwrap_or_default();
        if let Some(strokes) = view.raw_get::<Option<Table>>("strokes")? {
            self.overlay = read_overlay(paints, &strokes)?;
        }
        Ok(self)
    }
}

fn cells(world: &World, places: Option<Table>) -> mlua::Result<Option<HashSet<Cell>>> {
    let cells_in =
        |places: Table| places.sequence_values::<PlaceArg>().map(|place| place?.cell(world)).collect();
    places.map(cells_in).transpose()
}
