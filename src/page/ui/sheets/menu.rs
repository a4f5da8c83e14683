//! The menu, and the sheets about the puzzle in hand.

use yew::prelude::*;

use super::{opens, studio};
use crate::model::step::{Technique, Tier};
use crate::page::game::Summary;
use crate::page::game::speech::counted;
use crate::page::session::{Action, Ask, Edit, Session, Sheet};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, figures, note, section, text, when};

pub fn menu(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let ask = |label: &'static str, icon, ask| button(label).icon(icon).sends(send, Action::Ask(ask));
    let edit =
        |label: &'static str, icon, edit, can| button(label).icon(icon).enabled(can).sends(send, Action::Edit(edit));
    let (history, link) = (&session.game.history, &session.game.summary.link);
    let help = vec![
        ask("Check", icons::CHECK, Ask::Check),
        ask("Why?", icons::QUESTION, Ask::AboutCell),
        ask("All steps", icons::LIST, Ask::AllSteps),
        ask("Walk through", icons::PLAY, Ask::WalkThrough),
        opens("Solve", icons::GRID, Sheet::Solve, send),
        studio("Watch the solver", icons::EYE, "watch", link),
    ];
    let going_back = vec![
        edit("Set a checkpoint", icons::FLAG, Edit::SetCheckpoint, true),
        edit("Back to the checkpoint", icons::UNDO, Edit::ReturnToCheckpoint, history.checkpoint().is_some()),
        ask("Back to my first mistake", icons::UNDO, Ask::Rewind),
        edit("Restart", icons::RESTART, Edit::Restart, true),
    ];
    let app = vec![
        opens("Daily puzzles", icons::CALENDAR, Sheet::Daily, send),
        opens("Your games", icons::LIST, Sheet::Games, send),
        opens("Open a puzzle", icons::OPEN, Sheet::Open, send),
        opens("Share or print", icons::SHARE, Sheet::Share, send),
        studio("Learn and practise", icons::BOOK, "learn", ""),
        opens("Statistics", icons::CHART, Sheet::Statistics, send),
        opens("Settings", icons::SETTINGS, Sheet::Settings, send),
        opens("Keys and help", icons::KEYS, Sheet::Help, send),
    ];
    vec![section("Ninefold", "tiles", app), section("Get help", "tiles", help), section("Go back", "tiles", going_back)]
}

pub fn solve(_: &Session, send: &Callback<Action>) -> Vec<Html> {
    let level = |&tier: &Tier| button(tier.name().text()).sends(send, Action::Ask(Ask::LogicOnly(tier)));
    vec![
        text(
            "p",
            "",
            "Solve fills in the whole board. Undo takes it off again, but the game no longer \
             counts in your statistics.",
        ),
        button("Solve").class("primary").sends(send, Action::Ask(Ask::Solve)),
        section("Logic only, up to", "stack", Tier::ALL[..Tier::Forcing as usize].iter().map(level).collect()),
        note("Logic only fills in what the techniques up to that level can reach, and stops."),
    ]
}

pub fn difficulty(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let Summary { title, comment, partial, .. } = &session.game.summary;
    let mut parts = vec![
        when(!title.is_empty(), text("p", "question", title.clone())),
        when(!comment.is_empty(), text("p", "quoted", comment.clone())),
    ];
    parts.extend(partial.iter().map(|unknown| {
        note(format!(
            "Ninefold does not know all the rules of this puzzle: {unknown}. You can play it, but it has no hints, and \
             only the rules on the board are checked."
        ))
    }));
    match &session.difficulty {
        _ if partial.is_some() => {}
        _ if session.is_busy() => {}
        None => {
            parts.push(note("It has no grade: either rating was stopped, or it does not have exactly one solution."))
        }
        Some(difficulty) => {
            let shown = [
                ("Grade", difficulty.grade.name().text()),
                ("Explainer rating", difficulty.rating.to_string()),
                ("Effort", difficulty.effort.to_string()),
            ];
            let lesson = |&(technique, times): &(Technique, u16)| {
                let button =
                    button(technique.name().text()).class("row").detail(counted(times.into(), "once", "{} times"));
                button.links(format!("studio.html#learn/{}", technique.id()))
            };
            parts.extend([
                figures(&shown),
                section("Techniques needed", "rows", difficulty.uses.iter().map(lesson).collect()),
            ]);
        }
    }
    let edit = studio("Edit or diagnose", icons::NOTES, "edit", &session.game.summary.link);
    parts.push(div("tiles", vec![edit, opens("Share or print", icons::SHARE, Sheet::Share, send)]));
    parts
}
