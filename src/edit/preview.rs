//! Everything that the editor derives from a level's text: the board as laid out by the rules, the palette and the
//! problems.

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use super::drawing::{Drawing, rows_of};
use super::palette::{Brush, palette};
use super::rows::read_level;
use crate::files::Home;
use crate::level::{Blueprint, Level, Params, Playlist};
use crate::play::{Seeds, Setup, with_advice};
use crate::report::words::same_name;
use crate::report::{Problem, Problems, Source, Span};
use crate::script::{Carry, Rulebook, Rules, Watch};
use crate::view::{Sprites, View, Window};
use crate::world::{Cell, Data, Kinds, Size};

pub struct Preview {
    pub setup: Setup,
    pub view: View,
    pub drawing: Drawing,
    pub palette: Vec<Brush>,
    /// Each problem, and the cell that it is about if there is one.
    pub problems: Vec<(Problem, Option<Cell>)>,
    /// The walking distance from the player to the nearest goal, counting only obstacles that do not move.
    pub walk: Option<u32>,
    pub(super) rules: Rc<Rules>,
    /// False if the level's mods failed to load, in which case `rules` has only the game's scripts.
    pub(super) has_own_rules: bool,
}

/// A setup that plays only this level, from this text and not from its file.
pub fn setup_of(home: &Home, playlist: &Playlist, source: &Arc<Source>) -> Setup {
    let shared = playlist.levels().next().map(|level| level.shared.clone()).unwrap_or_default();
    let level = Arc::new(Level { shared, is_draft: true, ..read_level(source) });
    Setup {
        home: home.clone(),
        playlist: playlist.only(&level),
        mods: Vec::new(),
        settings: Vec::new(),
        seeds: Seeds { seed: 0, given: false },
        level: 1,
    }
}

impl Preview {
    /// `known` is already loaded rules to reuse, for when only the map or the legend has changed.
    pub(super) fn new(setup: Setup, known: Option<Rc<Rules>>) -> Result<Self, Problems> {
        let (level, game, mut problems) =
            (setup.level(1)?.clone(), setup.playlist.game.clone(), Problems::default());
        let load = || Ok::<_, Problems>(Rules::load(setup.fresh_rulebook(&level)?, Watch::Events)?);
        let rules = match known.or_else(|| problems.keep(load()).map(Rc::new)) {
            Some(rules) => rules,
            None => Rules::load(Rulebook::new(&setup.home, &game)?, Watch::Events)?.into(),
        };
        let has_own_rules = problems.is_empty();
        if has_own_rules
            && let Err(found) = rules.lay_out(&level, 1, setup.seeds.for_level(&level), &Carry::default())
        {
            problems = with_advice(found, &setup, &level);
        }
        let too_large = || {
            Problem::new(format!("the map is larger than the limit of {0} by {0}", Size::MAX_SIDE))
                .in_file(&level.source.name)
        };
        let mut drawing = Drawing::of(&level, &game).ok_or_else(too_large)?;
        if !problems.is_empty() {
            rules.sketch(&with_size(&level, drawing.size));
        }
        rules.take_events();
        let (mut scene, fault) = rules.scene(Window::WHOLE);
        scene.visible = None;
        if let Some(fault) = fault.filter(|_| problems.is_empty()) {
            problems.push(fault);
        }
        let kinds = rules.world().kinds.clone();
        let palette = palette(&Blueprint::despite_problems(&game, &level, &kinds, 1).0.legend, &kinds);
        if level.layout.map.is_none() {
            copy_generated_board(&mut drawing, &rules, &level, &palette);
        }
        let problems = problems.iter().map(|problem| (problem.clone(), cell_of(problem, &level))).collect();
        Ok(Self {
            view: View::still(scene, game, level),
            walk: rules.steps_to_goal(),
            setup,
            drawing,
            palette,
            problems,
            rules,
            has_own_rules,
        })
    }

    pub fn brush(&self, token: &str) -> Option<&Brush> {
        self.palette.iter().find(|brush| brush.token == token)
    }

    pub fn sprites(&self) -> Rc<Sprites> {
        self.rules.sprites()
    }

    pub(super) fn kinds(&self) -> Rc<Kinds> {
        self.rules.world().kinds.clone()
    }

    /// Every param by its dotted name, with its value in this level.
    pub fn params(&self) -> Vec<(String, Data)> {
        fn flattened(name: String, value: &Data) -> Vec<(String, Data)> {
            if !value.is_record() {
                return vec![(name, value.clone())];
            }
            value.entries().flat_map(|(key, inner)| flattened(format!("{name}.{key}"), inner)).collect()
        }
        let params = self.rules.params();
        let mut all: Vec<_> =
            params.entries().flat_map(|(key, value)| flattened(key.to_string(), value)).collect();
        let unset = Params::OPTIONAL.into_iter().filter(|name| *params.get(name) == Data::Nil);
        all.extend(unset.map(|name| (name.into(), Data::Nil)));
        all
    }
}

fn with_size(level: &Level, size: Size) -> Arc<Level> {
    let (mut sized, span) = (level.clone(), Span::whole_line(&level.source, 1));
    (sized.layout.width, sized.layout.height) = (Some((size.width, span.clone())), Some((size.height, span)));
    sized.into()
}

/// Copies the generated board that is shown into the drawing, so that the first edit turns it into a map. Kinds
/// under the level's own `place` are left out, since they will still be scattered.
fn copy_generated_board(drawing: &mut Drawing, rules: &Rules, level: &Level, palette: &[Brush]) {
    let world = rules.world();
    for entity in world.state().entities() {
        let is_placed = level.layout.place.iter().any(|amount| {
            amount.kind.as_text().is_some_and(|name| same_name(name, &world.kinds[entity.kind].name))
        });
        let has =
            |(field, value): &(usize, Data)| world.state().export_field(&entity.fields[*field]) == *value;
        let fits = |brush: &&Brush| match &brush.pieces[..] {
            [piece] => piece.kind == entity.kind && piece.links.is_empty() && piece.fields.iter().all(has),
            _ => false,
        };
        let fitting = palette.iter().filter(|brush| brush.is_in_legend).filter(fits);
        let brush = fitting.min_by_key(|brush| Reverse(brush.pieces[0].fields.len()));
        if let Some((cell, brush)) = entity.cell().zip(brush).filter(|_| !is_placed) {
            drawing.set(cell, &brush.token);
        }
    }
}

fn cell_of(problem: &Problem, level: &Level) -> Option<Cell> {
    let span = problem.span.as_ref().filter(|span| span.source.is_same_file(&level.source))?;
    let rows = rows_of(level);
    let y = rows.iter().position(|row| row.span.bytes.contains(&span.bytes.start))?;
    let x = (0..rows[y].tokens().count()).find(|&x| rows[y].span_of(x).bytes == span.bytes)?;
    Some(Cell { x: x as u16, y: y as u16 })
}
