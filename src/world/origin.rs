//! The state that a search starts from. Other states are stored as serialized diffs against it, which are small and can
//! be sent between threads.

use std::rc::Rc;

use itertools::{EitherOrBoth, Itertools};
use serde::{Deserialize, Serialize};

use super::tables::TableChanges;
use super::{Answer, Dice, Entity, EntityId, Outcome, Question, Size, State, Tally};

pub type Packed = Box<[u8]>;

pub struct Origin {
    pub state: State,
    is_self_contained: Vec<bool>,
}

/// A question's text, hook and options. [`Question`] itself skips empty fields when serialized, which postcard cannot
/// read back.
type WholeQuestion = (String, String, Vec<(String, String)>);

#[derive(Serialize, Deserialize)]
struct Differences {
    dice: u64,
    score: i64,
    turn: u32,
    outcome: Outcome,
    next_id: EntityId,
    questions: Vec<WholeQuestion>,
    gone: Vec<EntityId>,
    changed: Vec<Rc<Entity>>,
    tables: TableChanges,
}

impl Origin {
    pub fn new(state: State) -> Self {
        Self { is_self_contained: state.entities().map(Entity::is_self_contained).collect(), state }
    }

    /// An origin with no entities, so that packing a state of this size against it stores the whole state.
    pub fn empty(size: Size) -> Self {
        Self::new(State::new(size, Dice::from_state(0)))
    }

    /// Pairs the origin's entities with those of `state` by id. Skips pairs that are certainly equal: the same
    /// allocation, with no reference to a table or another entity.
    pub(super) fn pairs<'a>(
        &'a self,
        state: &'a State,
    ) -> impl Iterator<Item = EitherOrBoth<&'a Rc<Entity>>> {
        let mine = self.state.entities.iter().zip(&self.is_self_contained);
        let pairs = mine.merge_join_by(&state.entities, |(old, _), new| old.id.cmp(&new.id));
        pairs
            .filter(|pair| !matches!(pair, EitherOrBoth::Both((old, true), new) if Rc::ptr_eq(old, new)))
            .map(|pair| pair.map_left(|(old, _)| old))
    }

    pub fn pack(&self, state: &State) -> Packed {
        let (mut gone, mut changed) = (Vec::new(), Vec::new());
        for pair in self.pairs(state) {
            match pair {
                EitherOrBoth::Both(old, new) if old == new => {}
                EitherOrBoth::Both(_, new) | EitherOrBoth::Right(new) => changed.push(new.clone()),
                EitherOrBoth::Left(old) => gone.push(old.id),
            }
        }
        let Tally { ref dice, score, turn, outcome, ref questions, next_id } = state.tally;
        let whole = |question: &Rc<Question>| {
            let Question { text, hook, options } = Question::clone(question);
            (text, hook, options.into_iter().map(|Answer { word, help }| (word, help)).collect())
        };
        let (dice, questions) = (dice.state(), questions.iter().map(whole).collect());
        let tables = state.tables.changes_since(&self.state.tables);
        let differences =
            Differences { dice, score, turn, outcome, next_id, questions, gone, changed, tables };
        postcard::to_stdvec(&differences).expect("a state is plain data").into()
    }

    pub fn unpack(&self, packed: &[u8]) -> State {
        let Differences { dice, score, turn, outcome, next_id, questions, gone, changed, tables } =
            postcard::from_bytes(packed).expect("`pack` has written it");
        let question = |(text, hook, options): WholeQuestion| {
            let options = options.into_iter().map(|(word, help)| Answer { word, help }).collect();
            Rc::new(Question { text, options, hook })
        };
        let (dice, questions) = (Dice::from_state(dice), questions.into_iter().map(question).collect());
        let mut state =
            State { tally: Tally { dice, score, turn, outcome, questions, next_id }, ..self.state.clone() };
        if !gone.is_empty() {
            state.entities.retain(|entity| gone.binary_search(&entity.id).is_err());
        }
        for entity in changed {
            match state.position(entity.id) {
                Ok(index) => state.entities[index] = entity,
                Err(index) => state.entities.insert(index, entity),
            }
        }
        state.tables.apply(tables);
        state
    }
}
