//! The lessons in order, how far the player has come, and the one to take next.

use super::lesson::DRILLS_TO_LEARN;
use crate::model::message::{Key, Message, msg};
use crate::model::step::{Family, Technique, Tier};
use crate::page::game::Kind;
use crate::page::game::pairs::Pairs;
use crate::page::store::{HINTS, LESSONS, Listing, Store};

/// The technique that the latest review ended on, and how many of its drills had been answered by then.
const REVIEWED: &str = "reviewed";
/// So many harder puzzles without a hint show that the player knows a tier's basic techniques.
const SOLVES_TO_KNOW: usize = 2;
const BASIC: [Technique; 7] = [
    Technique::FullHouse,
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::Pointing,
    Technique::Claiming,
    Technique::NakedPair,
    Technique::HiddenPair,
];

pub struct Chapter {
    id: &'static str,
    families: &'static [Family],
    /// What its closing puzzle needs.
    pub finale: Technique,
}

/// A new technique joins the chapter of its family.
pub const CHAPTERS: [Chapter; 11] = [
    Chapter { id: "scanning", families: &[Family::Single], finale: Technique::NakedSingle },
    Chapter { id: "notes", families: &[Family::Intersection], finale: Technique::Pointing },
    Chapter { id: "subsets", families: &[Family::Subset], finale: Technique::HiddenPair },
    Chapter { id: "fish", families: &[Family::Fish], finale: Technique::XWing },
    Chapter { id: "links", families: &[Family::SingleDigit, Family::Coloring], finale: Technique::Skyscraper },
    Chapter { id: "wings", families: &[Family::Wing], finale: Technique::XyWing },
    Chapter { id: "uniqueness", families: &[Family::Uniqueness], finale: Technique::UniqueRectangle1 },
    Chapter { id: "chains", families: &[Family::Chain], finale: Technique::Aic },
    Chapter { id: "sets", families: &[Family::Als], finale: Technique::AlsXz },
    Chapter { id: "nets", families: &[Family::Forcing], finale: Technique::ForcingChain },
    Chapter { id: "killer", families: &[Family::Cage], finale: Technique::InnieOutie },
];

impl Chapter {
    pub fn name(&self) -> Message {
        msg::chapter_name(Key(self.id))
    }

    /// What must be understood before its lessons.
    pub fn opening(&self) -> Message {
        msg::chapter_opening(Key(self.id))
    }

    /// Takes a puzzle as its closing one, and gives its link back.
    pub fn close_with(&self, link: String, store: &mut Store) -> String {
        store.note_finale(&link, self.id);
        link
    }

    pub fn lessons(&self) -> impl Iterator<Item = Technique> + Clone {
        Technique::TAUGHT.iter().copied().filter(|technique| self.families.contains(&technique.family()))
    }
}

pub fn lessons() -> impl Iterator<Item = Technique> + Clone {
    CHAPTERS.iter().flat_map(Chapter::lessons)
}

/// The lesson that comes after this one in its chapter.
pub fn after(technique: Technique) -> Option<Technique> {
    CHAPTERS.iter().find_map(|chapter| chapter.lessons().skip_while(|&it| it != technique).nth(1))
}

/// Has the course suggest what a review ended on.
pub fn note_review(store: &mut Store, technique: Technique) {
    let mut reviewed = Pairs::default();
    reviewed.set(technique.id(), &store.pairs(LESSONS).count(technique.id()).to_string());
    store.set_pairs(REVIEWED, &reviewed);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// With so many drills right.
    Open(usize),
    Learnt,
    /// The player's games show it.
    Known,
}

/// Why a lesson is the one to take next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Review,
    Hints(usize),
    Order,
}

pub struct Course {
    hints: Pairs,
    drills: Pairs,
    reviewed: Pairs,
    /// The tier of each classic puzzle that was solved without a hint.
    unaided: Vec<Tier>,
    /// The ids of the chapters whose closing puzzles are solved.
    closed: Vec<String>,
}

impl Course {
    pub fn of(store: &mut Store) -> Self {
        let tier = |Listing { summary, .. }: &Listing| {
            summary.finish.filter(|finish| finish.hints == 0 && summary.kind == Kind::CLASSIC)?;
            Some(summary.grade?.tier())
        };
        let games = store.games().0;
        Self {
            hints: store.pairs(HINTS),
            drills: store.pairs(LESSONS),
            reviewed: store.pairs(REVIEWED),
            unaided: games.iter().filter_map(tier).collect(),
            closed: store.closed_chapters(&games),
        }
    }

    pub fn is_closed(&self, chapter: &Chapter) -> bool {
        self.closed.iter().any(|id| id == chapter.id)
    }

