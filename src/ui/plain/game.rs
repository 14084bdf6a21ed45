//! A game in plain play: parses each line into requests, and prints the result of each.

use std::collections::VecDeque;
use std::mem;

use super::voice::Voice;
use crate::level::{Aid, Controls, Element};
use crate::report::words::{counted, listed, printable, printable_lines};
use crate::session::{
    self, Change, Destination, LineReader, Palette, ProgramRequest, Request, Response, Session, Tool, Topic,
    Workshop,
};
use crate::ui::{Effect, Event, Saved, prose};
use crate::view::{Action, TargetOption, View, Window, bearings};
use crate::world::Outcome;

/// After a turn, only the nearest few things are named, and one of each other kind.
const NEAREST: usize = 4;
const PROGRAM_HELP: &str = "\
Type a whole program on one line to run it. Routines look like this: main: p1 p1; p1: COMMAND COMMAND
Type run, for your last program, or level and a number.";

pub struct PlainGame {
    pub workshop: Workshop,
    reader: LineReader,
    /// The status lines last printed, so that only changes are printed.
    status: Vec<String>,
    /// Whether the next line answers "Would you like instructions?".
    is_offering_instructions: bool,
    /// The current line's requests that have yet to run. `None` between lines.
    rest: Option<VecDeque<Request>>,
    /// A response held back until its save finishes, since the output depends on whether the save worked.
    unsaved: Option<Response>,
    departure: Option<Destination>,
}

impl PlainGame {
    pub fn new(session: Session, offers_instructions: bool, voice: &mut Voice) -> Self {
        let mut game = Self {
            workshop: Workshop::new(session),
            reader: LineReader::default(),
            status: Vec::new(),
            is_offering_instructions: offers_instructions,
            rest: None,
            unsaved: None,
            departure: None,
        };
        if offers_instructions {
            voice.say("Would you like instructions? Type yes or no.");
        } else {
            game.send(Request::Begin, voice);
        }
        game
    }

    /// Returns the destination if the player has left the game.
    pub fn update(&mut self, event: Event, voice: &mut Voice) -> Option<Destination> {
        match event {
            Event::Line(line) => self.read(&line, voice),
            Event::FilesChanged(changed) => self.send(Request::Reload(changed), voice),
            Event::Tick if self.workshop.game().has_found_hint() => self.send(Request::CollectHint, voice),
            Event::Interrupt => self.send(Request::Exit, voice),
            Event::Saved(saved) => self.take_saved(saved, voice),
            Event::Done(words) => voice.say(words),
            Event::Failed(problems) => voice.report(problems),
            _ => {}
        }
        while self.unsaved.is_none()
            && self.departure.is_none()
            && !self.workshop.game().is_looking_for_hint()
        {
            match self.rest.as_mut()?.pop_front() {
                Some(request) => self.send(request, voice),
                None => self.finish_line(voice),
            }
        }
        self.departure.take()
    }

    fn read(&mut self, line: &str, voice: &mut Voice) {
        // Input may be piped, so treat a line that is not yes or no as the first command.
        if mem::take(&mut self.is_offering_instructions) {
            let answer = line.trim().to_lowercase();
            let is_yes = matches!(&*answer, "yes" | "y");
            if is_yes {
                self.help(voice);
            }
            self.send(Request::Begin, voice);
            if is_yes || matches!(&*answer, "no" | "") || (answer == "n" && voice.is_interactive) {
                return;
            }
        }
        let session = self.workshop.shown();
        let (requests, palette) =
            (self.reader.read(line, &session.vocabulary(), &session.kind_names()), session.palette());
        let is_standard = matches!(requests.as_deref(), Ok([request]) if !matches!(request, Request::Act(_)));
        // Do not reset a failed run while the modder's tools are inspecting it.
        let is_modding = matches!(requests.as_deref(), Ok([Request::Tool(_)]));
        if !is_modding && session.mode().retries && !self.workshop.game().is_over() {
            self.send(ProgramRequest::Stop.into(), voice);
        }
        let requests = match palette.filter(|_| !is_standard) {
            Some(palette) => {
                self.read_program(&line.trim().to_lowercase(), &palette).map(|request| vec![request])
            }
            None => requests,
        };
        self.rest = Some(requests.map_err(|why| voice.say(printable(&why))).unwrap_or_default().into());
    }

