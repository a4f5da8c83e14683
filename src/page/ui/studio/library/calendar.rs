//! The calendar of daily puzzles.

use yew::prelude::*;

use super::{Choice, LibraryScreen};
use crate::model::message::{Key, Message, msg};
use crate::model::step::Grade;
use crate::page::game::calendar::{Day, Month};
use crate::page::platform::dates;
use crate::page::studio::library::{LibraryAction, daily_sorts};
use crate::page::ui::element::element;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, note, text, verbatim};

pub fn calendar(screen: &LibraryScreen) -> Html {
    let LibraryScreen { library, now, grade, send, choose, .. } = screen;
    let month = screen.month.unwrap_or(now.month);
    let day = |day: Day, number: usize| {
        let state = library.daily_progress(day, *grade).id();
        let button =
            button(Message::verbatim(number)).class(state).named(msg::daily_day(Key(state), dates::day_name(day)));
        let button = button.enabled(day <= now.day).sends(send, LibraryAction::OpenDaily(day, *grade));
        element("div", "day").with_if(day == now.day, "aria-current", "date").around(button)
    };
    let turn = |label: Message, icon, by: i32| {
        let to = Month(month.0 + by);
        let can = (Month(0)..=now.month).contains(&to);
        button(label).class("quiet bare").icon(icon).enabled(can).sends(choose, Choice::Month(to))
    };
    let mut days: Vec<Html> =
        (0..7).map(|weekday| verbatim("small", "", dates::weekday_name(dates::week_start() + weekday))).collect();
    days.extend((0..dates::first_weekday(month)).map(|_| text("small", "", Message::EMPTY)));
    days.extend(dates::days(month).enumerate().map(|(at, since_1970)| day(Day(since_1970), at + 1)));
    let heading = vec![
        turn(msg::label_previous_month(), icons::BACK, -1),
        verbatim("h2", "", dates::month_name(month)),
        turn(msg::label_next_month(), icons::FORWARD, 1),
    ];
    let name = |grade: Option<Grade>| grade.map_or(msg::label_variant(), Grade::name);
    let choice = |it: Option<Grade>| button(name(it)).pressed(it == *grade).sends(choose, Choice::Grade(it));
    let today = button(msg::daily_play_today(name(*grade))).class("primary");
    div(
        "stack dailies",
        vec![
            note(msg::daily_legend()),
            group(msg::label_grade(), "choices three", daily_sorts().map(choice).collect()),
            div("card", vec![div("spread", heading), group(msg::label_days(), "calendar", days)]),
            today.sends(send, LibraryAction::OpenDaily(now.day, *grade)),
        ],
    )
}
