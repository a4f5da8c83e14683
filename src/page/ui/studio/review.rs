//! The review of a finished game.

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::{board, on_keys, split, store};
use crate::model::message::{Message, msg};
use crate::model::protocol::Reply;
use crate::model::step::{Technique, TechniqueSet};
use crate::page::game::Game;
use crate::page::game::calendar::duration;
use crate::page::game::reading::Turn;
use crate::page::platform::engine::Engine;
use crate::page::platform::focus;
use crate::page::session::Action;
use crate::page::studio::course;
use crate::page::studio::review::{Moment, Review, ReviewAction, Timeline, spread};
use crate::page::ui::advice::panel;
use crate::page::ui::element::{element, fragment};
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, tag, text, when};

const REPLAY_PACE_MS: u32 = 280;

/// The review of a stored game, or why it has none.
pub fn screen(key: String) -> Html {
    let mut store = store();
    // This brings in what the tab could not yet save.
    store.resume();
    let refusal = match store.game(&key) {
        None => msg::review_gone(),
        Some(game) if game.history.is_archived() => msg::review_archived(),
        Some(game) if Timeline::of(game.clone()).is_none() => msg::review_unfinished(),
        Some(game) => return html!(<ReviewScreen {game} />),
    };
    element("p", "alert").with("role", "alert").saying(refusal)
}

#[derive(PartialEq, Properties)]
struct ReviewProps {
    game: Game,
}

#[derive(Clone, Copy)]
enum Control {
    Act(ReviewAction),
    PlayOrPause,
}

enum ReviewEvent {
    Control(Control),
    Replied(Option<Box<Reply>>),
}

struct ReviewScreen {
    review: Review,
    engine: Engine,
    replay: Option<Interval>,
    _keys: EventListener,
}

fn key_control(action: Action, _: &str) -> Option<Control> {
    match action {
        Action::Turn(Turn::Back) => Some(Control::Act(ReviewAction::Previous)),
        Action::Turn(Turn::Forward) => Some(Control::Act(ReviewAction::Next)),
        Action::TogglePause => Some(Control::PlayOrPause),
        _ => None,
    }
}

impl ReviewScreen {
    fn ask(&mut self) {
        if let Some(request) = self.review.request() {
            self.engine.send(&request);
        }
    }

    fn transport(&self, send: &Callback<Control>) -> Html {
        let review = &self.review;
        let (label, icon) = if self.replay.is_some() {
            (msg::review_pause(), icons::PAUSE)
        } else {
            (msg::review_replay(), icons::PLAY)
        };
        let is_last =
            review.moments.iter().all(|moment| moment.at < review.shown + usize::from(!review.is_at_summary()));
        let next = button(if is_last { msg::review_to_verdict() } else { msg::review_next() }).class("primary");
        let previous = button(msg::review_previous()).class("bare").icon(icons::BACK).enabled(!review.is_at_summary());
        div(
            "chips",
            vec![
                button(label).class("bare").icon(icon).sends(send, Control::PlayOrPause),
                text("span", "clock", place(review)),
                previous.sends(send, Control::Act(ReviewAction::Previous)),
                next.enabled(!review.is_at_end()).sends(send, Control::Act(ReviewAction::Next)),
            ],
        )
    }
}

