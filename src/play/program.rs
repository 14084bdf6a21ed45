//! A program: routines of slots, as text and as data. Its errors are sentences for a child.

use crate::report::words::{closest, counted, listed, shortened};
use crate::script::{Command, Condition, Rules};

const MAIN: &str = "main";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Command(usize),
    Call(usize),
}

/// What one slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub condition: Option<usize>,
    pub action: Action,
}

/// One list of slots for each of the palette's routines. The first is where the program starts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program(pub Vec<Vec<Instruction>>);

impl Program {
    pub fn slots_used(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub name: String,
    /// 0 hides the routine.
    pub slots: usize,
    pub is_callable: bool,
}

/// What a level lets a program be made of.
#[derive(Clone, Debug)]
pub struct Palette {
    pub commands: Vec<Command>,
    pub conditions: Vec<Condition>,
    pub routines: Vec<Routine>,
    /// The command that the level lists first.
    pub foremost: Option<usize>,
}

impl Palette {
    pub fn of(rules: &Rules) -> Self {
        const MOST_SLOTS: i64 = 100;
        let params = rules.params();
        let listed: Vec<&str> =
            params.get("commands").entries().filter_map(|(_, word)| word.as_text()).collect();
        let routine = |(name, slots): (&crate::world::Key, &crate::world::Data)| {
            let (name, slots) =
                (name.to_string().to_lowercase(), slots.as_int().unwrap_or(0).clamp(0, MOST_SLOTS));
            let is_callable =
                name != MAIN && slots > 0 && (listed.is_empty() || listed.contains(&name.as_str()));
            Routine { name, slots: slots as usize, is_callable }
        };
        let mut routines: Vec<Routine> = params.get("slots").entries().map(routine).collect();
        if !routines.iter().any(|routine| routine.name == MAIN) {
            routines.push(Routine { name: MAIN.into(), slots: 12, is_callable: false });
        }
        routines.sort_by_key(|routine| routine.name != MAIN);
        let declared = rules.declared();
        let foremost =
            declared.commands.iter().position(|command| listed.first() == Some(&command.name.as_str()));
        Self {
            commands: declared.commands.clone(),
            conditions: declared.conditions.clone(),
            routines,
            foremost,
        }
    }

    pub fn empty_program(&self) -> Program {
        Program(vec![Vec::new(); self.routines.len()])
    }

    pub fn actions(&self) -> Vec<Action> {
        let commands =
            self.commands.iter().enumerate().filter(|(_, command)| command.is_offered && !command.is_free);
        let calls = self.routines.iter().enumerate().filter(|(_, routine)| routine.is_callable);
        commands
            .map(|(index, _)| Action::Command(index))
            .chain(calls.map(|(index, _)| Action::Call(index)))
            .collect()
    }

    pub fn offered_conditions(&self) -> Vec<usize> {
        (0..self.conditions.len()).filter(|&index| self.conditions[index].is_offered).collect()
    }

    /// The routines that a program can use, by index.
    pub fn open_routines(&self) -> Vec<usize> {
        (0..self.routines.len()).filter(|&index| index == 0 || self.routines[index].is_callable).collect()
    }

    pub fn action_name(&self, action: Action) -> &str {
        match action {
            Action::Command(index) => &self.commands[index].name,
            Action::Call(index) => &self.routines[index].name,
        }
    }

    /// Every word that the level offers.
    pub fn words(&self) -> Vec<String> {
        let questions =
            self.offered_conditions().into_iter().map(|index| format!("{}?", self.conditions[index].name));
        self.actions()
            .into_iter()
            .map(|action| self.action_name(action).to_owned())
            .chain(questions)
            .collect()
    }

    pub fn write_slot(&self, slot: Instruction) -> String {
        let question =
            slot.condition.map(|index| format!("{}?", self.conditions[index].name)).unwrap_or_default();
        format!("{question}{}", self.action_name(slot.action))
    }

    pub fn write(&self, program: &Program) -> String {
        let filled = self.routines.iter().zip(&program.0).filter(|(_, slots)| !slots.is_empty());
        let routine = |(routine, slots): (&Routine, &Vec<Instruction>)| {
            format!(
                "{}: {}",
                routine.name,
                slots.iter().map(|&slot| self.write_slot(slot)).collect::<Vec<_>>().join(" ")
            )
        };
        filled.map(routine).collect::<Vec<_>>().join("; ")
    }

    pub fn read(&self, text: &str) -> Result<Program, String> {
        let (program, mut errors) = self.read_leniently(text);
        if errors.is_empty() { Ok(program) } else { Err(errors.swap_remove(0)) }
    }

    /// As much of the program as the level allows, and what is wrong with the rest.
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
            let joined = body.split('?').map(str::trim).collect::<Vec<_>>().join("?");
            for word in joined.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
            {
                match self.read_slot(word) {
                    Ok(slot) => program.0[index].push(slot),
                    Err(error) => errors.push(error),
                }
            }
            let (room, used) = (self.routines[index].slots, program.0[index].len());
            if used > 0 && !self.open_routines().contains(&index) {
                errors.push(format!("This level has no {name}. Try it without."));
                program.0[index].clear();
            } else if used > room {
                errors.push(format!(
                    "{name} has room for {}, and you used {used}. Take some out.",
                    counted(room, "slot")
                ));
                program.0[index].truncate(room);
            }
        }
        (program, errors)
    }

    fn read_slot(&self, word: &str) -> Result<Instruction, String> {
        let Some((question, word)) = word.split_once('?') else {
            return Ok(Instruction { condition: None, action: self.read_action(word)? });
        };
        let named = |&index: &usize| self.conditions[index].name.to_lowercase() == question;
        let condition = self.offered_conditions().into_iter().find(named);
        if condition.is_none() {
            return Err(self.not_offered(
                &format!("{question}?"),
                (0..self.conditions.len()).any(|index| named(&index)),
            ));
        }
        if word.is_empty() || word.contains('?') {
            return Err(format!("\"{question}?\" needs one command after it, to do when the answer is yes."));
        }
        Ok(Instruction { condition, action: self.read_action(word)? })
    }

    fn read_action(&self, word: &str) -> Result<Action, String> {
        let exists = self.commands.iter().any(|command| command.name.to_lowercase() == word)
            || self.routines[1..].iter().any(|routine| routine.name == word);
        let offered =
            self.actions().into_iter().find(|&action| self.action_name(action).to_lowercase() == word);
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
