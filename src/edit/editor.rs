//! A level that is being edited: its text, its history, and what is known of its file.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::drawing::{Corner, Drawing};
use super::harder::{Harder, harder};
use super::judge::{Judgement, Solved, judge};
use super::locations::{kind_of, pieces, with_locations_moved};
use super::palette::{Field, free_token};
use super::preview::{Preview, setup_of};
use super::rows::with_drawing;
use crate::analysis::{Win, reason_to_keep};
use crate::files::Home;
use crate::level::{Level, Playlist};
use crate::report::{Problem, Problems, Source};
use crate::session::{Background, Session, Watchlist};
use crate::storage::Work;
use crate::world::{Cell, Kinds, Size};
use crate::yaml::{slot, with_change, with_text, with_value, without_value};

type Edited = Result<(), Problems>;

pub struct Editor {
    home: Home,
    /// The id of the game that the author has named.
    game: Option<String>,
    /// The level's text on disk, or the initial text of a new level.
    pub saved: Arc<Source>,
    undo: Vec<Arc<Source>>,
    redo: Vec<Arc<Source>>,
    /// The scripts to watch for changes: those that the rules loaded, and those that failed to load.
    pub scripts: Watchlist,
    pub preview: Preview,
    /// The background solver's verdict. `None` while the level has problems.
    pub verdict: Option<Background<Judgement>>,
    /// Whether the file changed on disk while there were unsaved edits, and the author has yet to choose a version.
    pub has_conflict: bool,
    /// Incremented each time the preview changes.
    pub version: u64,
    /// Incremented each time the rules are reloaded.
    pub reloads: u64,
}

impl Editor {
    /// `game` is the id of the game to use if the level names none.
    pub fn new(home: &Home, saved: &Arc<Source>, game: Option<String>) -> Result<Self, Problems> {
        let playlist = Playlist::of_source(home, saved, game.as_deref())?;
        let mut editor = Self {
            home: home.clone(),
            game,
            saved: saved.clone(),
            undo: Vec::new(),
            redo: Vec::new(),
            scripts: Watchlist::default(),
            preview: Preview::new(setup_of(home, &playlist, saved), None)?,
            verdict: None,
            has_conflict: false,
            version: 0,
            reloads: 0,
        };
        editor.refresh_watches_and_verdict();
        Ok(editor)
    }

    pub fn source(&self) -> Arc<Source> {
        self.preview.view.level.source.clone()
    }

    pub fn is_changed(&self) -> bool {
        self.source().text != self.saved.text
    }

    /// `None` if there is nothing unsaved.
    pub fn work(&self) -> Option<Work> {
        let base = if self.has_conflict { String::new() } else { self.saved.fingerprint() };
        self.is_changed().then(|| Work { base, text: self.source().text.clone(), ..Work::default() })
    }

    /// Restores unsaved edits from an earlier session. Sets `has_conflict` if the file has changed since.
    pub fn resume(&mut self, work: &Work) -> Edited {
        self.replace(&with_text(&self.saved, &work.text))?;
        self.has_conflict = self.is_changed() && work.base != self.saved.fingerprint();
        Ok(())
    }

    pub fn solved(&self) -> Option<&Solved> {
        if let Judgement::Solved(solved) = self.verdict.as_ref()?.latest.as_ref()? {
            Some(solved)
        } else {
            None
        }
    }

    pub fn win(&self) -> Option<&Win> {
        self.solved().map(|solved| &solved.win)
    }

    fn show(&mut self, source: &Arc<Source>, keeps_rules: bool) -> Edited {
        self.preview = if keeps_rules && self.preview.has_own_rules {
            Preview::new(
                setup_of(&self.home, &self.preview.setup.playlist, source),
                Some(self.preview.rules.clone()),
            )
        } else {
            self.reloads += 1;
            let playlist = Playlist::of_source(&self.home, source, self.game.as_deref())?;
            Preview::new(setup_of(&self.home, &playlist, source), None)
        }?;
        self.version += 1;
        self.refresh_watches_and_verdict();
        Ok(())
    }

    fn refresh_watches_and_verdict(&mut self) {
        let Preview { rules, problems, setup, .. } = &self.preview;
        let broken = problems.iter().filter_map(|(problem, _)| Some(&problem.span.as_ref()?.source));
        let scripts =
            rules.book.texts.iter().chain(broken).filter(|source| !source.is_same_file(&self.saved));
        self.scripts = Watchlist(
            scripts.filter_map(|source| Some((source.path.clone()?, Some(source.clone())))).collect(),
        );
        self.verdict = problems.is_empty().then(|| judge(setup.clone()));
    }