impl Component for ReviewScreen {
    type Message = ReviewEvent;
    type Properties = ReviewProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, game) = (context.link(), context.props().game.clone());
        let _keys = on_keys(&game.puzzle, link.callback(ReviewEvent::Control), key_control);
        let Some(review) = Review::new(game, store().settings().allowing(TechniqueSet::ALL)) else {
            unreachable!("only a game with a timeline comes here")
        };
        let mut screen = Self { review, engine: Engine::new(link.callback(ReviewEvent::Replied)), replay: None, _keys };
        screen.ask();
        screen
    }

    fn update(&mut self, context: &Context<Self>, event: ReviewEvent) -> bool {
        match event {
            ReviewEvent::Replied(reply) => {
                self.review.take(reply.map(|reply| *reply));
                self.ask();
                if let Some((technique, _)) = self.review.to_practise().filter(|_| !self.review.is_working()) {
                    course::note_review(&mut store(), technique);
                }
            }
            ReviewEvent::Control(Control::PlayOrPause) => {
                if self.replay.take().is_none() {
                    if self.review.is_at_end() {
                        self.review.act(ReviewAction::Seek(0));
                    }
                    let advance =
                        context.link().callback(|()| ReviewEvent::Control(Control::Act(ReviewAction::Advance)));
                    self.replay = Some(Interval::new(REPLAY_PACE_MS, move || advance.emit(())));
                }
            }
            ReviewEvent::Control(Control::Act(action)) => {
                self.review.act(action);
                if action != ReviewAction::Advance || self.review.moment().is_some() || self.review.is_at_end() {
                    self.replay = None;
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (review, send) = (&self.review, context.link().callback(ReviewEvent::Control));
        let told = match review.moment() {
            Some(moment) => moment_card(review, moment, &send),
            None if review.is_at_end() => verdict(review),
            None => summary(review, &context.props().game),
        };
        let told = element("div", "stack").with("aria-live", "polite").around(told);
        let failure = when(review.has_failed, element("p", "alert").with("role", "alert").saying(msg::engine_failed()));
        let rest = vec![chart(review, &send), self.transport(&send), failure, told];
        div("review", vec![split(board(review.picture(), Callback::noop()), rest)])
    }
}

/// The clock, or the move's number where there is no clock.
fn place(Review { timeline, shown, .. }: &Review) -> Message {
    let (count, time) = (timeline.events.len(), |count| duration(timeline.clock(count)));
    if timeline.is_timed { msg::review_clock(time(*shown), time(count)) } else { msg::review_move(*shown, count) }
}

/// A bar for each move, as tall as it took, under the slider that goes through them.
fn chart(review: &Review, send: &Callback<Control>) -> Html {
    const WIDTH: usize = 3400;
    const HEIGHT: u64 = 300;
    const BASE: u64 = 500;
    const PIN_PITCH: i32 = 185;
    let (timeline, count) = (&review.timeline, review.timeline.events.len());
    let longest = (0..count).map(|at| timeline.wait(at)).fold(1, u32::max);
    // By the square root, so that one long stall does not flatten the rest.
    let top = |at: usize| BASE - 20 - (HEIGHT * HEIGHT * u64::from(timeline.wait(at)) / u64::from(longest)).isqrt();
    let x = |at: usize| (WIDTH * at / count) as i32;
    let bar = |at: usize| format!("M{} {BASE}V{}", x(at), top(at));
    let bars = |class, d| {
        element("path", class).with_text("d", d).with_number("stroke-width", (x(1) * 2 / 3).clamp(4, 60)).empty()
    };
    let mut shapes =
        vec![bars("past", (0..review.shown).map(bar).collect()), bars("", (review.shown..count).map(bar).collect())];
    let pins = spread(review.moments.iter().map(|moment| x(moment.at)).collect(), PIN_PITCH, WIDTH as i32);
    for (Moment { at, cause, .. }, pin_x) in review.moments.iter().zip(pins) {
        let stem = element("path", "stem").with_text("d", format!("M{pin_x} 90L{} {}", x(*at), top(*at))).empty();
        let pin = element("path", "pin").with_text("d", format!("M{pin_x} 90h0")).empty();
        let sign = element("text", "")
            .with_number("x", pin_x)
            .with_number("y", 90)
            .showing(["…", "×", "?", "!"][*cause as usize].into());
        shapes.push(element("g", cause.id()).holding(vec![bars("", bar(*at)), stem, pin, sign]));
    }
    let picture = element("svg", "").with_text("viewBox", format!("0 0 {WIDTH} {BASE}")).with("aria-hidden", "true");
    let oninput = send.reform(|_| Control::Act(ReviewAction::Seek(focus::value_of("move").parse().unwrap_or(0))));
    let (max, value, name, spoken) =
        (count.to_string(), review.shown.to_string(), msg::review_timeline().text(), place(review).text());
    let slider =
        html!(<input id="move" type="range" aria-label={name} aria-valuetext={spoken} {max} {value} {oninput} />);
    div("timeline", vec![picture.holding(shapes), slider])
}

fn summary(review: &Review, game: &Game) -> Html {
    let working = when(review.is_working(), note(msg::review_working()));
    div("card", vec![text("h2", "", game.summary.caption()), text("p", "", review.summary()), working])
}

fn drill(technique: Technique, class: &'static str) -> Html {
    button(msg::review_practise(technique.name())).class(class).links(format!("#drill/{}", technique.id()))
}

fn moment_card(review: &Review, moment: &Moment, send: &Callback<Control>) -> Html {
    let story =
        vec![text("b", moment.cause.id(), moment.cause.name()), text("span", "", moment.story(&review.timeline))];
    let open = match &moment.open {
        Some(open) => {
            let turn = send.reform(|turn| Control::Act(ReviewAction::Turn(turn)));
            let drill = moment.technique().filter(|it| it.is_taught()).map(|it| drill(it, "link"));
            let panel = panel(open, &review.timeline.puzzle, &turn, [drill.unwrap_or_default(), Html::default()]);
            div("section", vec![text("h2", "note", msg::review_was_open()), panel])
        }
        None => when(review.is_working(), note(msg::review_working())),
    };
    fragment(vec![tag("p", "story", story), open])
}

fn verdict(review: &Review) -> Html {
    let (title, words, way) = match review.to_practise() {
        _ if review.is_working() => return note(msg::review_working()),
        Some((technique, count)) => {
            (msg::review_one_thing(), msg::review_because(technique.name(), count), drill(technique, "primary"))
        }
        None => (
            msg::review_nothing(),
            msg::review_step_up(),
            button(msg::label_new_game()).class("primary").links("./#new/classic".into()),
        ),
    };
    div("card", vec![text("h2", "", title), text("p", "", words), way])
}
