//! A game of programs in plain text: each line is a whole program.

use super::PlainGame;
use crate::play::{Palette, Routine};
use crate::report::words::{counted, listed, printable};
use crate::ui::print_line;
use crate::world::Outcome;

pub const HELP: &str = "\
Type a whole program on one line to run it. Routines look like this: main: p1 p1; p1: COMMAND COMMAND
Also: run, for your last program; look, map, hint, level and a number, save, menu, exit.";

impl PlainGame {
    pub(super) fn obey_program_line(&mut self, line: &str) {
        let line = line.trim().to_lowercase();
        let is_command = |word| Palette::of(&self.session().play.rules).words().contains(word);
        if let Some(number) = line.strip_prefix("level").and_then(|number| number.trim().parse().ok()) {
            self.choose_level(number);
        } else if line == "run" && !is_command(&line) {
            self.run_program(&self.last_program());
        } else {
            self.run_program(&line);
        }
    }

    pub(super) fn tell_palette(&self) {
        let palette = Palette::of(&self.session().play.rules);
        let rooms = palette.open_routines().into_iter().map(|index| {
            let Routine { name, slots, .. } = &palette.routines[index];
            format!("{name} has {}", counted(*slots, "slot"))
        });
        print_line(format!("You can use: {}. Routines: {}.", listed(palette.words()), listed(rooms)));
        let last = self.last_program();
        if !last.is_empty() {
            print_line(printable(&format!("Your last program: {last}")));
        }
    }

    fn last_program(&self) -> String {
        self.session().progress.of(&self.session().play.level.stem).program
    }

    fn choose_level(&mut self, number: u32) {
        let session = &mut self.seat.session;
        let unlocked = session.progress.unlocked(&session.play.setup.target);
        if !(1..=unlocked).contains(&number) {
            return print_line(format!("You can choose up to level {unlocked}."));
        }
        match session.choose_level(number) {
            Ok(()) => self.introduce(),
            Err(problems) => self.complain(problems),
        }
    }

    fn run_program(&mut self, text: &str) {
        let palette = Palette::of(&self.session().play.rules);
        let program = match palette.read(text) {
            Ok(program) if program.slots_used() > 0 => program,
            Ok(_) => {
                return print_line(format!(
                    "Type some commands to run. You can use: {}.",
                    listed(palette.words())
                ));
            }
            Err(why) => return print_line(printable(&why)),
        };
        match self.seat.session.run_program(program) {
            Ok(played) => {
                self.seat.after(&played);
                self.tell_played(&played);
            }
            Err(problems) => self.complain(problems),
        }
        if self.session().play.outcome() == Outcome::Lost {
            if let Some(cell) = self.scene().player_cell() {
                print_line(format!("The run stopped at {cell}. Try another program."));
            }
            self.seat.session.rewind();
        }
    }
}
