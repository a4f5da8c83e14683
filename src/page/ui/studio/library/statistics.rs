//! The player's times, for each kind of puzzle and each grade.

use yew::prelude::*;

use super::{Choice, LibraryScreen};
use crate::model::message::{Message, msg};
use crate::model::step::Grade;
use crate::page::game::calendar::duration;
use crate::page::game::statistics::{Statistics, kinds, longest_streak, streak};
use crate::page::game::{Kind, speech};
use crate::page::ui::element::element;
use crate::page::ui::widgets::{button, div, figures, group, note, text, when};

/// How many of the latest times a plot shows.
const PLOTTED: usize = 30;
/// The part of a plot's picture that its dots lie in.
const LEFT: usize = 48;
const WIDTH: usize = 244;
const TOP: u64 = 8;
const HEIGHT: u64 = 64;

pub fn statistics(screen: &LibraryScreen) -> Html {
    let games = &screen.library.games;
    let kinds = kinds(games);
    let kind = screen.kind.or(kinds.first().copied()).unwrap_or(Kind::CLASSIC);
    let card = |grade: Option<Grade>| {
        let statistics = Statistics::of(games, kind, grade)?;
        let shown = [
            (msg::statistics_solved(), Message::verbatim(statistics.times.len())),
            (msg::label_best(), Message::verbatim(duration(statistics.best))),
            (msg::label_median(), Message::verbatim(duration(statistics.median))),
            (msg::label_hints(), Message::verbatim(statistics.hints)),
        ];
        let name = grade.map_or(msg::statistics_no_grade(), Grade::name);
        let help = when(statistics.hints_in_best > 0, note(msg::statistics_hints_in_best(statistics.hints_in_best)));
        Some(group(name.clone(), "card", vec![text("h2", "", name), figures(&shown), help, plot(&statistics)]))
    };
    let grades = || Grade::ALL.iter().copied().map(Some).chain([None]);
    let has_plot = grades().filter_map(|grade| Statistics::of(games, kind, grade)).any(|it| it.times.len() > 1);
    let solved = games.iter().filter(|game| game.summary.finish.is_some()).count();
    let totals = [
        (msg::statistics_solved(), solved),
        (msg::label_day_streak(), streak(games, screen.now.day)),
        (msg::statistics_longest_streak(), longest_streak(games)),
    ];
    let choice = |&it: &Kind| button(it.name()).pressed(it == kind).sends(&screen.choose, Choice::Kind(it));
    div(
        "stack",
        vec![
            div("totals", vec![figures(&totals.map(|(name, count)| (name, Message::verbatim(count))))]),
            when(!kinds.is_empty(), group(msg::label_sort_of_puzzle(), "chips", kinds.iter().map(choice).collect())),
            div("cards", grades().filter_map(card).collect()),
            note(if solved == 0 { msg::statistics_none() } else { msg::statistics_legend() }),
            when(has_plot, note(msg::statistics_plot_legend())),
        ],
    )
}

fn plot(Statistics { times, median, .. }: &Statistics) -> Html {
    let times = &times[times.len().saturating_sub(PLOTTED)..];
    if times.len() < 2 {
        return Html::default();
    }
    let (least, most) = times.iter().fold((*median, *median), |(least, most), &time| (least.min(time), most.max(time)));
    let y = |time: u32| TOP + HEIGHT * u64::from(most - time) / u64::from(most - least).max(1);
    let (mut line, mut dots) = (String::new(), String::new());
    for (at, &time) in times.iter().enumerate() {
        let point = format!("{} {}", LEFT + WIDTH * at / (times.len() - 1), y(time));
        line += &format!("{}{point}", if at == 0 { 'M' } else { 'L' });
        dots += &format!("M{point}h0");
    }
    let path = |class, d| element("path", class).with_text("d", d).empty();
    let level = |time| format!("M{LEFT} {}h{WIDTH}", y(time));
    let label = |time| {
        element("text", "").with_number("x", LEFT as i32 - 8).with_number("y", y(time) as i32).showing(duration(time))
    };
    let spoken = speech::series(times.iter().map(|&time| duration(time).into()).collect());
    element("svg", "plot")
        .with("viewBox", "0 0 300 80")
        .with("role", "img")
        .named(msg::statistics_chart(spoken))
        .holding(vec![
            path("level", level(least) + &level(most)),
            path("median", level(*median)),
            path("trend", line),
            path("solves", dots),
            label(most),
            when(least < most, label(least)),
        ])
}
