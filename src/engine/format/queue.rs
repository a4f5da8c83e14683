//! The puzzles that have been found and not yet asked for. The latest may still gain from what follows it.

use std::collections::VecDeque;

use super::Stream;
use super::{Imported, Readings, jigsaw};
use crate::model::message::msg;

enum Waiting {
    One(Imported),
    Many(Stream),
}

#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Waiting>,
    /// The last grid, which later grids and moves may add progress to.
    pub held: Option<Imported>,
    /// A region map that waits for its puzzle, and what it is if none follows.
    early_map: Option<(Vec<u8>, Imported)>,
    maps_come_first: bool,
    has_any: bool,
}

impl Queue {
    /// Whether nothing has been found so far.
    pub fn is_unused(&self) -> bool {
        !self.has_any && self.held.is_none() && self.early_map.is_none()
    }

    pub fn push(&mut self, found: Imported) {
        self.close();
        self.add(Waiting::One(found));
    }

    pub fn push_stream(&mut self, stream: Stream) {
        self.close();
        self.add(Waiting::Many(stream));
    }

    pub fn hold(&mut self, found: Imported) {
        self.close();
        self.held = Some(found);
    }

    /// Lets go of whatever waits for more.
    pub fn close(&mut self) {
        if let Some(held) = self.held.take() {
            self.add(Waiting::One(held));
        }
        if let Some((_, alone)) = self.early_map.take() {
            self.add(Waiting::One(alone));
        }
    }

    fn add(&mut self, waiting: Waiting) {
        self.has_any = true;
        self.waiting.push_back(waiting);
    }

    pub fn pop(&mut self, keeps_last: bool) -> Option<Imported> {
        while let Waiting::Many(stream) = self.waiting.front_mut()? {
            match stream.next() {
                Some(found) => return Some(found),
                None => self.waiting.pop_front(),
            };
        }
        if keeps_last && self.waiting.len() == 1 {
            return None;
        }
        match self.waiting.pop_front()? {
            Waiting::One(found) => Some(found),
            Waiting::Many(_) => None,
        }
    }

    /// Joins a region map to the puzzle before it or, in a file that starts with a map, after it.
    /// Gives back what is a puzzle of its own.
    pub fn pair_regions(&mut self, mut found: Imported) -> Option<Imported> {
        let Some(map) = jigsaw::map_in(&found.readings) else {
            let joins = |(map, _): &mut (Vec<u8>, Imported)| jigsaw::apply(map, &mut found.readings);
            self.early_map.take_if(joins);
            return Some(found);
        };
        if self.is_unused() || self.maps_come_first {
            self.close();
            (self.early_map, self.maps_come_first) = (Some((map, found)), true);
            return None;
        }
        let Some(latest) = self.latest() else {
            let cause = msg::import_late_map();
            return Some(Imported { readings: Err(cause), ..found });
        };
        (!jigsaw::apply(&map, latest)).then_some(found)
    }

    fn latest(&mut self) -> Option<&mut Readings> {
        match (&mut self.held, self.waiting.back_mut()) {
            (Some(found), _) | (None, Some(Waiting::One(found))) => Some(&mut found.readings),
            _ => None,
        }
    }
}
