//! Animates the last turn. It never delays input: the next turn simply replaces the animation.

use std::collections::HashMap;
use std::time::Duration;

use crate::view::Event;
use crate::world::{Cell, Direction, EntityId};

const FRAME: Duration = Duration::from_millis(30);
const STEP: Duration = Duration::from_millis(90);
const LONGEST_SLIDE: Duration = Duration::from_millis(240);
const FLASH: Duration = Duration::from_millis(300);
const SHOUTS: Duration = Duration::from_millis(1100);

#[derive(Default)]
pub struct Motion {
    /// When the animation started. `None` once it has finished.
    began: Option<Duration>,
    /// The time of the last tick.
    now: Duration,
    /// The start cell and the duration of each entity's slide.
    slides: HashMap<EntityId, (Cell, Duration)>,
    /// The direction of each entity's last move.
    facings: HashMap<EntityId, Direction>,
    has_lost_life: bool,
}

impl Motion {
    pub fn begin(&mut self, events: &[Event], has_lost_life: bool, is_animated: bool, now: Duration) {
        (self.began, self.now, self.has_lost_life) = (is_animated.then_some(now), now, has_lost_life);
        self.slides.clear();
        for event in events {
            let &Event::Moved { entity, from, to } = event else { continue };
            let (start, time) = self.slides.entry(entity).or_insert((from, STEP));
            *time = (STEP * start.distance(to)).min(LONGEST_SLIDE);
            self.facings.insert(entity, Direction::between(from, to));
        }
    }

    pub fn stop(&mut self) {
        self.began = None;
    }

    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        self.began.take_if(|began| now >= *began + SHOUTS);
    }

    /// When the next frame is due. Only pictures slide, so a board of letters needs no frames for sliding.
    pub fn deadline(&self, has_pictures: bool) -> Option<Duration> {
        let (began, is_sliding) = (self.began?, self.slides.keys().any(|&id| self.slide(id).is_some()));
        Some(if has_pictures && is_sliding {
            self.now + FRAME
        } else {
            began + if self.is_flashing() { FLASH } else { SHOUTS }
        })
    }

    pub fn has_shouts(&self) -> bool {
        self.began.is_some()
    }

    pub fn is_flashing(&self) -> bool {
        self.has_lost_life && self.began.is_some_and(|began| self.now < began + FLASH)
    }

    pub fn facing(&self, id: EntityId) -> Option<Direction> {
        self.facings.get(&id).copied()
    }

    /// A sliding entity's start cell, and the fraction of the distance that remains. The slide starts one frame in, so
    /// that the first frame already shows movement.
    pub fn slide(&self, id: EntityId) -> Option<(Cell, f32)> {
        let (&(from, time), gone) = (self.slides.get(&id)?, self.now - self.began? + FRAME);
        (gone < time).then(|| (from, 1.0 - gone.div_duration_f32(time)))
    }
}