    fn change(&mut self, source: &Arc<Source>, keeps_rules: bool) -> Edited {
        let before = self.source();
        if source.text != before.text {
            self.show(source, keeps_rules)?;
            self.undo.push(before);
            self.redo.clear();
        }
        Ok(())
    }

    pub fn replace(&mut self, source: &Arc<Source>) -> Edited {
        self.change(source, false)
    }

    /// Undoes or redoes one step. Returns whether there was one.
    pub fn undo_or_redo(&mut self, is_redo: bool) -> Result<bool, Problems> {
        let (now, from) = (self.source(), if is_redo { &self.redo } else { &self.undo });
        let Some(source) = from.last().cloned() else { return Ok(false) };
        self.show(&source, false)?;
        let (from, to) =
            if is_redo { (&mut self.redo, &mut self.undo) } else { (&mut self.undo, &mut self.redo) };
        from.pop();
        to.push(now);
        Ok(true)
    }

    /// Undoes a step, and drops it from the redo stack.
    pub fn cancel_step(&mut self) -> Edited {
        self.undo_or_redo(false)?;
        self.redo.pop();
        Ok(())
    }

    pub fn steps(&self) -> usize {
        self.undo.len()
    }

    /// Merges all undo steps after the first `since` into one, so that a single undo reverts a whole mouse drag.
    pub fn join_steps(&mut self, since: usize) {
        self.undo.truncate(since + 1);
    }

    fn draw(&mut self, source: &Arc<Source>, drawing: &Drawing) -> Edited {
        if *drawing == self.preview.drawing {
            return self.change(source, true);
        }
        self.change(&with_drawing(source, &self.preview.view.game, drawing)?, true)
    }

    pub fn paint(&mut self, cells: &[Cell], token: &str) -> Edited {
        let mut source = self.source();
        if let Some(brush) = self.preview.brush(token).filter(|brush| !brush.is_in_legend) {
            source = with_value(&source, &["legend", token], &brush.definition(&self.preview.kinds(), None))?;
        }
        self.draw(&source, &self.preview.drawing.painted(cells, token))
    }

    /// Moves the token of each `(from, to)` pair, and updates the level's references to the moved cells.
    pub fn move_cells(&mut self, moves: &[(Cell, Cell)]) -> Edited {
        let destinations: HashMap<Cell, Cell> = moves.iter().copied().collect();
        let source =
            with_locations_moved(&self.preview, |cell| destinations.get(&cell).copied().or(Some(cell)))?;
        self.draw(&source, &self.preview.drawing.moved(moves))
    }

    pub fn resize(&mut self, size: Size, corner: Corner) -> Edited {
        let drawing = &self.preview.drawing;
        let source =
            with_locations_moved(&self.preview, |cell| corner.destination(cell, drawing.size, size))?;
        self.draw(&source, &drawing.resized(size, corner))
    }

    /// `name` is a key of the level, with dots between nested ones.
    pub fn set(&mut self, name: &str, value: &Value) -> Edited {
        self.replace(&with_value(&self.source(), &name.split('.').collect::<Vec<_>>(), value)?)
    }

    pub fn unset(&mut self, name: &str) -> Edited {
        self.replace(&without_value(&self.source(), &name.split('.').collect::<Vec<_>>())?)
    }

    pub fn fields_at(&self, cell: Cell) -> Vec<Field> {
        let brush = self.preview.brush(self.preview.drawing.token(cell));
        brush.map(|brush| brush.fields(&self.preview.kinds())).unwrap_or_default()
    }

    /// Sets a field of the entity drawn at `cell`. If the cell's token is in the level's own legend and is used only
    /// here, its entry is edited. Otherwise the cell gets another token, so that no other cell changes.
    pub fn set_field(&mut self, cell: Cell, field: &Field) -> Edited {
        let (Preview { drawing, palette, view, .. }, kinds) = (&self.preview, self.preview.kinds());
        let Some(brush) = self.preview.brush(drawing.token(cell)) else { return Ok(()) };
        let definition = brush.definition(&kinds, Some(field));
        if let Some(same) = palette.iter().find(|other| other.definition(&kinds, None) == definition) {
            return self.paint(&[cell], &same.token.clone());
        }
        let is_own = drawing.count(&brush.token) == 1
            && view.level.layout.legend.iter().any(|entry| entry.key == brush.token);
        if is_own {
            let change =
                |root: &mut Value| set_in_definition(slot(slot(root, "legend"), &brush.token), field, &kinds);
            return self.change(&with_change(&self.source(), change)?, true);
        }
        let token = free_token(palette, &field.kind, |token| drawing.count(token) > 0);
        let token = token.ok_or_else(|| {
            Problem::new("every letter is in the legend already").fix("remove one in a text editor")
        })?;
        let painted = drawing.painted(&[cell], &token);
        self.draw(&with_value(&self.source(), &["legend", &token], &definition)?, &painted)
    }

