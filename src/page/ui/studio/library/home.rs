//! The home screen: the game to continue, today's puzzles, and the ways to everything else.

use yew::prelude::*;

use super::collection::collections;
use super::games::{name, state};
use super::thumbnail::thumbnail;
use super::{LibraryScreen, meter, part};
use crate::model::message::{Key, Message, msg};
use crate::model::recipe::Variant;
use crate::model::step::Grade;
use crate::page::game::Style;
use crate::page::game::calendar::Day;
use crate::page::game::statistics::{has_finish_on, streak};
use crate::page::platform::dates;
use crate::page::studio::library::{LibraryAction, Progress, daily_sorts, is_unfinished};
use crate::page::ui::element::{element, fragment};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, group, icon, scan_button, style_button, tag, text, verbatim};

/// What the page's header holds on this screen.
pub fn masthead(heading: Html) -> Vec<Html> {
    vec![
        element("img", "logo").with("src", "icon.svg").with("alt", "").empty(),
        heading,
        button(msg::label_settings()).class("quiet bare").icon(icons::SETTINGS).links("./#settings".into()),
    ]
}

pub fn home(screen: &LibraryScreen) -> Html {
    let games = &screen.library.games;
    let style = |style: Style| style_button(style).links(format!("./#new/{}", style.id()));
    let way = |label, detail, icon, href: &str| button(label).class("way").icon(icon).detail(detail).links(href.into());
    let begun = games.iter().filter(|game| is_unfinished(game) && game.is_begun).count();
    let solved = games.iter().filter(|game| game.summary.finish.is_some()).count();
    let ways = vec![
        scan_button("way whole-row"),
        way(msg::home_learn(), msg::home_learn_detail(), icons::BOOK, "#learn"),
        way(msg::home_bring(), msg::home_bring_detail(), icons::OPEN, "./#open"),
        way(msg::label_your_games(), msg::home_games_detail(begun), icons::GAMES, "#games"),
        way(msg::label_statistics(), msg::home_statistics_detail(solved), icons::CHART, "#statistics"),
    ];
    let new_game = part(msg::label_new_game(), vec![div("icons styles", Style::ALL.map(style).to_vec())]);
    div("home", vec![to_continue(screen), today(screen), new_game, div("tiles", ways), collections(screen)])
}

fn to_continue(LibraryScreen { library, send, .. }: &LibraryScreen) -> Html {
    let Some((listing, game)) = library.to_continue().and_then(|it| Some((it, library.store().game(&it.key)?))) else {
        let (href, detail) = match library.games.is_empty() {
            true => ("./", msg::home_play_detail()),
            false => ("./#new/classic", msg::home_play_new()),
        };
        return button(msg::home_play()).class("primary way").icon(icons::PLAY).detail(detail).links(href.into());
    };
    let about = vec![
        text("b", "", name(listing)),
        text("small", "", state(listing)),
        meter(listing.summary.percent_filled.into()),
    ];
    let picture = fragment(vec![thumbnail(&game, true), tag("span", "about", about)]);
    button(msg::home_continue())
        .class("raised continue")
        .picture(picture)
        .sends(send, LibraryAction::Open(listing.key.clone()))
}

fn today(LibraryScreen { library, now, send, .. }: &LibraryScreen) -> Html {
    let variant = msg::daily_variant(msg::variant_name(Key(Variant::of_day(now.day.0).id())));
    let grade = |grade: Option<Grade>| {
        let (progress, name) = (library.daily_progress(now.day, grade), grade.map_or(variant.clone(), Grade::name));
        let button = button(name.clone()).class(progress.id()).named(msg::daily_grade(Key(progress.id()), name));
        let button = if progress == Progress::Solved { button.icon(icons::CHECK) } else { button };
        button.sends(send, LibraryAction::OpenDaily(now.day, grade))
    };
    let weekday = |ago: i32| {
        let day = Day(now.day.0 - ago);
        verbatim("span", if has_finish_on(&library.games, day) { "lit" } else { "" }, dates::weekday_of(day))
    };
    let days = streak(&library.games, now.day);
    let mut week: Vec<Html> = (0..7).rev().map(weekday).collect();
    week.push(tag(
        "b",
        if days > 0 { "burning" } else { "" },
        vec![icon(icons::FLAME), text("span", "", msg::home_streak(days))],
    ));
    let heading = div(
        "",
        vec![text("h2", "", msg::home_today()), text("small", "", Message::verbatim(dates::weekday_and_date(now.day)))],
    );
    let calendar = button(msg::home_calendar()).class("quiet").icon(icons::CALENDAR).links("#daily".into());
    tag(
        "section",
        "card today",
        vec![
            div("spread", vec![heading, calendar]),
            group(msg::home_today(), "choices three", daily_sorts().map(grade).collect()),
            element("div", "week").with("role", "img").named(msg::home_streak_name(days)).holding(week),
        ],
    )
}
