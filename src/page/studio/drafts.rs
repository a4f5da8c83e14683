//! The editor's latest drafts, as they are kept between visits.

use super::draft::Draft;
use crate::model::grid::Puzzle;
use crate::model::link::{self, Credit};
use crate::model::message::{Message, msg};
use crate::page::game::Summary;
use crate::page::game::pairs::Pairs;

/// The store's key. Each pair is a rank from 1, and the cursor's cell, a colon and a link.
pub const KEY: &str = "draft";
const MOST_KEPT: usize = 8;

/// Latest first. A link stays as text, so that one from a later release survives.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Drafts(Vec<Kept>);

#[derive(Debug, PartialEq, Eq)]
struct Kept {
    link: String,
    credit: Credit,
    caret: usize,
}

impl Kept {
    fn read(text: &str) -> Option<Self> {
        let (caret, link) = text.split_once(':')?;
        Some(Self { link: Credit::left_out_of(link), credit: Credit::read(link), caret: caret.parse().ok()? })
    }

    fn credited_link(&self) -> String {
        self.credit.added_to(self.link.clone())
    }

    fn puzzle(&self) -> Option<Puzzle> {
        link::read(&self.link).ok().map(|linked| linked.position.puzzle)
    }

    fn is_blank(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| Draft::new(Some(puzzle)).is_blank())
    }
}

impl Drafts {
    pub fn from_pairs(pairs: &Pairs) -> Self {
        Self((1..=MOST_KEPT).filter_map(|rank| Kept::read(pairs.get(&rank.to_string())?)).collect())
    }

    pub fn to_pairs(&self) -> Pairs {
        let mut pairs = Pairs::default();
        for (rank, kept) in (1..).zip(&self.0) {
            pairs.set(&format!("{rank}"), &format!("{}:{}", kept.caret, kept.credited_link()));
        }
        pairs
    }

    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        self.find(puzzle).is_some()
    }

    fn find(&self, puzzle: &Puzzle) -> Option<&Kept> {
        let link = link::write(puzzle);
        self.0.iter().find(|kept| kept.link == link)
    }

    /// The puzzle that an address names, or else the latest draft, with the cursor where it was left.
    pub fn open(&self, named: Option<Puzzle>) -> Draft {
        let mut draft = Draft::new(named.or_else(|| self.0.first()?.puzzle()));
        if let Some(kept) = self.find(&draft.puzzle) {
            draft.resume_at(kept.caret);
        }
        draft
    }

    /// The title and author that a draft was last kept with.
    pub fn credit(&self, puzzle: &Puzzle) -> Option<Credit> {
        self.find(puzzle).map(|kept| kept.credit.clone())
    }

    /// Puts the draft first, in place of the one that it grew from. Those of other tabs and visits stay.
    pub fn keep(&mut self, draft: &Draft, credit: &Credit, grown_from: Option<&Puzzle>) {
        let (link, old_link) = (link::write(&draft.puzzle), grown_from.map(link::write));
        self.0.retain(|kept| kept.link != link && Some(&kept.link) != old_link.as_ref() && !kept.is_blank());
        self.0.insert(0, Kept { link, credit: credit.clone(), caret: draft.caret() });
        self.0.truncate(MOST_KEPT);
    }

    /// The name and link of each draft but this one.
    pub fn others(&self, open: &Puzzle) -> Vec<(Message, String)> {
        let named = |kept: &Kept| {
            let puzzle = kept.puzzle().filter(|puzzle| puzzle != open)?;
            let clues = puzzle.givens().filled().count();
            Some((msg::kind_and_clues(Summary::new(&puzzle).kind.name(), clues), kept.credited_link()))
        };
        self.0.iter().filter(|kept| !kept.is_blank()).filter_map(named).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::grid::Digit;
    use crate::page::studio::draft::DraftEdit;

    /// Makes the changes as the editor does, with a trip through storage after each.
    fn edit(drafts: &mut Drafts, named: Option<&str>, changes: &[DraftEdit]) -> Draft {
        let mut draft = drafts.open(named.map(|line| line.parse().unwrap()));
        for change in changes {
            let grown_from = (!change.starts_afresh()).then(|| draft.puzzle.clone());
            draft.change(change.clone()).unwrap();
            drafts.keep(&draft, &Credit::default(), grown_from.as_ref());
            *drafts = Drafts::from_pairs(&Pairs::read(&drafts.to_pairs().write()).unwrap());
        }
        draft
    }

    fn typing(value: usize) -> DraftEdit {
        DraftEdit::Type(Digit::new(value, 4))
    }

    #[test]
    fn typing_goes_on_where_it_stopped() {
        let mut drafts = Drafts::default();
        edit(&mut drafts, None, &[DraftEdit::Size(4), typing(1), typing(0), typing(0)]);
        edit(&mut drafts, None, &[typing(4), typing(0)]);
        let draft = edit(&mut drafts, Some("1..4............"), &[typing(3)]);
        assert_eq!(draft.puzzle.to_string(), "1..4.3..........");
        assert_eq!(drafts.others(&draft.puzzle), []);
    }

    #[test]
    fn neither_another_puzzle_nor_clearing_loses_a_draft() {
        let mut drafts = Drafts::default();
        edit(&mut drafts, None, &[DraftEdit::Size(4), typing(1), typing(2)]);
        edit(&mut drafts, Some("4..............."), &[typing(3), typing(2), DraftEdit::Clear]);
        let draft = drafts.open(None);
        assert!(draft.is_blank());
        let others = [("4×4, 3 clues", "p=432............."), ("4×4, 2 clues", "p=12..............")];
        assert_eq!(drafts.others(&draft.puzzle), others.map(|(name, link)| (Message::verbatim(name), link.into())));
    }

    #[test]
    fn a_draft_keeps_its_title_and_author() {
        let (mut drafts, credit) = (Drafts::default(), Credit { title: "A & B".into(), author: "Me".into() });
        let draft = edit(&mut drafts, None, &[DraftEdit::Size(4), typing(1)]);
        drafts.keep(&draft, &credit, None);
        let other = edit(&mut drafts, Some("4..............."), &[typing(3)]);
        assert_eq!(drafts.credit(&draft.puzzle), Some(credit.clone()));
        assert_eq!(Credit::read(&drafts.others(&other.puzzle)[0].1), credit);
    }

    #[test]
    fn a_draft_from_a_later_release_is_passed_over_and_kept() {
        let mut drafts = Drafts::from_pairs(&Pairs::read("1=3:p=1...............&thermo=AB").unwrap());
        assert_eq!(edit(&mut drafts, None, &[typing(1)]).puzzle.size(), 9);
        assert_eq!(drafts.to_pairs().get("2"), Some("3:p=1...............&thermo=AB"));
    }
}
