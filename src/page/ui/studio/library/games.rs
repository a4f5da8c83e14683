//! The player's games, and their backups.

use yew::prelude::*;

use super::thumbnail::thumbnail;
use super::{LibraryScreen, meter, part};
use crate::model::message::{Message, msg};
use crate::page::game::calendar::{Day, duration};
use crate::page::game::speech;
use crate::page::platform::{dates, storage};
use crate::page::store::Listing;
use crate::page::studio::library::{LibraryAction, is_unfinished};
use crate::page::ui::element::{element, fragment};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, file_picker, note, tag, text, when};

pub fn games(screen: &LibraryScreen) -> Html {
    let LibraryScreen { library, send, .. } = screen;
    let list = |name, is_wanted: fn(&Listing) -> bool| {
        let games: Vec<&Listing> = library.games.iter().filter(|game| is_wanted(game)).collect();
        let rows = games.iter().take(library.listed).map(|game| row(screen, game)).collect();
        let more =
            when(games.len() > library.listed, button(msg::label_show_more()).sends(send, LibraryAction::ListMore));
        when(!games.is_empty(), part(name, vec![tag("ul", "games", rows), more]))
    };
    let backups = vec![
        button(msg::label_download_a_backup()).icon(icons::DOWNLOAD).sends(send, LibraryAction::Backup),
        file_picker(msg::label_restore_a_backup(), send.reform(LibraryAction::Restore)),
    ];
    div(
        "stack loose",
        vec![
            when(library.games.is_empty(), text("p", "", msg::games_none())),
            list(msg::games_in_progress(), |game| is_unfinished(game) && game.is_begun),
            list(msg::label_not_begun(), |game| is_unfinished(game) && !game.is_begun),
            list(msg::games_finished(), |game| !is_unfinished(game)),
            when(library.unreadable > 0, note(msg::games_unreadable(library.unreadable))),
            part(msg::label_backups(), vec![note(storage::eviction().advice()), div("tiles", backups)]),
        ],
    )
}

fn row(LibraryScreen { library, now, send, .. }: &LibraryScreen, listing: &Listing) -> Html {
    let (key, name) = (listing.key.clone(), name(listing));
    let picture = match library.store().game(&key) {
        Some(game) => thumbnail(&game, false),
        None => element("span", "thumbnail").empty(),
    };
    let (row, action) = if library.is_deleted(&key) {
        let undo = button(msg::label_undo()).named(msg::games_undelete(&name));
        let row = button(name).picture(picture).detail(msg::label_deleted()).enabled(false);
        (row, undo.sends(send, LibraryAction::Undelete(key.clone())))
    } else {
        let delete = button(msg::label_delete()).class("quiet bare").icon(icons::TRASH).named(msg::games_delete(&name));
        let review = button(msg::label_review()).named(msg::review_game(&name)).links(format!("#review/{key}"));
        let review = when(listing.attempt.is_won && listing.is_begun, review);
        let bar = when(is_unfinished(listing), meter(listing.summary.percent_filled.into()));
        // A stored game may never have been given a date.
        let played = listing.summary.played;
        let day = if played == 0 { Message::EMPTY } else { date(dates::day_at(played), now.day) };
        let detail = speech::dotted(vec![state(listing).into(), day.into()]);
        let row = button(name).picture(fragment(vec![picture, bar])).detail(detail);
        (row, fragment(vec![review, delete.sends(send, LibraryAction::Delete(key.clone()))]))
    };
    tag("li", "card", vec![row.class("quiet game").sends(send, LibraryAction::Open(key)), action])
}

pub fn name(Listing { summary, .. }: &Listing) -> Message {
    let day = summary.daily.map_or(Message::EMPTY, |day| Message::verbatim(dates::day_name(day)));
    let title = if summary.title.is_empty() { Message::EMPTY } else { summary.shown_title() };
    speech::dotted(vec![title.into(), summary.caption().into(), day.into()])
}

fn date(day: Day, today: Day) -> Message {
    match today.0.saturating_sub(day.0) {
        0 => msg::games_today(),
        1 => msg::games_yesterday(),
        _ => Message::verbatim(dates::day_name(day)),
    }
}

pub fn state(listing: &Listing) -> Message {
    let Listing { summary, attempt, is_begun, .. } = listing;
    let state = match summary.finish {
        Some(finish) if attempt.is_won => msg::games_solved_in(duration(finish.seconds)),
        _ if attempt.is_won => msg::games_solved(),
        _ if !is_unfinished(listing) => msg::games_by_solver(),
        _ if !is_begun => msg::label_not_begun(),
        _ => msg::games_filled(summary.percent_filled, duration(attempt.seconds())),
    };
    match summary.finish {
        Some(_) if !attempt.is_won => msg::games_solved_before(state),
        _ if attempt.has_head_start => msg::games_head_start(state),
        _ => state,
    }
}
