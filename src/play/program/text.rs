//! Parses and prints programs, such as `main: p1 p1; p1: right wall?jump`. Error messages are written for children.

use itertools::Itertools;

use super::palette::MAIN;
use super::{Instruction, Operation, Palette, Program, Routine};
use crate::report::words::{closest, counted, listed, shortened};

impl Palette {
    pub fn write_slot(&self, slot: Instruction) -> String {
        let question =
            slot.condition.map(|index| format!("{}?", self.conditions[index].name)).unwrap_or_default();
        format!("{question}{}", self.operation_name(slot.operation))
    }

    pub fn write(&self, program: &Program) -> String {
        let filled = self.routines.iter().zip(&program.0).filter(|(_, slots)| !slots.is_empty());
        let routine = |(routine, slots): (&Routine, &Vec<Instruction>)| {
            format!("{}: {}", routine.name, slots.iter().map(|&slot| self.write_slot(slot)).join(" "))
        };
        filled.map(routine).join("; ")
    }

    pub fn read(&self, text: &str) -> Result<Program, String> {
        let (program, mut errors) = self.read_leniently(text);
        if errors.is_empty() { Ok(program) } else { Err(errors.swap_remove(0)) }
    }

    /// Returns the valid part of the program, and an error message for each invalid part.
    pub fn read_leniently(&self, text: &str) -> (Program, Vec<String>) {
        let (mut program, mut errors, mut written) = (self.empty_program(), Vec::new(), Vec::new());
        let text = text.to_lowercase();
        for part in text.split([';', '\n']).map(str::trim).filter(|part| !part.is_empty()) {
            let (name, body) = part.split_once(':').map_or((MAIN, part), |(name, body)| (name.trim(), body));
            let Some(index) = self.routines.iter().position(|routine| routine.name == name) else {
                let names = listed(self.open_routines().into_iter().map(|index| &self.routines[index].name));
                let name = shortened(name, 30);
                errors.push(format!(
                    "There is no routine called \"{name}\". Put ; between routines, and use: {names}."
                ));
                continue;
            };
            if written.contains(&index) {
                errors.push(format!("There are two lists for {name}. Put all of its commands together."));
            }
            written.push(index);
            self.read_routine(index, body, &mut program.0[index], &mut errors);
        }
        (program, errors)
    }

    fn read_routine(&self, index: usize, text: &str, slots: &mut Vec<Instruction>, errors: &mut Vec<String>) {
        // Remove spaces around `?`, so that a condition and its command form one word.
        let text = text.split('?').map(str::trim).join("?");
        for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
            match self.read_slot(word) {
                Ok(slot) => slots.push(slot),
                Err(error) => errors.push(error),
            }
        }
        let (Routine { name, slots: room, .. }, used) = (&self.routines[index], slots.len());
        if used > 0 && !self.open_routines().contains(&index) {
            errors.push(format!("This level has no {name}. Try it without."));
            slots.clear();
        } else if used > *room {
            errors.push(format!(
                "{name} has room for {}, and you used {used}. Take some out.",
                counted(*room, "slot")
            ));
            slots.truncate(*room);
        }
    }

    fn read_slot(&self, word: &str) -> Result<Instruction, String> {
        let Some((question, word)) = word.split_once('?') else {
            return Ok(Instruction { condition: None, operation: self.read_operation(word)? });
        };
        let condition = self.conditions.iter().position(|known| known.name.to_lowercase() == question);
        if !condition.is_some_and(|index| self.conditions[index].is_offered) {
            return Err(self.not_offered(&format!("{question}?"), condition.is_some()));
        }
        if word.is_empty() || word.contains('?') {
            return Err(format!("\"{question}?\" needs one command after it, to do when the answer is yes."));
        }
        Ok(Instruction { condition, operation: self.read_operation(word)? })
    }

    fn read_operation(&self, word: &str) -> Result<Operation, String> {
        let exists = self.commands.iter().any(|command| command.name.to_lowercase() == word)
            || self.routines[1..].iter().any(|routine| routine.name == word);
        let offered = self
            .operations()
            .into_iter()
            .find(|&operation| self.operation_name(operation).to_lowercase() == word);
        offered.ok_or_else(|| self.not_offered(word, exists))
    }

    fn not_offered(&self, word: &str, exists: bool) -> String {
        let (word, words) = (shortened(word, 30), self.words());
        match closest(&word, &words) {
            _ if exists => format!("This level has no {word}. You can use: {}.", listed(words)),
            Some(meant) => format!("I don't know \"{word}\". Did you mean {meant}?"),
            None => format!("I don't know \"{word}\". You can use: {}.", listed(words)),
        }
    }
}
