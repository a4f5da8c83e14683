//! The finish, which takes the pad's place and leaves the board in view.

use yew::prelude::*;

use crate::model::message::{Message, msg};
use crate::page::game::calendar::duration;
use crate::page::session::{Action, Ending, Next, Open, Session, Share};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, figures, group, when};

pub fn ending(session: &Session, ending: &Ending, send: &Callback<Action>) -> Html {
    let time = |seconds| Message::verbatim(duration(seconds));
    let own = if ending.is_best { msg::ending_new_best() } else { msg::ending_time() };
    let mut shown = vec![(own, time(session.game().history.attempt.seconds()))];
    if let Some(statistics) = ending.statistics.as_ref().filter(|it| it.times.len() > 1) {
        if !ending.is_best {
            shown.push((msg::label_best(), time(statistics.best)));
        }
        shown.push((msg::label_median(), time(statistics.median)));
    }
    shown.push((msg::label_day_streak(), Message::verbatim(ending.streak)));
    let next = match ending.next {
        Next::InCollection(_) => msg::ending_next_in_collection(),
        Next::Alike(_, grade) => msg::ending_next(grade.name()),
        Next::Any => msg::label_play_another(),
    };
    let review = button(msg::label_review())
        .icon(icons::CHART)
        .links(String::from("studio.html#review/") + session.open_game_key());
    let ways_on = vec![
        button(msg::label_share()).icon(icons::SHARE).sends(send, Action::Share(Share::Result)),
        when(session.game().summary.partial.is_none(), review),
        match session.is_finale() {
            true => back_to_course("primary"),
            false => button(next).class("primary").sends(send, Action::Open(Open::Next)),
        },
    ];
    group(msg::ending_name(), "ending", vec![figures(&shown), div("ways-on", ways_on)])
}

pub fn back_to_course(class: &'static str) -> Html {
    button(msg::label_back_to_the_course()).class(class).links("studio.html#learn".into())
}
