//! What the list of games, the calendar and the statistics know of a game.

use super::calendar::Day;
use super::speech;
use crate::model::grid::Puzzle;
use crate::model::link;
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::{Variant, Variants};
use crate::model::step::Grade;

use crate::page::IS_FULL;

/// With more, a puzzle that lists rules is just a variant.
const MOST_NAMED: usize = 2;

/// A puzzle's size and rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub size: usize,
    pub variants: Variants,
}

impl Kind {
    pub const CLASSIC: Self = Self { size: 9, variants: Variants::NONE };

    /// Such as "9×9 diagonal killer".
    pub fn name(self) -> Message {
        let size = msg::grid_size(self.size);
        Message::joined([size, self.rules()], msg::kind_gap())
    }

    /// Leaves the usual size unsaid.
    fn short_name(self) -> Message {
        if self.size == Self::CLASSIC.size { self.rules() } else { self.name() }
    }

    fn rules(self) -> Message {
        let mut names = Vec::new();
        for &variant in Variant::NAMED {
            if self.variants.has(variant) {
                let name =
                    if IS_FULL && !Variant::BASIC.contains(&variant) { msg::kind_listed } else { msg::kind_variant };
                names.push(name(Key(variant.id())).into());
            }
        }
        if IS_FULL && (self.variants.has(Variant::Other) || names.len() > MOST_NAMED) && self.variants.has_listed() {
            return msg::kind_listed(Key(Variant::Other.id()));
        }
        Message::list(names, msg::kind_gap(), msg::kind_gap())
    }

    fn of(puzzle: &Puzzle, link: &str) -> Self {
        let layout = puzzle.geometry().layout();
        let variants = Variants::NONE
            .with(Variant::Diagonal, layout.diagonals.contains(&true))
            .with(Variant::Jigsaw, layout.regions.is_some())
            .with(Variant::Killer, !layout.cages.is_empty());
        Self { size: layout.size, variants: variants.with_rules_in(link) }
    }
}

/// The first time that the player solved a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub day: Day,
    pub seconds: u32,
    pub hints: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The puzzle, as `link::write` gives it.
    pub link: String,
    pub kind: Kind,
    /// The user's text, from a file.
    pub title: String,
    /// The setter's rules, or another remark from a file. It is the user's text too.
    pub comment: String,
    /// What of the puzzle's rules Ninefold does not know, if anything.
    pub partial: Option<String>,
    pub grade: Option<Grade>,
    pub daily: Option<Day>,
    /// When it was added or last moved in, in milliseconds since 1970. It orders lists, and decides nothing.
    pub played: u64,
    pub percent_filled: u8,
    /// The solution came from Solve, Logic only or a link, so a finish is not the player's own.
    pub assisted: bool,
    pub finish: Option<Finish>,
}

impl Summary {
    /// The lean program shows it as it is stored.
    pub fn shown_title(&self) -> Message {
        if crate::page::IS_FULL { super::stored_words::title(&self.title) } else { Message::verbatim(&self.title) }
    }

    pub fn new(puzzle: &Puzzle) -> Self {
        let link = link::write(puzzle);
        Self {
            kind: Kind::of(puzzle, &link),
            link,
            title: String::new(),
            comment: String::new(),
            partial: None,
            grade: None,
            daily: None,
            played: 0,
            percent_filled: 0,
            assisted: false,
            finish: None,
        }
    }

    /// Whether it has a time that compares with others of its kind. Rules that the generator lacks make a kind of their own,
    /// and with a hint for every other empty cell the time is no longer the player's.
    pub fn is_timed(&self) -> bool {
        let blanks = self.link.bytes().take_while(|&byte| byte != b'&').filter(|&byte| byte == b'.').count();
        let is_own = |finish: Finish| finish.hints as usize <= blanks / 2;
        self.finish.is_some_and(is_own) && self.kind.variants.can_be_made() && self.partial.is_none()
    }

    /// Two puzzles with unknown rules can have the same link, so their words must agree too.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        let words_agree = self.title == other.title && self.comment == other.comment;
        self.link == other.link
            && self.partial.is_some() == other.partial.is_some()
            && (self.partial.is_none() || words_agree)
    }

    /// Takes what it lacks of another's knowledge of the same puzzle.
    pub fn take_details(&mut self, other: Self) {
        self.grade = self.grade.or(other.grade);
        self.daily = self.daily.or(other.daily);
        for (own, theirs) in [(&mut self.title, other.title), (&mut self.comment, other.comment)] {
            if own.is_empty() {
                *own = theirs;
            }
        }
    }

    /// Such as "Hard · 16×16 killer".
    pub fn caption(&self) -> Message {
        let daily = if self.daily.is_some() { msg::caption_daily() } else { Message::EMPTY };
        let grade = self.grade.map(Grade::name).unwrap_or_default();
        let caption = speech::dotted(vec![daily.into(), grade.into(), self.kind.short_name().into()]);
        if caption.is_empty() { msg::caption_plain() } else { caption }
    }
}
