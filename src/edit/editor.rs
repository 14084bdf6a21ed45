//! A level that is being edited: its text, its history and its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::drawing::Drawing;
use super::file::{LevelFile, with_solution};
use super::harder::{Harder, harder};
use super::judge::{Background, Judgement, Win, judge};
use super::locate::locate;
use super::palette::{Field, free_token};
use super::preview::{Preview, setup_of};
use super::rows::with_drawing;
use crate::files::{self, Home};
use crate::level::Target;
use crate::report::{Problem, Problems, Source};
use crate::session::Session;
use crate::storage::Unsaved;
use crate::world::{Cell, Size};
use crate::yaml::{with_text, with_value, without_value};

type Edited = Result<(), Problems>;

pub struct Editor {
    home: Home,
    /// The id of the game that the author has named.
    game: Option<String>,
    file: LevelFile,
    undo: Vec<Arc<Source>>,
    redo: Vec<Arc<Source>>,
    /// The files that the rules were made from, or are waiting for.
    watched: Vec<PathBuf>,
    pub preview: Preview,
    /// `None` while the level has problems.
    pub verdict: Option<Background<Judgement>>,
    /// Whether the file and the work here have both changed, and the author has not yet chosen between them.
    pub has_conflict: bool,
    /// Goes up with each change of the preview.
    pub version: u64,
    /// Goes up when its rules have been loaded anew.
    pub reloads: u64,
}

impl Editor {
    /// With any work on it that was left unsaved.
    pub fn open(home: &Home, spelled: &str, game: Option<&str>) -> Result<Self, Problems> {
        let game =
            game.map(|game| Target::find(home, game).map(|target| target.game.id.clone())).transpose()?;
        let file = LevelFile::open(home, &locate(home, spelled, game.as_deref())?)?;
        let target = Target::of_source(home, &file.source, game.as_deref())?;
        let preview = Preview::new(setup_of(home, &target, &file.source), None)?;
        let unsaved = Unsaved::read(home, &file.path)?.filter(|unsaved| unsaved.text != file.source.text);
        let (home, undo, redo, watched) = (home.clone(), Vec::new(), Vec::new(), Vec::new());
        let mut editor = Self {
            home,
            game,
            file,
            undo,
            redo,
            watched,
            preview,
            verdict: None,
            has_conflict: false,
            version: 0,
            reloads: 0,
        };
        editor.take_stock();
        if let Some(Unsaved { base, text, .. }) = unsaved {
            editor.replace(&with_text(&editor.file.source, text))?;
            editor.has_conflict = base != editor.file.source.fingerprint();
        }
        Ok(editor)
    }

