//! The menu, and the sheets about the puzzle in hand.

use yew::prelude::*;

use super::{opens, studio, your_games};
use crate::model::message::{Message, msg};
use crate::model::rule::Rule;
use crate::model::step::{Technique, Tier};
use crate::page::IS_FULL;
use crate::page::game::samples::Sample;
use crate::page::game::stored_words;
use crate::page::game::{Style, Summary};
use crate::page::platform::dates;
use crate::page::session::{Action, Ask, Edit, Session, Sheet};
use crate::page::ui::board::rules::in_small;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, disclosure, div, figures, note, section, text, verbatim, when};

/// What can be asked besides a hint. A wide screen has these beside the board too.
pub fn questions(send: &Callback<Action>) -> Vec<Html> {
    let ask = |label: Message, icon, ask| button(label).class("raised").icon(icon).sends(send, Action::Ask(ask));
    vec![
        ask(msg::label_check(), icons::CHECK, Ask::Check),
        ask(msg::label_why(), icons::QUESTION, Ask::AboutCell),
        ask(msg::label_all_steps(), icons::LIST, Ask::AllSteps),
        ask(msg::label_walk_through(), icons::PLAY, Ask::WalkThrough),
    ]
}

pub fn menu(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let edit = |label: Message, icon, edit, can| button(label).icon(icon).enabled(can).sends(send, Action::Edit(edit));
    let has_checkpoint = session.game().history.checkpoint().is_some();
    let going_back = vec![
        edit(msg::label_set_a_checkpoint(), icons::FLAG, Edit::SetCheckpoint, true),
        edit(msg::label_back_to_the_checkpoint(), icons::UNDO, Edit::ReturnToCheckpoint, has_checkpoint),
        button(msg::label_rewind()).icon(icons::REWIND).sends(send, Action::Ask(Ask::Rewind)),
        edit(msg::label_restart(), icons::RESTART, Edit::Restart, true),
    ];
    let puzzle = vec![
        opens(msg::label_share_or_print(), icons::SHARE, Sheet::Share, send),
        opens(msg::label_solve(), icons::WAND, Sheet::Solve, send),
    ];
    let app = vec![
        your_games(send),
        opens(msg::label_open_a_puzzle(), icons::OPEN, Sheet::Open, send),
        opens(msg::label_settings(), icons::SETTINGS, Sheet::Settings, send),
        button(msg::label_keys_and_help()).icon(icons::KEYS).sends(send, Action::Visit("studio.html#help")),
    ];
    vec![
        section(msg::label_get_help(), "icons", questions(send)),
        section(msg::label_go_back(), "tiles", going_back),
        section(msg::label_this_puzzle(), "tiles", puzzle),
        div("icons foot", app),
    ]
}

pub fn solve(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let level = |&tier: &Tier| button(tier.name()).sends(send, Action::Ask(Ask::LogicOnly(tier)));
    vec![
        text("p", "", msg::solve_warning()),
        button(msg::label_solve()).class("primary").sends(send, Action::Ask(Ask::Solve)),
        section(
            msg::label_logic_only_up_to(),
            "stack",
            Tier::ALL[..Tier::Forcing as usize].iter().map(level).collect(),
        ),
        note(msg::solve_logic_only()),
        studio(msg::label_watch_the_solver(), icons::EYE, "watch", &session.game().summary.link),
    ]
}

/// A sentence and a small picture for each sort of listed rule, which lead to its lesson.
fn listed_rules(session: &Session) -> Vec<Html> {
    let (geometry, mut rows) = (session.game().puzzle.geometry(), Vec::new());
    for (rule, meaning) in geometry.meanings() {
        let lesson = button(msg::rule_lesson())
            .class("quiet bare")
            .icon(icons::QUESTION)
            .links(rule_lesson_address(rule, geometry.size()));
        rows.push(div("rule-row", vec![in_small(rule, geometry.size()), text("p", "", meaning), lesson]));
    }
    rows
}

pub fn rule_lesson_address(rule: &Rule, size: usize) -> String {
    format!("studio.html#variants/{}", Sample::like(rule, size).map_or("", |sample| sample.id))
}

fn lesson_address(technique: Technique) -> String {
    if technique.is_taught() { format!("studio.html#learn/{}", technique.id()) } else { "studio.html#variants".into() }
}

pub fn difficulty(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let Summary { title, comment, partial, kind, daily, .. } = &session.game().summary;
    let mut parts = vec![
        when(!title.is_empty(), text("p", "question", session.game().summary.shown_title())),
        when(!comment.is_empty(), verbatim("p", "quoted", comment.clone())),
    ];
    parts.extend(daily.map(|day| verbatim("p", "question", dates::day_name(day))));
    let mut rules = if IS_FULL { listed_rules(session) } else { Vec::new() };
    let has_listed_rules = !rules.is_empty();
    for style in [Style::Killer, Style::Jigsaw, Style::Diagonal].into_iter().filter(|it| it.is_in(*kind)) {
        rules.push(text("p", "", style.rules()));
    }
    parts.push(when(!rules.is_empty(), section(msg::label_rules(), "stack", rules)));
    if let Some(unknown) = partial {
        let unknown = if IS_FULL { stored_words::unknown(unknown) } else { Message::verbatim(unknown) };
        parts.push(note(msg::difficulty_unknown_rules(unknown, session.game().stored_solution().is_some())));
    }
    match session.playing().difficulty() {
        _ if partial.is_some() => {}
        _ if session.is_busy() => {}
        None => parts.push(note(msg::difficulty_none())),
        Some(difficulty) => {
            let shown = [
                (msg::label_grade(), difficulty.grade.name()),
                (msg::label_explainer_rating(), Message::verbatim(difficulty.rating.to_string())),
                (msg::label_effort(), Message::verbatim(difficulty.effort)),
            ];
            let lesson = |&(technique, times): &(Technique, u16)| {
                let button = button(technique.name()).class("row").detail(msg::difficulty_uses(times));
                button.links(lesson_address(technique))
            };
            let (figures, lessons) =
                (vec![figures(&shown), note(msg::difficulty_scales())], difficulty.uses.iter().map(lesson).collect());
            // Whoever came for the rules may not want to be told the way in.
            if has_listed_rules {
                parts.push(disclosure(msg::label_techniques_needed(), [figures, vec![div("rows", lessons)]].concat()));
            } else {
                parts.extend(figures);
                parts.push(section(msg::label_techniques_needed(), "rows", lessons));
            }
        }
    }
    let edit = studio(msg::label_edit_or_diagnose(), icons::NOTES, "edit", &session.game().summary.link);
    parts.push(div("tiles", vec![edit, opens(msg::label_share_or_print(), icons::SHARE, Sheet::Share, send)]));
    parts
}
