//! The player's games, and the figures that come from them.

use yew::prelude::*;

use super::exchange::file_picker;
use crate::model::step::Grade;
use crate::page::game::calendar::duration;
use crate::page::game::speech::counted;
use crate::page::game::statistics::{Statistics, streak};
use crate::page::platform::dates::day_name;
use crate::page::session::{Action, Eviction, Open, Session, Share};
use crate::page::store::Listing;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, figures, note, section, when};

/// How many of the latest times a chart shows.
const CHARTED: usize = 30;

pub fn games(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let library = &session.library;
    let backups = vec![
        button("Download a backup").sends(send, Action::Share(Share::Backup)),
        file_picker("Restore a backup", send),
    ];
    let keeping = match session.eviction {
        Eviction::Rare => "Games are kept in this browser alone. Restoring a backup adds to them.",
        Eviction::AfterAWeek => {
            "Safari clears these games after seven days without a visit. An app on the Home Screen keeps them, but \
             starts empty: download a backup here, and restore it there."
        }
        Eviction::OnInstalling => {
            "This app keeps its games apart from Safari. To bring yours, download a backup there and restore it here."
        }
    };
    let unreadable = counted(library.unreadable(), "One more game is", "{} more games are")
        + " damaged or from a later release, and kept untouched.";
    vec![
        div("tiles", backups),
        note(keeping),
        div("rows", library.games().iter().take(library.listed()).map(|game| row(session, game, send)).collect()),
        when(library.games().len() > library.listed(), button("Show more").sends(send, Action::ListMore)),
        when(library.unreadable() > 0, note(unreadable)),
    ]
}

fn row(session: &Session, game: &Listing, send: &Callback<Action>) -> Html {
    let (summary, key) = (&game.summary, game.key.clone());
    let title = Some(summary.title.clone()).filter(|it| !it.is_empty());
    let name = [Some(summary.caption()), summary.daily.map(day_name), title];
    let name = name.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let (row, action) = if session.library.is_deleted(&key) {
        let undo = button("Undo").named(format!("Undo deleting {name}")).sends(send, Action::Undelete(key.clone()));
        (button(name).detail("Deleted").enabled(false), undo)
    } else if key == session.open_game_key() {
        (button(name).detail(state(game) + ", open now"), Html::default())
    } else {
        let delete = button("Delete").class("quiet bare").icon(icons::CLOSE).named(format!("Delete {name}"));
        (button(name).detail(state(game)), delete.sends(send, Action::Delete(key.clone())))
    };
    div("spread", vec![row.class("row").sends(send, Action::Open(Open::Stored(key))), action])
}

fn state(Listing { summary, attempt, is_begun, .. }: &Listing) -> String {
    let state = match summary.finish {
        Some(finish) if attempt.is_won => format!("Solved in {} on {}", duration(finish.seconds), day_name(finish.day)),
        _ if attempt.is_won => "Solved".into(),
        _ if !is_begun => "Not begun".into(),
        _ => format!("{}% filled, {}", summary.percent_filled, duration(attempt.seconds())),
    };
    match summary.finish {
        Some(_) if !attempt.is_won => state + ", solved before",
        _ if attempt.has_head_start => state + ", from a link or file",
        _ => state,
    }
}

pub fn statistics(session: &Session, _: &Callback<Action>) -> Vec<Html> {
    let games = session.library.games();
    let grade = |&grade: &Grade| {
        let Statistics { times, best, median, hints } = Statistics::of(games, grade)?;
        let shown = [
            ("Solved", times.len().to_string()),
            ("Best", duration(best)),
            ("Median", duration(median)),
            ("Hints", hints.to_string()),
        ];
        let chart = chart(&times[times.len().saturating_sub(CHARTED)..]);
        Some(section(&grade.name().text(), "stack", vec![figures(&shown), chart]))
    };
    let mut parts: Vec<Html> = Grade::ALL.iter().filter_map(grade).collect();
    parts.push(note(match parts.is_empty() {
        true => "Finish a classic 9×9 puzzle, and your times will appear here.",
        false => "Classic 9×9 puzzles that you finished yourself. Each bar is one solve, the latest on the right.",
    }));
    parts.insert(0, figures(&[("Day streak", streak(games, session.now.day).to_string())]));
    parts
}

fn chart(times: &[u32]) -> Html {
    let longest = times.iter().fold(1, |longest, &time| time.max(longest));
    let bar =
        |(at, &time): (usize, &u32)| format!("M{} 40v-{}", 10 * at + 5, 2 + 38 * u64::from(time) / u64::from(longest));
    let spoken: Vec<String> = times.iter().map(|&time| duration(time)).collect();
    html! {
        <svg class="chart" viewBox="0 0 300 40" role="img" aria-label={format!("Latest times: {}", spoken.join(", "))}>
            <path d={times.iter().enumerate().map(bar).collect::<String>()} />
        </svg>
    }
}
