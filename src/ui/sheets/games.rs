//! The player's games, and the figures that come from them.

use yew::prelude::*;

use super::exchange::file_picker;
use crate::game::Summary;
use crate::game::calendar::duration;
use crate::game::session::{Action, Open, Session, Share};
use crate::game::statistics::Statistics;
use crate::step::Grade;
use crate::ui::icons;
use crate::ui::widgets::{button, div, figures, note, section, when};

/// How many of the latest times a chart shows.
const CHARTED: usize = 30;

pub fn games(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let row = |game: &Summary| {
        let state = match game.finish {
            Some(finish) => format!("Solved in {} on {}", duration(finish.seconds), finish.day.name()),
            None => format!("{}% filled, {}", game.percent_filled, duration(game.seconds())),
        };
        let is_open = game.link == session.game.summary.link;
        let name = [
            Some(game.caption()),
            game.daily.map(|day| day.name()),
            Some(game.title.clone()).filter(|it| !it.is_empty()),
        ];
        let name = name.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let forget = match session.doomed.as_ref() == Some(&game.link) {
            true => button("Delete for good").class("danger"),
            false => button("Delete").class("quiet bare").icon(icons::CLOSE).named(format!("Delete {name}")),
        };
        let resume = button(name).class("row").detail(if is_open { state + ", open now" } else { state });
        let resume = resume.sends(send, Action::Open(Open::Stored(game.link.clone())));
        div("spread", vec![resume, when(!is_open, forget.sends(send, Action::Forget(game.link.clone())))])
    };
    let backups = vec![
        button("Download a backup").sends(send, Action::Share(Share::Backup)),
        file_picker("Restore a backup", send),
    ];
    vec![
        div("tiles", backups),
        note("Games are kept in this browser alone. Restoring a backup adds to them."),
        div("rows", session.games.iter().take(session.listed).map(row).collect()),
        when(session.games.len() > session.listed, button("Show more").sends(send, Action::ListMore)),
    ]
}

pub fn statistics(session: &Session, _: &Callback<Action>) -> Vec<Html> {
    let grade = |&grade: &Grade| {
        let Statistics { times, best, median, hints, streak } = Statistics::of(&session.games, grade, session.now.day)?;
        let shown = [
            ("Solved", times.len().to_string()),
            ("Best", duration(best)),
            ("Median", duration(median)),
            ("Day streak", streak.to_string()),
            ("Hints", hints.to_string()),
        ];
        let chart = chart(&times[times.len().saturating_sub(CHARTED)..]);
        Some(section(grade.name(), "stack", vec![figures(&shown), chart]))
    };
    let mut parts: Vec<Html> = Grade::ALL.iter().filter_map(grade).collect();
    parts.push(note(match parts.is_empty() {
        true => "Finish a classic 9×9 puzzle, and your times will appear here.",
        false => "Classic 9×9 puzzles that you finished yourself. Each bar is one solve, the latest on the right.",
    }));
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
