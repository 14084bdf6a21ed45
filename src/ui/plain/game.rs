//! The loop of plain play: a line is read, and what comes of each of its requests is told.

use std::io::{self, IsTerminal};
use std::mem;

use super::welcome;
use crate::files::Home;
use crate::level::Controls;
use crate::report::Problems;
use crate::report::words::{counted, listed, printable, printable_lines};
use crate::session::{
    Destination, Effect, Palette, ProgramRequest, Request, Response, Session, Vocabulary, Workshop,
};
use crate::ui::output::is_stdout_open;
use crate::ui::settings::is_ascii_locale;
use crate::ui::signs::with_ascii_signs;
use crate::ui::terminal::{Inbox, Wake};
use crate::ui::{Launch, print_error, print_line, print_warning, prose};
use crate::view::{View, Window, bearings};
use crate::world::Outcome;

/// After a turn, only the nearest few things are named, and one of each other kind.
const NEAREST: usize = 4;
const PROGRAM_HELP: &str = "\
Type a whole program on one line to run it. Routines look like this: main: p1 p1; p1: COMMAND COMMAND
Type run, for your last program, or level and a number.";

/// Returns whether all went without a problem.
pub fn play(home: &Home, mut launch: Launch) -> Result<bool, Problems> {
    let (inbox, mut is_sound) = (Inbox::for_lines(), true);
    let mut asks_questions = welcome::asks_name(&launch);
    if !welcome::meet(home, &mut launch, &inbox) {
        return Ok(true);
    }
    while let Some(session) = welcome::open_session(home, &launch, &inbox)? {
        let mut game = PlainGame { session, status: Vec::new(), is_sound };
        let leave = game.play(&inbox, mem::replace(&mut asks_questions, true));
        let response = game.session.handle(leave);
        response.problems.map_or(Ok(()), Err)?;
        is_sound = game.is_sound;
        if matches!(response.effect, Effect::Left(Destination::Exit)) {
            if !game.session.is_over() && game.session.player().is_some() {
                print_line("Saved. Goodbye.");
            }
            break;
        }
        launch = Launch { name: game.session.player().cloned(), ..Launch::default() };
    }
    Ok(is_sound)
}

struct PlainGame {
    session: Session,
    /// The status as it was last told, so that only changes are.
    status: Vec<String>,
    is_sound: bool,
}

impl PlainGame {
    /// Returns the request by which the player leaves.
    fn play(&mut self, inbox: &Inbox, offers_instructions: bool) -> Request {
        let mut first = if offers_instructions { self.offer_instructions(inbox) } else { None };
        let opening = self.session.handle(Request::Begin);
        self.introduce(opening);
        while is_stdout_open()
            && let Wake::Line(line) = first.take().unwrap_or_else(|| inbox.wait(None))
        {
            self.send(Request::Reload);
            let was_over = self.session.is_over();
            if let Some(leave) = self.obey(&line) {
                return leave;
            }
            if self.session.is_over() && self.session.rewound().is_none() {
                if !was_over {
                    self.tell_result();
                }
                // A program that feeds the game would wait for ever for it to end.
                if !io::stdin().is_terminal() {
                    break;
                }
                print_line("Type undo, restart, menu or exit.");
            }
        }
        Request::Exit
    }

    /// Returns what came in place of an answer, since a program may be feeding the game its commands.
    fn offer_instructions(&self, inbox: &Inbox) -> Option<Wake> {
        print_line("Would you like instructions? Type yes or no.");
        let answer = inbox.wait(None);
        let Wake::Line(line) = &answer else { return Some(answer) };
        match line.trim().to_lowercase().as_str() {
            "yes" | "y" => self.help(&self.session.vocabulary()),
            "no" | "" => {}
            "n" if io::stdin().is_terminal() => {}
            _ => return Some(answer),
        }
        None
    }

    fn obey(&mut self, line: &str) -> Option<Request> {
        let vocabulary = self.session.vocabulary();
        let requests = self.session.read_line(line);
        let is_standard = matches!(requests.as_deref(), Ok([request]) if !matches!(request, Request::Act(_)));
        // A failed run stands for as long as the modder looks into it.
        let is_modding = matches!(requests.as_deref(), Ok([Request::Workshop(_)]));
        if !is_modding && self.session.mode().retries && !self.session.is_over() {
            self.send(ProgramRequest::Stop.into());
        }
        if let Some(palette) = self.session.palette().filter(|_| !is_standard) {
            self.obey_program(&line.trim().to_lowercase(), &palette);
            return None;
        }
        let mut requests = requests.map_err(|why| print_line(printable(&why))).ok()?.into_iter();
        for request in requests.by_ref() {
            match request {
                Request::Exit | Request::Menu => return Some(request),
                Request::Help => self.help(&vocabulary),
                _ if !self.send(request.clone()) => break,
                // The rest of the line was typed before the question was seen.
                _ if self.session.vocabulary().question.is_some() => break,
                _ => {}
            }
        }
        prose::unplayed(requests.len()).into_iter().for_each(print_line);
        None
    }

