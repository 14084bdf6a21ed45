//! Suggests small edits that provably lengthen a level's shortest win while leaving it winnable.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::drawing::Drawing;
use super::judge::Win;
use super::palette::Brush;
use super::preview::{Preview, setup_of};
use super::rows::with_drawing;
use crate::analysis::{Effort, Limits, Listener, Pool, Verdict, solve};
use crate::report::Source;
use crate::search::{Background, finish_while};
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
    drawing: Drawing,
}

pub fn harder(preview: &Preview, win: &Win) -> Background<Harder> {
    let (setup, source, candidates) =
        (preview.setup.clone(), preview.view.level.source.clone(), candidates(preview, &win.attempt.line));
    let (least, turns) = (win.attempt.length + 1, (4 * win.tried).clamp(30_000, 300_000));
    Background::new(async move |reporter| {
        let limits = Limits { effort: Effort::Thorough, turns: Some(turns), threads: Some(1) };
        let attempt = async |Candidate { words, cell, drawing }: &Candidate| {
            let source = with_drawing(&source, &setup.playlist.game, drawing).ok()?;
            match solve(&setup_of(&setup.home, &setup.playlist, &source), limits, Listener::NOBODY)
                .await
                .ok()?
                .verdict
            {
                Verdict::Solved { length, is_shortest: true, .. } if length >= least => {
                    Some(Suggestion { words: words.clone(), length, cell: *cell, source })
                }
                _ => None,
            }
        };
        let (mut found, pool) = (Harder::default(), Pool::new(None));
        for round in candidates.chunks(ROUND) {
            if found.suggestions.len() >= MAX_SUGGESTIONS {
                break;
            }
            if pool.is_parallel() {
                let results =
                    pool.map(round, |candidate| finish_while(attempt(candidate), || reporter.is_wanted()));
                found.suggestions.extend(results.into_iter().flatten().flatten());
            } else {
                for candidate in round {
                    found.suggestions.extend(attempt(candidate).await);
                }
            }
            found.tried += round.len();
            reporter.report(found.clone());
        }
        found.suggestions.sort_by_key(|suggestion| Reverse(suggestion.length));
        found.suggestions.truncate(MAX_SUGGESTIONS);
        found
    })
}

/// Candidate edits: add a wall or a moving entity on the winning path, or move an entity by one cell. They are shuffled
/// with a fixed seed, so that each round has a mix of both sorts.
fn changes<'a>(preview: &'a Preview, line: &[Cell]) -> Vec<(String, Cell, Change<'a>)> {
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
        drawing.size.cells().filter(|&cell| !drawing.is_empty(cell)).cartesian_product(Direction::ALL)
    {
        let brush = preview
            .brush(drawing.token(from))
            .filter(|brush| !is(brush, &|kind| kind.spec.scenery == Some(true) || is_unique(kind)));
        if let Some((piece, to)) =
            brush.and_then(|brush| brush.pieces.last()).zip(drawing.size.step(from, way))
        {
            changes.push((
                format!("move the {} from {from} to {to}", kinds[piece.kind].name),
                to,
                Change::MoveFrom(from),
            ));
        }
    }
    changes.retain(|&(_, cell, _)| drawing.is_empty(cell));
    let mut dice = Dice::new(0, 0);
    changes.sort_by_cached_key(|_| dice.bits());
    changes
}

fn candidates(preview: &Preview, line: &[Cell]) -> Vec<Candidate> {
    let drawing = &preview.drawing;
    let candidate = |(words, cell, change)| {
        let drawing = match change {
            Change::Add(token) => drawing.painted(&[cell], token),
            Change::MoveFrom(from) => drawing.moved(&[(from, cell)]),
        };
        Candidate { words, cell, drawing }
    };
    changes(preview, line).into_iter().take(MAX_CANDIDATES).map(candidate).collect()
}