    fn read_program(&self, line: &str, palette: &Palette) -> Result<Request, String> {
        let game = self.workshop.game();
        if let Some(number) = line.strip_prefix("level").and_then(|number| number.trim().parse().ok()) {
            let unlocked = game.progress().unlocked(game.target());
            let is_open = (1..=unlocked).contains(&number);
            return is_open
                .then_some(Request::Level(number))
                .ok_or(format!("You can choose up to level {unlocked}."));
        } else if line == "practice" {
            return Ok(ProgramRequest::Practice.into());
        }
        let is_again = line == "run" && !palette.words().iter().any(|word| word == line);
        let program = palette.read(&if is_again { game.last_program() } else { line.into() })?;
        if program.slots_used() == 0 {
            return Err(format!("Type some commands to run. You can use: {}.", listed(palette.words())));
        }
        Ok(ProgramRequest::Run(program).into())
    }

    fn finish_line(&mut self, voice: &mut Voice) {
        self.rest = None;
        if self.workshop.game().is_over() && self.workshop.rewound().is_none() {
            if voice.is_interactive {
                let vocabulary = self.workshop.game().vocabulary();
                let words =
                    ["undo", "restart", "menu"].into_iter().filter(|word| vocabulary.word(word).is_some());
                voice.say(format!("Type {} or exit.", listed(words)));
            } else {
                // Exit when the game is over, or a program driving it through a pipe would wait forever.
                self.send(Request::Exit, voice);
            }
        }
    }

    fn send(&mut self, request: Request, voice: &mut Voice) {
        // An error in Lua typed at the console is not a fault in the game's files, so it leaves the exit status alone.
        let had_problem =
            matches!(request, Request::Tool(Tool::Evaluate(_))).then_some(voice.has_had_problem);
        let mut response = self.workshop.handle(request);
        let effect = response.effect.take();
        if matches!(effect, Some(session::Effect::Save(_))) {
            self.unsaved = Some(response);
        } else {
            self.tell(response, &Saved::default(), voice);
        }
        voice.effects.extend(effect.map(Effect::Session));
        voice.has_had_problem = had_problem.unwrap_or(voice.has_had_problem);
    }

    fn take_saved(&mut self, saved: Saved, voice: &mut Voice) {
        voice.warn(&saved.warnings);
        match (self.unsaved.take(), &saved.problem) {
            (Some(Response { change: Change::Leaving(_), .. }), Some(problem)) => {
                self.rest = None;
                voice.effects.push(Effect::Exit(Err(problem.clone().into())));
            }
            (Some(response), _) => self.tell(response, &saved, voice),
            (None, _) => {}
        }
    }

    fn tell(&mut self, mut response: Response, saved: &Saved, voice: &mut Voice) {
        // A refused move does not abort the rest of the line, except in a game of typed sentences. A question always
        // does, since the rest was typed before the player saw it.
        let session = self.workshop.shown();
        let is_lenient = session.target().game.controls != Controls::Lines;
        let goes_on = response.went_as_planned()
            || (is_lenient && response.problems.is_none() && !response.has_lost_life);
        let must_stop = !goes_on || session.vocabulary().question.is_some();
        let unplayed = self.rest.as_mut().filter(|_| must_stop).map_or(0, |rest| mem::take(rest).len());

        if let Change::Cleared(cleared) = &response.change {
            voice.say_all(&cleared.messages);
            voice.say_all(cleared_sentence(&cleared.view, session));
        }
        match response.change {
            Change::Cleared(_) | Change::Began => {
                let view = session.view(Window::NONE);
                let score = view.game.shows(Element::Score).then(|| format!(" Score {}.", view.score));
                voice.say(format!("{}.{} Seed {}.", view.heading(), score.unwrap_or_default(), view.seed));
            }
            Change::Described(Topic::Help) => response.messages.clear(),
            _ => {}
        }
        voice.warn(&response.warnings);
        voice.say_all(&response.messages);
        response.problems.iter().for_each(|problems| voice.report(problems));
        saved.problem.iter().for_each(|problem| voice.report(problem));
        match response.change {
            Change::Cleared(_) | Change::Began => self.introduce(voice),
            Change::Turn | Change::Jumped => self.tell_turn(voice),
            Change::NeedsTarget(command, targets) => self.warn_of_targets(command, &targets, voice),
            Change::Described(Topic::Help) => self.help(voice),
            Change::Saving if saved.problem.is_none() => voice.say("Saved."),
            Change::Ended => self.tell_ending(saved, voice),
            Change::Leaving(destination) => {
                let game = self.workshop.game();
                if matches!(destination, Destination::Exit) && !game.is_over() && game.player().is_some() {
                    voice.say("Saved. Goodbye.");
                }
                return self.departure = Some(destination);
            }
            _ => {}
        }
        voice.say_all(prose::unplayed(unplayed));
    }

