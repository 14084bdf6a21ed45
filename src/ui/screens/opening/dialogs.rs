//! The questions between choosing a game and playing it.

use std::path::PathBuf;

use super::Opening;
use crate::level::{ModListing, Playlist};
use crate::report::Problems;
use crate::session::Mode;
use crate::storage::{Access, Name, OpenError, Score};
use crate::ui::Start;
use crate::ui::choice::Choice;
use crate::ui::prose::score_words;
use crate::ui::screens::dialog::{Dialog, OtherKeys};
use crate::ui::screens::lists::mod_switches;
use crate::ui::style::{ACCENT, BOLD};

pub fn is_this_you(known: &Name) -> Dialog {
    Dialog::new("Is this you?")
        .text(format!("{known} has played here before. Is this you?"))
        .choice('y', "Yes, that is me", Choice::SignIn(Access::Write))
        .choice('n', "No, I will take another name", Choice::Retype)
}

pub fn unopened(OpenError { mut problem, remedy }: OpenError) -> Dialog {
    let Some(remedy) = remedy else {
        return Dialog::problem("This name cannot play now", &(*problem).into(), "")
            .other_keys(OtherKeys::CloseAndPass);
    };
    problem.fix = None;
    Dialog::problem(
        "The save is damaged",
        &(*problem).into(),
        "The damaged file will be kept, in saves/damaged/.",
    )
    .choice('y', format!("Yes, {remedy}"), Choice::SignIn(Access::Recover))
    .choice('n', "No, leave it as it is", Choice::Retype)
}

pub fn results(results: &[(Score, PathBuf)]) -> Dialog {
    let watch = |(score, path): &(Score, PathBuf)| {
        (format!("{}  {}", score_words(score), score.remarks()), Choice::Watch(path.clone()))
    };
    Dialog::new("Watch which game?").choices(results.iter().map(watch))
}

pub fn failed(problems: &Problems) -> Dialog {
    Dialog::problem("This cannot be opened yet", problems, "Mend it, and choose it again.")
}

pub fn instructions(playlist: &Playlist, commands: String) -> Dialog {
    let game = &playlist.game;
    Dialog::new(if playlist.instructions == game.instructions { &game.title } else { &playlist.title })
        .text(format!("{}\n", playlist.instructions))
        .styled(commands, BOLD)
        .choice(None, "Play", Choice::NoInstructions)
}

impl Opening {
    pub(super) fn offer_instructions(&self, playlist: &Playlist) -> Dialog {
        let mut entries =
            self.lobby.tables.values().flatten().filter(|entry| entry.score.game == playlist.game.name);
        let has_played = entries.any(|entry| self.lobby.player.as_ref() == Some(&entry.name));
        Dialog::new(&playlist.title)
            .text("Would you like instructions?")
            .choice('y', "Yes, show me", Choice::Instructions)
            .choice('n', "No, let me play", Choice::NoInstructions)
            .selecting(has_played.into())
    }

    /// The dialog that asks which saved game or level to start from. `None` if there is no choice to make.
    pub(super) fn where_from(&self, playlist: &Playlist) -> Option<Dialog> {
        let is_open =
            self.launch.options.seed.is_none() && self.launch.options.level.is_none() && !self.is_daily();
        let games = is_open.then_some(&self.lobby.games)?;
        let (saved, shelved) = (games.saved_game(&playlist.id), games.shelved(&playlist.id));
        let has_levels = games.progress(&playlist.id).unlocked(playlist) > 1;
        let mode = Mode::of(&playlist.game);
        let mut dialog = Dialog::new(&playlist.title);
        if let Some(saved) = saved {
            let place = if mode.unlocks_levels { format!("level {}", saved.level) } else { saved.summary() };
            let label = format!("Continue: {place}");
            dialog = dialog.text("You have a saved game.").choice('c', label, Choice::Start(Start::Usual));
        }
        let new_game = if saved.is_some() { "New game (the saved one is kept)" } else { "New game" };
        dialog = dialog.choice_if(!mode.unlocks_levels, 'n', new_game, Choice::Start(Start::New));
        dialog = dialog.choice_if(has_levels, 'l', "Choose a level", Choice::ListLevels);
        for (index, earlier) in shelved.iter().enumerate() {
            let label = format!("An earlier game: {}", earlier.summary());
            dialog = dialog.choice(None, label, Choice::Start(Start::Shelved(index)));
        }
        dialog = dialog.choice_if(!shelved.is_empty(), 'd', "Delete an earlier game", Choice::Delete(None));
        (saved.is_some() || has_levels || !shelved.is_empty()).then_some(dialog)
    }

    pub(super) fn games_to_delete(&self, playlist: &Playlist) -> Dialog {
        let shelved = self.lobby.games.shelved(&playlist.id).iter().enumerate();
        let deletions =
            shelved.map(|(index, game)| (format!("Delete: {}", game.summary()), Choice::Delete(Some(index))));
        Dialog::new("Delete which game?")
            .choice(None, "None of them", Choice::NoInstructions)
            .choices(deletions)
    }

    pub(super) fn levels_to_edit(&self) -> Option<Dialog> {
        let target = self.target()?;
        let levels = target.every_level().filter(|(_, level)| !level.is_mirrored).map(|(number, level)| {
            let spelled = match &level.source.path {
                Some(path) => path.to_string_lossy().into(),
                None => level.source.name.trim_start_matches("levels/").into(),
            };
            (format!("{number:>2}. {}", level.name), Choice::Edit(Some(spelled)))
        });
        let new_level = format!("A new level of {}", target.game.title);
        Some(Dialog::new("Edit a level").choice('n', new_level, Choice::Edit(None)).choices(levels))
    }

    pub(super) fn mod_list(&self, mods: Vec<ModListing>, warnings: &[String]) -> Option<Dialog> {
        let game = self.target()?.game;
        let dialog = Dialog::new(format!("Mods for {}", game.title))
            .text("Enter switches a mod on or off. `straycat new mod NAME` starts your own.")
            .paragraphs(warnings.iter().map(|warning| format!("Warning: {warning}")), ACCENT)
            .choices(mod_switches(mods, &self.chosen_mods(&game.name)));
        Some(dialog.choice(None, "Done", Choice::Close).selecting(self.selected_mod))
    }
}
