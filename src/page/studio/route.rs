//! Which screen an address names.

use super::print_sheet::PrintSheet;
use crate::model::grid::Puzzle;
use crate::model::link;
use crate::model::message::{Message, msg};
use crate::model::step::Technique;
use crate::page::game::samples::Sample;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Library(Shelf),
    Help,
    Language,
    /// The introduction, and whether the course led to it.
    Rules {
        is_in_course: bool,
    },
    Lessons,
    Lesson(Technique),
    /// A lesson, opened at its drills.
    Drill(Technique),
    /// The lesson on a sort of listed rule, or the list of them.
    Variants(Option<&'static Sample>),
    /// A finished game, by its key.
    Review(String),
    Edit(Option<Puzzle>),
    Watch(Option<Puzzle>),
    Print(PrintSheet),
}

/// The screens that list what the player has stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelf {
    Home,
    Games,
    Daily,
    Statistics,
    /// By its key.
    Collection(String),
}

impl Route {
    /// An error is a clause that names the cause.
    pub fn read(address: &str) -> Result<Self, Message> {
        let (screen, rest) = address.split_once('/').unwrap_or((address, ""));
        let puzzle = || (!rest.is_empty()).then(|| link::read(rest).map(|linked| linked.position.puzzle)).transpose();
        match screen {
            "home" => Ok(Self::Library(Shelf::Home)),
            "games" => Ok(Self::Library(Shelf::Games)),
            "daily" => Ok(Self::Library(Shelf::Daily)),
            "statistics" => Ok(Self::Library(Shelf::Statistics)),
            "collection" => Ok(Self::Library(Shelf::Collection(rest.into()))),
            "help" => Ok(Self::Help),
            "language" => Ok(Self::Language),
            "rules" => Ok(Self::Rules { is_in_course: false }),
            "learn" if rest == "rules" => Ok(Self::Rules { is_in_course: true }),
            "" | "learn" if rest.is_empty() => Ok(Self::Lessons),
            "learn" => {
                Technique::from_id(rest).filter(|it| it.is_taught()).map(Self::Lesson).ok_or(msg::route_no_technique())
            }
            "drill" => {
                Technique::from_id(rest).filter(|it| it.is_taught()).map(Self::Drill).ok_or(msg::route_no_technique())
            }
            "variants" if rest.is_empty() => Ok(Self::Variants(None)),
            "variants" => Sample::named(rest).map(|sample| Self::Variants(Some(sample))).ok_or(msg::route_no_rule()),
            "review" => Ok(Self::Review(rest.into())),
            "edit" => puzzle().map(Self::Edit),
            "watch" => puzzle().map(Self::Watch),
            "print" => PrintSheet::read(rest).map(Self::Print),
            _ => Err(msg::route_no_screen()),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Library(Shelf::Home) => msg::label_home(),
            Self::Library(Shelf::Games) => msg::label_your_games(),
            Self::Library(Shelf::Daily) => msg::label_daily_puzzles(),
            Self::Library(Shelf::Statistics) => msg::label_statistics(),
            Self::Library(Shelf::Collection(_)) => msg::collection_title(),
            Self::Help => msg::label_keys_and_help(),
            Self::Language => msg::label_language(),
            Self::Rules { .. } => msg::label_rules_minute(),
            Self::Lessons => msg::label_learn_and_practise(),
            Self::Lesson(technique) | Self::Drill(technique) => technique.name(),
            Self::Variants(sample) => sample.map_or(msg::variants_title(), Sample::name),
            Self::Review(_) => msg::label_review(),
            Self::Edit(_) => msg::label_type_in_a_puzzle(),
            Self::Watch(_) => msg::label_watch_the_solver(),
            Self::Print(_) => msg::label_print(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_a_screen_or_says_what_is_wrong() {
        assert_eq!(Route::read("learn/x-wing"), Ok(Route::Lesson(Technique::XWing)));
        assert_eq!(Route::read("edit"), Ok(Route::Edit(None)));
        assert!(Route::read("watch/p=123").unwrap_err().text().contains("3 cells"));
    }
}