    fn introduce(&mut self, voice: &mut Voice) {
        let view = self.workshop.shown().view(Window::NONE);
        self.send(Request::Describe(Topic::Look), voice);
        if !view.scene.overlay.paints.is_empty() && view.game.offers(Aid::Danger) {
            self.send(Request::Describe(Topic::Danger), voice);
        }
        self.status = status_of(&view);
        if !tell_question(&view, voice) {
            let is_program = self.workshop.game().palette().is_some();
            voice.say(format!("Type a {}, or help.", if is_program { "program" } else { "command" }));
        }
    }

    fn help(&self, voice: &mut Voice) {
        let (session, vocabulary) = (self.workshop.game(), self.workshop.game().vocabulary());
        voice.say(printable_lines(&session.target().instructions));
        voice.say(printable_lines(&session.command_help()));
        voice.say_all(session.palette().map(|_| PROGRAM_HELP));
        voice.say(vocabulary.standard_help());
        let has_tools = session.offers(Aid::Rewind) || session.offers(Aid::Console);
        voice.say_all(has_tools.then_some("For modders, :help lists more."));
    }

    /// Prints the changed status lines, then either the game's own description or the positions of entities.
    fn tell_turn(&mut self, voice: &mut Voice) {
        let view = self.workshop.shown().view_with_forecast(Window::NONE);
        view.problem.iter().for_each(|problem| voice.report(problem));
        let told = mem::replace(&mut self.status, status_of(&view));
        let mut news: Vec<String> = self.status.iter().filter(|line| !told.contains(line)).cloned().collect();
        match (&view.scene.description, view.scene.player_cell()) {
            (Some(description), _) => voice.say(description),
            (None, Some(cell)) => news.insert(0, format!("You are at {cell}.")),
            (None, None) => {}
        }
        if !news.is_empty() {
            voice.say(news.join(" "));
        }
        if view.scene.description.is_none() {
            voice.say_all(bearings::others(&view.scene, NEAREST));
        }
        voice.say_all(bearings::warnings(&view.scene));
        tell_question(&view, voice);
    }

    fn warn_of_targets(&self, command: usize, targets: &[TargetOption], voice: &mut Voice) {
        let session = self.workshop.shown();
        let scene = session.view(Window::NONE).scene;
        let harmful: Vec<String> = targets
            .iter()
            .map(|option| Action::Command(command, Some(option.target)))
            .filter(|&action| session.preview(action, &scene).is_some_and(|preview| preview.is_harmful))
            .map(|action| session.vocabulary().spell(action).replace(':', " "))
            .collect();
        voice.say_all((!harmful.is_empty()).then(|| format!("Danger: {}.", listed(harmful))));
    }

    /// Reports the end of the game, or of one run of a program.
    fn tell_ending(&self, saved: &Saved, voice: &mut Voice) {
        let game = self.workshop.game();
        let view = game.view(Window::NONE);
        if game.is_over() {
            let verdict = if view.outcome == Outcome::Won { "You have won!" } else { "Game over." };
            let Some(score) = view.score_sentence() else { return voice.say(verdict) };
            voice.say(format!("{verdict} {score}"));
            let best = saved.table.iter().find(|entry| Some(&entry.name) == game.player());
            voice.say_all(
                best.map(|best| format!("Your best is number {} of {}.", best.rank, saved.table.len())),
            );
        } else if let Some(cell) = view.scene.player_cell() {
            voice.say(format!("The run stopped at {cell}. Try another program."));
            if game.should_offer_practice() {
                voice.say("For some easier levels, type practice. Type it again to come back.");
            }
        }
    }
}

/// `None` in a game that goes straight on to the next level.
fn cleared_sentence(view: &View, session: &Session) -> Option<String> {
    let par = view.turn_par.map(|par| format!(" (par {par})")).unwrap_or_default();
    let shows_turns = session.mode().counts_turns() && view.game.shows(Element::Turn);
    let turns = if shows_turns { format!(" in {}{par}", counted(view.turn, "turn")) } else { String::new() };
    let score = view.score_sentence().map(|score| format!(" {score}")).unwrap_or_default();
    view.game.shows(Element::Cleared).then(|| format!("Level {} cleared{turns}.{score}", view.number))
}

/// Prints the open question, if any. Returns whether there was one.
fn tell_question(view: &View, voice: &mut Voice) -> bool {
    let Some(question) = &view.question else { return false };
    voice.say_all(bearings::question(question));
    voice.say("Type its word or its number.");
    true
}

fn status_of(view: &View) -> Vec<String> {
    [bearings::status_sentences(&view.scene), view.score_sentence().into_iter().collect()].concat()
}
