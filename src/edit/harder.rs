//! Suggests small edits that provably lengthen a level's shortest win while leaving it winnable.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::palette::Brush;
use super::preview::Preview;
use super::sketch::{Bench, Found, Sketch};
use crate::analysis::{Effort, Limits, Win};
use crate::report::Source;
use crate::search::Background;
use crate::world::{Blocks, Cell, Dice, Direction, Kind};

const MAX_CANDIDATES: usize = 144;
/// How many candidates to try before checking whether there are enough suggestions.
const ROUND: usize = 24;
const MAX_SUGGESTIONS: usize = 4;

#[derive(Clone)]
pub struct Suggestion {
    pub words: String,
    /// The length of the shortest win after the edit.
    pub length: usize,
    pub cell: Cell,
    pub source: Arc<Source>,
}

#[derive(Clone, Default)]
pub struct Harder {
    pub tried: usize,
    /// The hardest first.
    pub suggestions: Vec<Suggestion>,
}

enum Change<'a> {
    Add(&'a str),
    MoveFrom(Cell),
}

struct Candidate {
    words: String,
    cell: Cell,
    sketch: Sketch,
}

pub fn harder(preview: &Preview, win: &Win) -> Background<Harder> {
    let (setup, source) = (preview.setup.clone(), preview.view.level.source.clone());
    let (present, candidates) = (Sketch::of(preview.drawing.clone()), candidates(preview, &win.attempt.line));
    let (least, turns) = (win.attempt.length + 1, (4 * win.tried).clamp(30_000, 300_000));
    Background::new(async move |reporter| {
        let (limits, mut found) =
            (Limits { effort: Effort::Thorough, turns: Some(turns), threads: None }, Harder::default());
        let Some(mut bench) = setup.for_par().ok().and_then(|setup| Bench::new(setup).ok()) else {
            return found;
        };
        let old_win = if bench.lay_out(&present).is_ok() {
            bench.solve(limits).await.ok().and_then(Result::ok)
        } else {
            None
        };
        for Candidate { words, cell, sketch } in candidates {
            if found.suggestions.len() >= MAX_SUGGESTIONS && found.tried % ROUND == 0 {
                break;
            }
            found.tried += 1;
            reporter.report(found.clone());
            // An edit that leaves the old win open cannot make the shortest win longer.
            if bench.lay_out(&sketch).is_ok()
                && !old_win.as_ref().is_some_and(|win| bench.is_won_by(win))
                && let Ok(Ok(Found { length, is_shortest: true, .. })) = bench.solve(limits).await
                && length >= least
                && let Ok(source) = sketch.written_into(&source, &setup.playlist.game)
            {
                found.suggestions.push(Suggestion { words, length, cell, source });
            }
        }
        found.suggestions.sort_by_key(|suggestion| Reverse(suggestion.length));
        found.suggestions.truncate(MAX_SUGGESTIONS);
        found
    })
}

/// Candidate edits: add a wall or a moving entity on the winning path, or move an entity by one cell. They are shuffled
/// with a fixed seed, so that each round has a mix of both sorts.
fn candidates(preview: &Preview, line: &[Cell]) -> Vec<Candidate> {
    let (drawing, kinds, game) = (&preview.drawing, preview.kinds(), &preview.view.game);
    let is = |brush: &Brush, test: &dyn Fn(&Kind) -> bool| {
        brush.pieces.last().is_some_and(|piece| test(&kinds[piece.kind]))
    };
    let is_unique = |kind: &Kind| {
        kind.lineage.iter().any(|&each| [&game.player, &game.goal].contains(&&kinds[each].name))
    };
    let others = || {
        preview
            .palette
            .iter()
            .filter(|brush| brush.is_in_legend && brush.plain_kind().is_some() && !is(brush, &is_unique))
    };
    // Prefer the brush that the map uses most, as the likeliest to suit the level.
    let likeliest = |test: &dyn Fn(&Kind) -> bool| {
        others().filter(|brush| is(brush, test)).min_by_key(|brush| Reverse(drawing.count(&brush.token)))
    };
    let wall = likeliest(&|kind| {
        matches!(kind.spec.blocks, Some(Blocks::Everything)) && kind.spec.moves != Some(true)
    });
    let actor = likeliest(&|kind| kind.spec.moves == Some(true));

    let mut changes = Vec::new();
    for (brush, &cell) in wall.into_iter().chain(actor).cartesian_product(line.iter().unique()) {
        changes.push((format!("add {} at {cell}", brush.label), cell, Change::Add(&brush.token)));
    }
    for (from, way) in
        drawing.size.cells().filter(|&cell| !drawing.is_empty(cell)).cartesian_product(Direction::STRAIGHT)
    {
        let brush = preview
            .brush(drawing.token(from))
            .filter(|brush| !is(brush, &|kind| kind.spec.scenery == Some(true) || is_unique(kind)));
        if let Some((piece, to)) =
            brush.and_then(|brush| brush.pieces.last()).zip(drawing.size.step(from, way))
        {
            let words = format!("move the {} from {from} to {to}", kinds[piece.kind].name);
            changes.push((words, to, Change::MoveFrom(from)));
        }
    }
    changes.retain(|&(_, cell, _)| drawing.is_empty(cell));
    let mut dice = Dice::new(0, 0);
    changes.sort_by_cached_key(|_| dice.bits());
    let candidate = |(words, cell, change)| {
        let drawing = match change {
            Change::Add(token) => drawing.painted(&[cell], token),
            Change::MoveFrom(from) => drawing.moved(&[(from, cell)]),
        };
        Candidate { words, cell, sketch: Sketch::of(drawing) }
    };
    changes.into_iter().take(MAX_CANDIDATES).map(candidate).collect()
}
