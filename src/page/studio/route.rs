//! Which screen an address names.

use super::sheet::Sheet;
use crate::model::grid::Puzzle;
use crate::model::link;
use crate::model::step::Technique;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Rules,
    Lessons,
    Lesson(Technique),
    Edit(Option<Puzzle>),
    Watch(Option<Puzzle>),
    Print(Sheet),
}

impl Route {
    /// An error is a clause that names the cause.
    pub fn read(address: &str) -> Result<Self, String> {
        let (screen, rest) = address.split_once('/').unwrap_or((address, ""));
        let puzzle = || {
            (!rest.is_empty())
                .then(|| link::read(rest).map_err(|cause| cause.text()).map(|linked| linked.position.puzzle))
                .transpose()
        };
        match screen {
            "rules" => Ok(Self::Rules),
            "" | "learn" if rest.is_empty() => Ok(Self::Lessons),
            "learn" => Technique::from_id(rest).map(Self::Lesson).ok_or_else(|| "it names no technique".into()),
            "edit" => puzzle().map(Self::Edit),
            "watch" => puzzle().map(Self::Watch),
            "print" => Sheet::read(rest).map(Self::Print),
            _ => Err("it names no screen of Ninefold’s".into()),
        }
    }

    pub fn title(&self) -> String {
        String::from(match self {
            Self::Rules => "The rules in a minute",
            Self::Lessons => "Learn and practise",
            Self::Lesson(technique) => return technique.name().text(),
            Self::Edit(_) => "Type in a puzzle",
            Self::Watch(_) => "Watch the solver",
            Self::Print(_) => "Print",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_names_a_screen_or_says_what_is_wrong() {
        assert_eq!(Route::read("learn/x-wing"), Ok(Route::Lesson(Technique::XWing)));
        assert_eq!(Route::read("edit"), Ok(Route::Edit(None)));
        assert!(Route::read("watch/p=123").unwrap_err().contains("3 cells"));
    }
}
