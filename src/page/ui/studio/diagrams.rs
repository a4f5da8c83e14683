//! What the solver view shows beside the board: the validator's sets, the matrix and the search tree.

use yew::prelude::*;

use crate::model::message::{Message, msg};
use crate::model::outcome::Group;
use crate::model::trace::{SearchEvent, Trace};
use crate::page::game::speech;
use crate::page::studio::replay::{Frame, Replay};
use crate::page::studio::search::{Fate, Search};
use crate::page::ui::widgets::{div, note, text, verbatim, when};

/// Up to so many rows and columns, which is all of a 4×4's, each has its label.
const LABELLED: usize = 64;
const PITCH: usize = 10;
const MARGIN: usize = 42;
/// A cage's combination has a longer name than a candidate.
const CAGED_MARGIN: usize = 72;
/// So many of the latest branches fit the tree.
const LANES: usize = 7;

pub fn diagrams(replay: &Replay, frame: Frame) -> Vec<Html> {
    match (frame, replay.search(frame)) {
        (_, Some(search)) => vec![matrix(replay, frame, &search), tree(replay, &search)],
        (Frame::Validating(count), _) => vec![sets(replay, count)],
        _ if replay.trace == Trace::default() => vec![sets(replay, replay.groups.len())],
        _ => vec![reduction(replay)],
    }
}

fn reduction(replay: &Replay) -> Html {
    let houses = note(msg::watch_reduction_houses());
    let cages = note(msg::watch_reduction_cages());
    pane(msg::label_reduction(), div("stack", vec![houses, when(is_caged(replay), cages)]))
}

fn is_caged(replay: &Replay) -> bool {
    !replay.puzzle.geometry().cages().is_empty()
}

fn pane(heading: Message, content: Html) -> Html {
    div("pane section", vec![text("h2", "", heading), content])
}

fn sets(replay: &Replay, count: usize) -> Html {
    let set = |(at, &(group, is_broken)): (usize, &(Group, bool))| {
        let digits =
            if at < count { speech::digits(replay.puzzle.symbols(), replay.set_of(group), " ") } else { String::new() };
        let class = match is_broken && at < count {
            true => "set clashing",
            false if at + 1 == count => "set now",
            false => "set",
        };
        div(class, vec![verbatim("small", "", replay.short_name(group)), verbatim("span", "", digits)])
    };
    pane(msg::label_the_sets(), div("sets", replay.groups.iter().enumerate().map(set).collect()))
}

fn matrix(replay: &Replay, frame: Frame, search: &Search) -> Html {
    let (trace, rows) = (&replay.trace, search.live_options());
    let columns = search.unmet_constraints(trace);
    let mut dots = String::new();
    for (y, &row) in rows.iter().enumerate() {
        for x in trace.options[row].1.iter().filter_map(|constraint| columns.binary_search(constraint).ok()) {
            dots += &format!("M{} {}h0", x * PITCH + PITCH / 2, y * PITCH + PITCH / 2);
        }
    }
    let chosen = match frame {
        Frame::Searching(count @ 1..) if let SearchEvent::Choose { constraint, .. } = trace.search[count - 1] => {
            columns.binary_search(&constraint).ok()
        }
        _ => None,
    };
    // The frame keeps its size while the matrix shrinks within it, until labels fit.
    let is_labelled = rows.len().max(columns.len()) <= LABELLED;
    let side = |count: usize| PITCH * if is_labelled { count.min(LABELLED) } else { count };
    let (width, height) = (side(trace.constraints.len()), side(trace.options.len()));
    let margin = match is_labelled {
        true if is_caged(replay) => CAGED_MARGIN,
        true => MARGIN,
        false => 0,
    };
    let row_label = |(y, &row): (usize, &usize)| {
        let y = (y * PITCH + 8).to_string();
        html!(<text x="-3" {y} text-anchor="end">{replay.option_name(row).text()}</text>)
    };
    let column_label = |(x, &column): (usize, &u32)| {
        let [name, _] = replay.constraint_name(column);
        html!(<text transform={format!("translate({} -3)rotate(-90)", x * PITCH + 8)}>{name.text()}</text>)
    };
    let labels = is_labelled.then(|| {
        rows.iter().enumerate().map(row_label).chain(columns.iter().enumerate().map(column_label)).collect::<Html>()
    });
    let stripes: String = (0..rows.len())
        .step_by(2)
        .filter(|_| is_labelled)
        .map(|y| format!("M0 {}h{}", y * PITCH + PITCH / 2, columns.len() * PITCH))
        .collect();
    let frame = format!("-{margin} -{margin} {} {}", width + margin, height + margin);
    let chosen = chosen.map(|x| format!("M{} -{margin}V{}", x * PITCH + PITCH / 2, rows.len() * PITCH));
    let heading = msg::watch_matrix(rows.len(), columns.len());
    let svg = html! {
        <div class="matrix" tabindex="0" role="img" aria-label={heading.text()}>
            <svg class={classes!(is_labelled.then_some("labelled"))} viewBox={frame}>
                <path class="stripes" d={stripes} />
                <path class="chosen" d={chosen} />
                <path class="dots" d={dots} />
                {labels}
            </svg>
        </div>
    };
    pane(heading, svg)
}

fn tree(replay: &Replay, search: &Search) -> Html {
    let first_lane = search.tree.last().map_or(0, |last| last.lane).saturating_sub(LANES - 1);
    let place =
        |at: usize| (14 + 24 * search.tree[at].lane.saturating_sub(first_lane), 14 + 26 * search.tree[at].depth);
    let mut path = vec![search.at];
    while let Some(&at) = path.last().filter(|&&at| at > 0) {
        path.push(search.tree[at].parent);
    }
    // A branch comes after its parent, so one pass backwards joins all that is shown to the root.
    let mut is_shown = vec![false; search.tree.len()];
    for (at, branch) in search.tree.iter().enumerate().rev() {
        is_shown[at] |= branch.lane >= first_lane || at == search.at;
        is_shown[branch.parent] |= is_shown[at];
    }
    let shown = || (0..search.tree.len()).filter(|&at| is_shown[at]);
    let edge = |at: usize| {
        let ((x, y), (parent_x, parent_y)) = (place(at), place(search.tree[at].parent));
        format!("M{parent_x} {parent_y}L{x} {y}")
    };
    let node = |at: usize| {
        let ((x, y), branch) = (place(at), &search.tree[at]);
        let (class, sign) = match branch.fate {
            Fate::DeadEnd => ("dead", "×"),
            Fate::Solution => ("found", "✓"),
            Fate::Open => (if path.contains(&at) { "live" } else { "" }, ""),
        };
        let label = path
            .contains(&at)
            .then(|| branch.option.map_or(msg::watch_tree_root(), |option| replay.option_name(option as usize)).text());
        html! {
            <g {class} transform={format!("translate({x} {y})")}>
                <circle r="7" />
                <text class="sign" y="4">{sign}</text>
                <text x="11" y="4">{label}</text>
            </g>
        }
    };
    let height = 30 + 26 * search.tree.iter().fold(4, |deepest, branch| branch.depth.max(deepest));
    let summary = msg::watch_branches(search.tree.len() - 1).text();
    let svg = html! {
        <svg class="tree" viewBox={format!("0 0 {} {height}", 24 * LANES + 70)} role="img" aria-label={summary}>
            <path d={shown().map(edge).collect::<String>()} />
            {shown().map(node).collect::<Html>()}
        </svg>
    };
    pane(msg::label_the_search_tree(), svg)
}
