//! Keeping games where the browser may lose them. It is on this page, since an unsaved game may not outlast leaving it.

use yew::prelude::*;

use super::your_games;
use crate::model::message::msg;
use crate::page::session::{Action, Open, Session, Share};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, file_picker, text};

pub fn backups(session: &Session, send: &Callback<Action>) -> Vec<Html> {
    let restore = send.reform(|read: Result<_, _>| Action::Open(read.map_or_else(Open::Unreadable, Open::Backup)));
    let ways = vec![
        button(msg::label_download_a_backup()).icon(icons::DOWNLOAD).sends(send, Action::Share(Share::Backup)),
        file_picker(msg::label_restore_a_backup(), restore),
        your_games(send),
    ];
    vec![text("p", "", session.eviction().advice()), div("tiles", ways)]
}
