//! Animates one step of a program: interpolates each entity's position, and picks its pose.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::view::Event;
use crate::world::{Cell, EntityId};

pub struct Motion {
    paths: BTreeMap<EntityId, Vec<Cell>>,
    pub shouts: Vec<(EntityId, String)>,
    started: Duration,
    /// The time of the last tick.
    pub now: Duration,
    duration: Duration,
}

/// An entity's position and pose at one instant. The position is in fractional cells.
#[derive(Debug, PartialEq)]
pub struct Stance {
    pub x: f32,
    pub y: f32,
    pub pose: &'static str,
    /// How far through the pose's frames, from 0 to 1.
    pub phase: f32,
}

impl Motion {
    /// `pace` is the duration of a one-cell move. A slot that moves nothing is highlighted for half of that.
    pub fn new(events: &[Event], pace: Duration, now: Duration) -> Self {
        let (mut paths, mut shouts) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for event in events {
            match event {
                Event::Moved { entity, from, to } => {
                    paths.entry(*entity).or_insert_with(|| vec![*from]).push(*to);
                }
                Event::Shout(entity, text) => shouts.push((*entity, text.clone())),
                _ => {}
            }
        }
        let halves = paths.values().map(Vec::len).max().unwrap_or(1 + usize::from(!shouts.is_empty()));
        Self { paths, shouts, started: now, now, duration: pace * halves.min(8) as u32 / 2 }
    }

    pub fn is_over(&self) -> bool {
        self.now >= self.started + self.duration
    }

    pub fn stance(&self, entity: EntityId) -> Option<Stance> {
        let progress = (self.now - self.started).div_duration_f32(self.duration);
        self.paths.get(&entity).filter(|_| progress < 1.0).map(|path| along(path, progress))
    }
}

/// `progress` runs from 0 up to, but not including, 1.
fn along(path: &[Cell], progress: f32) -> Stance {
    let (first, last) = (path[0], path[path.len() - 1]);
    let between =
        |from: u16, to: u16, share: f32| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
    let top = path.iter().map(|cell| cell.y).min().unwrap_or(first.y);
    if top < first.y {
        // A jump is one parabola. If it lands at its highest row, the peak is raised a little above that row.
        let peak = f32::from(top).min(f32::from(last.y) - 0.25);
        let (rise, drop) = ((f32::from(first.y) - peak).sqrt(), (f32::from(last.y) - peak).sqrt());
        let from_peak = progress * (rise + drop) - rise;
        let across = (progress * (rise + drop) / (rise + drop.min(rise))).min(1.0);
        let pose = if from_peak > rise { "fall" } else { "jump" };
        return Stance {
            x: between(first.x, last.x, across),
            y: peak + from_peak * from_peak,
            pose,
            phase: progress,
        };
    }
    let travelled = progress * (path.len() - 1) as f32;
    let (from, to, share) = (path[travelled as usize], path[travelled as usize + 1], travelled.fract());
    let pose = if to.y > from.y { "fall" } else { "walk" };
    Stance { x: between(from.x, to.x, share), y: between(from.y, to.y, share), pose, phase: share }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(locations: &str) -> Vec<Cell> {
        locations.split(' ').map(|location| Cell::parse(location).unwrap()).collect()
    }

    #[test]
    fn a_jump_over_a_gap_is_an_arc() {
        let leap = path("A2 A1 B1 C1 C2");
        assert_eq!(along(&leap, 0.25), Stance { x: 0.5, y: 0.25, pose: "jump", phase: 0.25 });
        assert_eq!(along(&leap, 0.5), Stance { x: 1.0, y: 0.0, pose: "jump", phase: 0.5 });
    }

    #[test]
    fn a_step_off_an_edge_walks_and_then_falls() {
        let slip = path("A1 B1 B2");
        assert_eq!([along(&slip, 0.25).pose, along(&slip, 0.75).pose], ["walk", "fall"]);
    }
}