    fn source(&self) -> Arc<Source> {
        self.preview.view.level.source.clone()
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    pub fn watched_files(&self) -> impl Iterator<Item = &Path> {
        self.watched.iter().map(PathBuf::as_path).chain([self.path()])
    }

    pub fn is_changed(&self) -> bool {
        self.source().text != self.file.source.text
    }

    /// Whether it is a built-in level, of which saving makes a copy.
    pub fn is_built_in(&self) -> bool {
        !self.file.is_on_disk() && self.file.source.path.is_none()
    }

    pub fn win(&self) -> Option<&Win> {
        if let Judgement::Solved(win) = self.verdict.as_ref()?.latest.as_ref()? { Some(win) } else { None }
    }

    fn show(&mut self, source: &Arc<Source>, keeps_rules: bool) -> Edited {
        self.preview = if keeps_rules && self.preview.has_own_rules {
            Preview::new(
                setup_of(&self.home, &self.preview.setup.target, source),
                Some(self.preview.rules.clone()),
            )
        } else {
            self.reloads += 1;
            let target = Target::of_source(&self.home, source, self.game.as_deref())?;
            Preview::new(setup_of(&self.home, &target, source), None)
        }?;
        self.version += 1;
        self.take_stock();
        Ok(())
    }

    fn take_stock(&mut self) {
        let Preview { rules, problems, setup, .. } = &self.preview;
        let broken = problems.iter().filter_map(|(problem, _)| Some(&problem.span.as_ref()?.source));
        self.watched =
            rules.book.texts.iter().chain(broken).filter_map(|source| source.path.clone()).collect();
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

    /// Returns whether there was a step to take.
    pub fn step_back(&mut self, is_redo: bool) -> Result<bool, Problems> {
        let (now, from) = (self.source(), if is_redo { &self.redo } else { &self.undo });
        let Some(source) = from.last().cloned() else { return Ok(false) };
        self.show(&source, false)?;
        let (from, to) =
            if is_redo { (&mut self.redo, &mut self.undo) } else { (&mut self.undo, &mut self.redo) };
        from.pop();
        to.push(now);
        Ok(true)
    }

    /// Takes a step back, never to be redone.
    pub fn cancel_step(&mut self) -> Edited {
        self.step_back(false)?;
        self.redo.pop();
        Ok(())
    }

    pub fn steps(&self) -> usize {
        self.undo.len()
    }

    /// Makes one step of all that has been done since there were so many, such as a stroke of the mouse.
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

    pub fn shift(&mut self, moves: &[(Cell, Cell)]) -> Edited {
        self.draw(&self.source(), &self.preview.drawing.moved(moves))
    }

    pub fn resize(&mut self, size: Size) -> Edited {
        self.draw(&self.source(), &self.preview.drawing.resized(size))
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

    /// A token that is the level's own, and stands only here, is changed. Otherwise the cell gets a new one.
    pub fn set_field(&mut self, cell: Cell, field: &Field) -> Edited {
        let (Preview { drawing, palette, view, .. }, kinds) = (&self.preview, self.preview.kinds());
        let Some(brush) = self.preview.brush(drawing.token(cell)) else { return Ok(()) };
        let definition = brush.definition(&kinds, Some(field));
        if let Some(same) = palette.iter().find(|other| other.definition(&kinds, None) == definition) {
            return self.paint(&[cell], &same.token.clone());
        }
        let is_own = drawing.count(&brush.token) == 1
            && view.level.layout.legend.iter().any(|entry| entry.key == brush.token);
        let token = is_own
            .then(|| brush.token.clone())
            .or_else(|| free_token(palette, &field.kind, |token| drawing.count(token) > 0));
        let token = token.ok_or_else(|| {
            Problem::new("every letter is in the legend already").fix("remove one in a text editor")
        })?;
        let painted = drawing.painted(&[cell], &token);
        self.draw(&with_value(&self.source(), &["legend", &token], &definition)?, &painted)
    }

    /// Returns whether there was a win to write. The verdict stands, since play is as it was.
    pub fn write_par(&mut self) -> Result<bool, Problems> {
        let Some(win) = self.win() else { return Ok(false) };
        let mut source = self.source();
        if self.preview.view.level.own_seed().is_none() {
            source = with_value(&source, &["seed"], &0.into())?;
        }
        let source = with_solution(&source, win.attempt.length, &win.moves)?;
        let verdict = self.verdict.take();
        let changed = self.change(&source, true);
        self.verdict = verdict;
        changed.map(|()| true)
    }

    pub fn look_for_harder(&self) -> Option<Background<Harder>> {
        self.win().map(|win| harder(&self.preview, win))
    }

    pub fn trial(&self) -> Result<Session, Problems> {
        Session::anonymous(self.preview.setup.clone())
    }

    /// Takes up what another program has written, unless that would lose work here. Returns whether it has.
    pub fn reread(&mut self) -> Result<bool, Problems> {
        let had_changed = self.is_changed();
        if !self.file.reread()? || !self.is_changed() {
            self.has_conflict &= self.is_changed();
            return Ok(false);
        }
        self.has_conflict = true;
        if !had_changed {
            self.resolve_conflict(false)?;
        }
        Ok(!had_changed)
    }

    /// For after a script may have changed.
    pub fn reload_rules(&mut self) -> Edited {
        let has_changed = |source: &Arc<Source>| {
            source
                .path
                .as_ref()
                .is_some_and(|path| !files::read(path, "").is_ok_and(|now| now.text == source.text))
        };
        if self.preview.has_own_rules && !self.preview.rules.book.texts.iter().any(has_changed) {
            return Ok(());
        }
        self.show(&self.source(), false)
    }

    /// The other version can be had by undo.
    pub fn resolve_conflict(&mut self, keeps_mine: bool) -> Edited {
        if keeps_mine {
            self.undo.push(self.file.source.clone());
        } else {
            self.replace(&self.file.source.clone())?;
        }
        self.has_conflict = false;
        Ok(())
    }

    /// It writes nothing while there is a conflict.
    pub fn save(&mut self) -> Edited {
        self.reread()?;
        if !self.has_conflict {
            self.file.save(&self.home, &self.source())?;
            self.forget_unsaved();
        }
        Ok(())
    }

    pub fn keep_unsaved(&self) -> Result<(), Problem> {
        if !self.is_changed() {
            self.forget_unsaved();
            return Ok(());
        }
        let base = if self.has_conflict { String::new() } else { self.file.source.fingerprint() };
        Unsaved { file: self.path().to_string_lossy().into(), base, text: self.source().text.clone() }
            .write(&self.home, self.path())
    }

    pub fn forget_unsaved(&self) {
        Unsaved::clear(&self.home, self.path());
    }
}
