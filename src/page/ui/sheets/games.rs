//! The player's games, and the figures that come from them.

use yew::prelude::*;

use super::exchange::file_picker;
use crate::model::message::{Message, msg};
use crate::model::step::Grade;
use crate::page::game::calendar::duration;
use crate::page::game::speech;
use crate::page::game::statistics::{Statistics, streak};
use crate::page::platform::dates::day_name;
use crate::page::session::{Action, Eviction, Open, Session, Share};
use crate::page::store::Listing;
use crate::page::ui::element::element;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, figures, note, section, when};

/// How many of the latest times a chart shows.
const CHARTED: usize = 30;

pub fn games(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let library = session.library();
    let backups = vec![
        button(msg::label_download_a_backup()).sends(send, Action::Share(Share::Backup)),
        file_picker(msg::label_restore_a_backup(), send),
    ];
    let keeping = match session.eviction() {
        Eviction::Rare => msg::games_kept_here(),
        Eviction::AfterAWeek => msg::games_kept_for_a_week(),
        Eviction::OnInstalling => msg::games_kept_apart(),
    };
    let unreadable = msg::games_unreadable(library.unreadable());
    vec![
        div("tiles", backups),
        note(keeping),
        div("rows", library.games().iter().take(library.listed()).map(|game| row(session, game, send)).collect()),
        when(library.games().len() > library.listed(), button(msg::label_show_more()).sends(send, Action::ListMore)),
        when(library.unreadable() > 0, note(unreadable)),
    ]
}

fn row(session: &Session, game: &Listing, send: &Callback<Action>) -> Html {
    let (summary, key) = (&game.summary, game.key.clone());
    let mut parts = vec![summary.caption().into()];
    if let Some(day) = summary.daily {
        parts.push(day_name(day).into());
    }
    if !summary.title.is_empty() {
        parts.push(summary.title.clone().into());
    }
    let name = speech::dotted(parts);
    let (row, action) = if session.library().is_deleted(&key) {
        let undo =
            button(msg::label_undo()).named(msg::games_undelete(&name)).sends(send, Action::Undelete(key.clone()));
        (button(name).detail(msg::label_deleted()).enabled(false), undo)
    } else if key == session.open_game_key() {
        (button(name).detail(msg::games_open_now(state(game))), Html::default())
    } else {
        let delete = button(msg::label_delete()).class("quiet bare").icon(icons::TRASH).named(msg::games_delete(&name));
        (button(name).detail(state(game)), delete.sends(send, Action::Delete(key.clone())))
    };
    div("spread", vec![row.class("row").sends(send, Action::Open(Open::Stored(key))), action])
}

fn state(Listing { summary, attempt, is_begun, .. }: &Listing) -> Message {
    let state = match summary.finish {
        Some(finish) if attempt.is_won => msg::games_solved_on(duration(finish.seconds), day_name(finish.day)),
        _ if attempt.is_won => msg::games_solved(),
        _ if !is_begun => msg::label_not_begun(),
        _ => msg::games_filled(summary.percent_filled, duration(attempt.seconds())),
    };
    match summary.finish {
        Some(_) if !attempt.is_won => msg::games_solved_before(state),
        _ if attempt.has_head_start => msg::games_head_start(state),
        _ => state,
    }
}

pub fn statistics(session: &Session, _: &Callback<Action>) -> Vec<Html> {
    let games = session.library().games();
    let grade = |&grade: &Grade| {
        let Statistics { times, best, median, hints } = Statistics::of(games, grade)?;
        let shown = [
            (msg::statistics_solved(), Message::verbatim(times.len())),
            (msg::label_best(), Message::verbatim(duration(best))),
            (msg::label_median(), Message::verbatim(duration(median))),
            (msg::label_hints(), Message::verbatim(hints)),
        ];
        let chart = chart(&times[times.len().saturating_sub(CHARTED)..]);
        Some(section(grade.name(), "stack", vec![figures(&shown), chart]))
    };
    let mut parts: Vec<Html> = Grade::ALL.iter().filter_map(grade).collect();
    parts.push(note(match parts.is_empty() {
        true => msg::statistics_none(),
        false => msg::statistics_legend(),
    }));
    parts.insert(0, figures(&[(msg::label_day_streak(), Message::verbatim(streak(games, session.now().day)))]));
    parts
}

fn chart(times: &[u32]) -> Html {
    let longest = times.iter().fold(1, |longest, &time| time.max(longest));
    let bar =
        |(at, &time): (usize, &u32)| format!("M{} 40v-{}", 10 * at + 5, 2 + 38 * u64::from(time) / u64::from(longest));
    let spoken = speech::series(times.iter().map(|&time| duration(time).into()).collect());
    let bars = element("path", "").with_text("d", times.iter().enumerate().map(bar).collect()).empty();
    element("svg", "chart")
        .with("viewBox", "0 0 300 40")
        .with("role", "img")
        .named(msg::statistics_chart(spoken))
        .around(bars)
}
