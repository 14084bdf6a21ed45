//! The verdict on the level, in words.

use ratatui::style::Style;

use super::EditorScreen;
use crate::analysis::Win;
use crate::edit::{Judgement, Solved};
use crate::report::Problem;
use crate::report::words::{capitalized, counted};
use crate::session::Mode;
use crate::ui::style::{BOLD, FAINT, ink};
use crate::view::Color;

impl EditorScreen {
    fn judgement(&self) -> Option<&Judgement> {
        self.editor.verdict.as_ref()?.latest.as_ref()
    }

    /// The problems in the level's file, followed by any that the search ran into.
    pub(super) fn problems_found(&self) -> impl Iterator<Item = &Problem> {
        let failed = if let Some(Judgement::Failed(problems)) = self.judgement() {
            Some(problems.iter())
        } else {
            None
        };
        self.editor.preview.problems.iter().map(|(problem, _)| problem).chain(failed.into_iter().flatten())
    }

    pub(super) fn false_claims(&self) -> impl Iterator<Item = &Problem> {
        self.editor.solved().into_iter().flat_map(|solved| &solved.claims.refuted).map(|(problem, _)| problem)
    }

    /// The verdict's headline, the headline's style, and the details.
    pub(super) fn verdict(&self) -> (String, Style, String) {
        let (good, bad) = (ink(Color::Green).bold(), ink(Color::Red).bold());
        let problems = &self.editor.preview.problems;
        let here = problems.iter().find(|(_, cell)| *cell == Some(self.cursor)).or(problems.first());
        if let Some(problem) = here.map(|(problem, _)| problem).or_else(|| self.problems_found().next()) {
            let place = here.and_then(|(_, cell)| Some(format!(" at {}", (*cell)?))).unwrap_or_default();
            let more = if problems.len() > 1 {
                format!("Ctrl-E shows all {}.", problems.len())
            } else {
                "Ctrl-E shows more.".into()
            };
            let fix = problem
                .fix
                .as_ref()
                .map(|fix| format!("To mend it: {}. ", fix.trim_end_matches('?')))
                .unwrap_or_default();
            return (format!("Problem{place}: {}.", problem.message), bad, fix + &more);
        }
        match self.judgement() {
            Some(Judgement::Solved(solved)) => match solved.claims.refuted.first() {
                Some((Problem { message, notes, .. }, _)) => {
                    let moves =
                        notes.iter().map(|note| format!("{}. ", capitalized(note))).collect::<String>();
                    (format!("{}.", capitalized(message)), bad, moves + "Ctrl-E shows more.")
                }
                None => (self.headline(&solved.win), good, self.details(solved)),
            },
            Some(Judgement::Unwinnable(reason)) => (format!("Unwinnable: {reason}."), bad, String::new()),
            Some(_) => ("Undecided: the search gave up before it found a win.".into(), BOLD, String::new()),
            None => ("Searching for a win...".into(), FAINT, String::new()),
        }
    }

    fn headline(&self, Win { is_shortest, attempt, .. }: &Win) -> String {
        let (preview, length) = (&self.editor.preview, attempt.length);
        let mode = Mode::of(&preview.view.game);
        let is_done = self.editor.verdict.as_ref().is_some_and(|verdict| verdict.is_done());
        let par = match (is_shortest, is_done) {
            (true, _) => format!("par {length}"),
            (false, true) => format!("par {length} or less"),
            (false, false) => format!("{} so far", counted(length, mode.unit)),
        };
        let walk = preview.walk.filter(|&walk| walk > 0 && mode.counts_turns());
        let compared = walk.map(|walk| match length as f64 / f64::from(walk) {
            1.0 => ", no longer than the plain walk".into(),
            times => format!(", {times:.1} times the plain walk of {walk}"),
        });
        format!("Solved: {par}{}.", compared.unwrap_or_default())
    }

    fn details(&self, Solved { win, claims, .. }: &Solved) -> String {
        let Win { moves, is_shortest, attempt, .. } = win;
        let preview = &self.editor.preview;
        let stale = preview.view.level.par().filter(|&par| *is_shortest && par as usize != attempt.length);
        let stale =
            stale.map(|par| format!("The file says par {par}; Ctrl-K mends that. ")).unwrap_or_default();
        let lives = match attempt.lives_lost {
            0 => String::new(),
            1 => "It costs a life. ".into(),
            lives => format!("It costs {lives} lives. "),
        };
        let dice = if attempt.has_dice { "With these dice only. " } else { "" };
        let proofs = match (&claims.open[..], claims.proved.len()) {
            ([], 0) => String::new(),
            ([], count) => format!("{} proved. ", counted(count, "claim")),
            ([claim, ..], _) => format!("Neither proved nor refuted that {claim}. "),
        };
        format!("{stale}{lives}{dice}{proofs}{moves}")
    }
}