    /// The last chapter with drills done, if only its puzzle is left of it. Drilling a later one passes that by.
    pub fn to_close(&self) -> Option<&'static Chapter> {
        let chapter = CHAPTERS.iter().rfind(|chapter| chapter.lessons().any(|it| self.drills.count(it.id()) > 0))?;
        let is_due = chapter.lessons().all(|it| self.is_done(it)) && !self.is_closed(chapter);
        (is_due && !matches!(self.next(), Some((_, Reason::Review)))).then_some(chapter)
    }

    pub fn standing(&self, technique: Technique) -> Standing {
        let harder = self.unaided.iter().filter(|&&tier| tier > technique.tier()).count();
        match self.drills.count(technique.id()) {
            DRILLS_TO_LEARN.. => Standing::Learnt,
            _ if BASIC.contains(&technique) && harder >= SOLVES_TO_KNOW => Standing::Known,
            right => Standing::Open(right),
        }
    }

    pub fn is_done(&self, technique: Technique) -> bool {
        !matches!(self.standing(technique), Standing::Open(_))
    }

    /// What the latest review ended on, until it has been drilled; or else what took most hints; or else the next in order.
    pub fn next(&self) -> Option<(Technique, Reason)> {
        let is_owed = |it: &Technique| {
            let drills_since = self.drills.count(it.id()).saturating_sub(self.reviewed.count(it.id()));
            self.reviewed.get(it.id()).is_some() && drills_since < DRILLS_TO_LEARN
        };
        if let Some(technique) = lessons().find(is_owed) {
            return Some((technique, Reason::Review));
        }
        let open = lessons().filter(|&it| !self.is_done(it));
        let technique = open.min_by_key(|it| std::cmp::Reverse(self.hints.count(it.id())))?;
        let hints = self.hints.count(technique.id());
        Some((technique, if hints > 0 { Reason::Hints(hints) } else { Reason::Order }))
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::page::game::testing::Memory;

    #[test]
    fn each_lesson_is_in_one_chapter_and_each_chapter_ends_on_one_of_its_own() {
        assert!(Technique::TAUGHT.iter().all(|&taught| lessons().filter(|&it| it == taught).count() == 1));
        assert!(CHAPTERS.iter().all(|chapter| chapter.lessons().any(|it| it == chapter.finale)));
        assert_eq!([Technique::HiddenSingle, Technique::NakedSingle].map(after), [Some(Technique::NakedSingle), None]);
    }

    #[test]
    fn a_review_comes_before_hints_and_hints_before_the_order_each_until_it_is_drilled() {
        let mut store = Store::new(Rc::new(Memory::default()), Rc::new(Memory::default()));
        store.count(HINTS, Technique::XWing);
        note_review(&mut store, Technique::Claiming);
        let order = [
            (Technique::Claiming, Reason::Review),
            (Technique::XWing, Reason::Hints(1)),
            (Technique::FullHouse, Reason::Order),
        ];
        for next in order {
            assert_eq!(Course::of(&mut store).next(), Some(next));
            for _ in 0..DRILLS_TO_LEARN {
                store.count(LESSONS, next.0);
            }
        }
    }

    #[test]
    fn a_drilled_chapter_leads_to_its_puzzle_until_that_is_solved_or_passed_by() {
        let mut store = Store::new(Rc::new(Memory::default()), Rc::new(Memory::default()));
        let due = |course: &Course| course.to_close().map(|chapter| chapter.id);
        for technique in CHAPTERS[0].lessons().flat_map(|it| [it; DRILLS_TO_LEARN]) {
            assert_eq!(due(&Course::of(&mut store)), None);
            store.count(LESSONS, technique);
        }
        assert_eq!(due(&Course::of(&mut store)), Some("scanning"));
        assert_eq!(due(&Course { closed: vec!["scanning".into()], ..Course::of(&mut store) }), None);
        store.count(LESSONS, Technique::Pointing);
        assert_eq!(due(&Course::of(&mut store)), None);
    }

    #[test]
    fn what_harder_puzzles_show_to_be_known_is_skipped() {
        let next = |unaided| {
            let (hints, drills, reviewed, closed) = Default::default();
            Course { hints, drills, reviewed, unaided, closed }.next().unwrap().0
        };
        assert_eq!(next(vec![Tier::Subsets]), Technique::FullHouse);
        assert_eq!(next(vec![Tier::Subsets, Tier::Patterns]), Technique::Pointing);
        assert_eq!(next(vec![Tier::Chains, Tier::Patterns]), Technique::NakedTriple);
    }
}
