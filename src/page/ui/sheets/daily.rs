//! The calendar of daily puzzles.

use yew::prelude::*;

use super::new_game::grades;
use crate::model::message::{Key, Message, msg};
use crate::page::game::calendar::{Day, Month};
use crate::page::platform::dates;
use crate::page::session::{Action, Open, Session};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, text, verbatim};

pub fn daily(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let (month, today, grade) = (session.library().month(), session.now().day, session.settings().grade);
    let day = |day: Day, number: usize| {
        let games = session.library().games().iter();
        let mut copies = games.filter(|game| game.summary.daily == Some(day) && game.summary.grade == Some(grade));
        let (class, state) = if copies.clone().any(|game| game.summary.finish.is_some() || game.attempt.is_won) {
            ("day finished", Key("solved"))
        } else if copies.any(|game| game.is_begun) {
            ("day begun", Key("begun"))
        } else {
            ("day", Key("untouched"))
        };
        let button = button(Message::verbatim(number)).class(class).named(msg::daily_day(state, dates::day_name(day)));
        button.enabled(day <= today).sends(send, Action::Open(Open::Daily(day, grade)))
    };
    let turn = |label: Message, icon, by: i32| {
        let to = Month(month.0 + by);
        button(label)
            .class("quiet bare")
            .icon(icon)
            .enabled((Month(0)..=session.now().month).contains(&to))
            .sends(send, Action::ShowMonth(to))
    };
    let mut days = Vec::new();
    for weekday in 0..7 {
        days.push(verbatim("small", "", dates::weekday_name(weekday)));
    }
    for _ in 0..dates::first_weekday(month) {
        days.push(text("small", "", Message::EMPTY));
    }
    for (at, since_1970) in dates::days(month).enumerate() {
        days.push(day(Day(since_1970), at + 1));
    }
    let heading = vec![
        turn(msg::label_previous_month(), icons::BACK, -1),
        verbatim("h3", "", dates::month_name(month)),
        turn(msg::label_next_month(), icons::FORWARD, 1),
    ];
    vec![
        grades(session, send, false),
        button(msg::label_play_todays()).class("primary").sends(send, Action::Open(Open::Daily(today, grade))),
        div("spread", heading),
        group(msg::label_days(), "calendar", days),
    ]
}