    fn obey_program(&mut self, line: &str, palette: &Palette) {
        if let Some(number) = line.strip_prefix("level").and_then(|number| number.trim().parse().ok()) {
            let unlocked = self.session.progress().unlocked(self.session.target());
            if !(1..=unlocked).contains(&number) {
                return print_line(format!("You can choose up to level {unlocked}."));
            }
            let response = self.session.handle(Request::Level(number));
            return if response.problems.is_none() { self.introduce(response) } else { self.tell(response) };
        }
        if line == "practice" {
            let response = self.session.handle(ProgramRequest::Practice.into());
            let has_gone = matches!(response.effect, Effect::Jumped);
            return if has_gone { self.introduce(response) } else { self.tell(response) };
        }
        let is_again = line == "run" && !palette.words().iter().any(|word| word == line);
        let (text, mut last) = (if is_again { self.session.last_program() } else { line.into() }, None);
        let read = self.session.play_text(&text, &mut |_, _, response| {
            last = Some(last.take().into_iter().fold(response, Response::after));
        });
        match (read, last) {
            (Err(problem), _) => print_line(printable(&problem.message)),
            (_, None) => {
                print_line(format!("Type some commands to run. You can use: {}.", listed(palette.words())));
            }
            (_, Some(response)) => self.tell(response),
        }
        let View { outcome, scene, .. } = self.session.view(Window::NONE);
        if let Some(cell) = scene.player_cell().filter(|_| outcome == Outcome::Lost) {
            print_line(format!("The run stopped at {cell}. Try another program."));
            if self.session.should_offer_practice() {
                print_line("For some easier levels, type practice. Type it again to come back.");
            }
        }
    }

    /// Returns whether the rest of the line should be obeyed too. In a run of letters, a refusal is no reason to stop.
    fn send(&mut self, request: Request) -> bool {
        // A slip at the console is no fault of the game's files.
        let was_sound = matches!(request, Request::Workshop(Workshop::Evaluate(_))) && self.is_sound;
        let response = self.session.handle(request);
        let is_lenient = self.session.target().game.controls != Controls::Lines;
        let is_harmless = response.problems.is_none() && !response.has_lost_life;
        let goes_on = (is_lenient && is_harmless) || response.went_as_planned();
        self.tell(response);
        self.is_sound |= was_sound;
        goes_on
    }

    fn tell(&mut self, response: Response) {
        match &response.effect {
            Effect::Cleared(cleared) => {
                let View { number, turn, turn_par, score, .. } = cleared.view;
                let par = turn_par.map(|par| format!(" (par {par})")).unwrap_or_default();
                let turns =
                    self.session.mode().counts_turns().then(|| format!(" in {}{par}", counted(turn, "turn")));
                tell_messages(&cleared.messages);
                print_line(format!("Level {number} cleared{}. Score: {score}.", turns.unwrap_or_default()));
                self.introduce(response);
            }
            Effect::Turn | Effect::Jumped => {
                self.pass_on(response);
                self.tell_turn();
            }
            _ => self.pass_on(response),
        }
    }

    fn pass_on(&mut self, response: Response) {
        response.warnings.iter().for_each(print_warning);
        tell_messages(&response.messages);
        for problems in response.problems.into_iter().chain(response.save_problem.map(Problems::from)) {
            self.report(&problems);
        }
    }

    fn report(&mut self, problems: &Problems) {
        self.is_sound = false;
        print_error(problems);
        print_line("Nothing was lost. Mend the problem, and carry on.");
    }

    fn introduce(&mut self, response: Response) {
        let view = self.session.view(Window::NONE);
        print_line(format!("{}. Score {}. Seed {}.", view.heading(), view.score, view.seed));
        self.pass_on(response);
        self.send(Request::Look);
        if !view.scene.overlay.paints.is_empty() {
            self.send(Request::Danger);
        }
        self.status = status_of(&view);
        if tell_question(&view) {
            return;
        }
        print_line(format!(
            "Type a {}, or help.",
            if self.session.palette().is_some() { "program" } else { "command" }
        ));
    }

    fn help(&self, vocabulary: &Vocabulary) {
        print_line(printable_lines(&self.session.target().instructions));
        print_line(printable_lines(&vocabulary.help()));
        if self.session.palette().is_some() {
            print_line(PROGRAM_HELP);
        }
        print_line(vocabulary.standard_help());
        print_line("For modders, :help lists more.");
    }

    /// What has changed, and then where things are, unless the game describes the place itself.
    fn tell_turn(&mut self) {
        let view = self.session.view_with_forecast(Window::NONE);
        if let Some(problem) = &view.problem {
            self.report(&problem.clone().into());
        }
        let told = mem::replace(&mut self.status, status_of(&view));
        let mut news: Vec<String> = self.status.iter().filter(|line| !told.contains(line)).cloned().collect();
        match (&view.scene.description, view.scene.player_cell()) {
            (Some(description), _) => print_line(description),
            (None, Some(cell)) => news.insert(0, format!("You are at {cell}.")),
            (None, None) => {}
        }
        if !news.is_empty() {
            print_line(news.join(" "));
        }
        if view.scene.description.is_none() {
            bearings::others(&view.scene, NEAREST).iter().for_each(print_line);
        }
        bearings::warnings(&view.scene).iter().for_each(print_line);
        tell_question(&view);
    }

    fn tell_result(&self) {
        let View { outcome, score, .. } = self.session.view(Window::NONE);
        print_line(format!(
            "{} Score: {score}.",
            if outcome == Outcome::Won { "You have won!" } else { "Game over." }
        ));
        if let (table, Some(place)) = self.session.standings() {
            print_line(format!("Your best is number {} of {}.", table[place].rank, table.len()));
        }
    }
}

/// Returns whether one is open.
fn tell_question(view: &View) -> bool {
    let Some(question) = &view.question else { return false };
    tell_messages(&bearings::question(question));
    print_line("Type its word or its number.");
    true
}

fn status_of(view: &View) -> Vec<String> {
    [bearings::status_sentences(&view.scene), vec![format!("Score: {}.", view.score)]].concat()
}

fn tell_messages(messages: &[String]) {
    for message in messages {
        print_line(if is_ascii_locale() { with_ascii_signs(message) } else { message.clone() });
    }
}