    /// Writes the solver's win into the level as `par` and `solution`, and returns whether there was a win.
    pub fn write_par(&mut self) -> Result<bool, Problems> {
        let Some(Solved { win, cases, .. }) = self.solved() else { return Ok(false) };
        if let Some(reason) = reason_to_keep(&self.preview.setup.for_par()?, &win.attempt, win.is_shortest)? {
            return Err(Problem::new(format!("the level is left as it is: {reason}")).into());
        }
        let mut source = self.source();
        if self.preview.view.level.own_seed().is_none() {
            source = with_value(&source, &["seed"], &0.into())?;
        }
        let written = |win: &Win| (win.attempt.length, win.moves.clone());
        let cases: Vec<_> = cases.iter().map(|win| win.as_ref().map(written)).collect();
        let source = with_wins(&source, Some(written(win)), &cases)?;
        // The win is still the same, but claims about the par must be judged again.
        let verdict = self.verdict.take().filter(|_| self.preview.view.level.cases().is_empty());
        let changed = self.change(&source, true);
        self.verdict = verdict.or(self.verdict.take()).or_else(|| Some(judge(self.preview.setup.clone())));
        changed.map(|()| true)
    }

    pub fn look_for_harder(&self) -> Option<Background<Harder>> {
        self.win().map(|win| harder(&self.preview, win))
    }

    pub fn trial(&self) -> Result<Session, Problems> {
        Session::anonymous(self.preview.setup.clone())
    }

    /// Loads a change that another program made to the file, and returns whether the editor shows the new text. If
    /// there are unsaved edits, sets `has_conflict` instead.
    pub fn file_changed(&mut self, source: Arc<Source>) -> Result<bool, Problems> {
        let had_changed = self.is_changed();
        self.saved = source;
        self.has_conflict = self.is_changed();
        let is_taken = self.has_conflict && !had_changed;
        if is_taken {
            self.resolve_conflict(false)?;
        }
        Ok(is_taken)
    }

    pub fn reload_rules(&mut self) -> Edited {
        self.show(&self.source(), false)
    }

    /// Keeps either the unsaved edits or the version on disk. Undo brings back the other version.
    pub fn resolve_conflict(&mut self, keeps_mine: bool) -> Edited {
        if keeps_mine {
            self.undo.push(self.saved.clone());
        } else {
            self.replace(&self.saved.clone())?;
        }
        self.has_conflict = false;
        Ok(())
    }
}

/// Changes one field of a legend entry, and preserves the author's spelling of the others.
fn set_in_definition(definition: &mut Value, field: &Field, kinds: &Kinds) {
    // `field.piece` indexes a brush's pieces, which exclude unknown kinds, so skip unknown kinds here too.
    let is_known = |piece: &&mut Value| kind_of(piece, kinds).is_some();
    let Some(piece) = pieces(definition).iter_mut().filter(is_known).nth(field.piece) else { return };
    if piece.is_string() {
        *piece = json!({ "kind": piece });
    }
    *slot(piece, &field.name) = field.value.clone();
    if let Some(keys) = piece.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
    }
}

/// Writes the level's `par` and `solution`, each given as a length and moves, and those of the cases of its own `prove`.
pub fn with_wins(
    source: &Arc<Source>,
    win: Option<(usize, String)>,
    cases: &[Option<(usize, String)>],
) -> Result<Arc<Source>, Problems> {
    let level = Level::parse(source);
    with_change(source, |root| {
        let write = |table: &mut Value, (length, moves): &(usize, String), has_par: bool| {
            if has_par {
                *slot(table, "par") = (*length).max(1).into();
            }
            *slot(table, "solution") = moves.as_str().into();
        };
        let par = win.inspect(|win| write(root, win, true)).map(|(length, _)| length);
        for (index, (case, win)) in level.prove.iter().flatten().zip(cases).enumerate() {
            if let Some(win) = win.as_ref().filter(|_| !level.is_par_case(index)) {
                // `par: true` is a claim about the level's par, and stays for as long as it is true.
                let has_own_par = case.par.is_some() || case.claims_par.is_none() || par != Some(win.0);
                write(&mut pieces(slot(root, "prove"))[index], win, has_own_par);
            }
        }
    })
}
