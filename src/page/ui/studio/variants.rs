//! A short lesson on each sort of listed rule, with an example that the engine works.

use yew::prelude::*;

use super::{board, split};
use crate::model::advice::{Advice, Inquiry, Question};
use crate::model::grid::Position;
use crate::model::message::{Key, msg};
use crate::model::protocol::{Reply, Request};
use crate::model::recipe::Variant;
use crate::model::step::{Family, Scene, Technique, TechniqueSet, Tier};
use crate::page::game::consultation::{Consultation, Topic};
use crate::page::game::picture::Picture;
use crate::page::game::reading::Turn;
use crate::page::game::samples::Sample;
use crate::page::platform::engine::Engine;
use crate::page::ui::advice::panel;
use crate::page::ui::board::rules::in_small;
use crate::page::ui::icons;
use crate::page::ui::widgets::{button, div, note, text, when};

/// An example goes no further than this.
const MOST_STEPS: usize = 3;

pub fn list() -> Html {
    let tile = |sample: &Sample| {
        button(sample.name()).picture(in_small(&sample.rule(), Sample::SIZE)).links(format!("#variants/{}", sample.id))
    };
    div("stack", vec![note(msg::variants_opening()), div("lessons samples", Sample::ALL.iter().map(tile).collect())])
}

#[derive(PartialEq, Properties)]
pub struct VariantProps {
    pub sample: &'static Sample,
}

pub enum VariantEvent {
    Turn(Turn),
    Replied(Option<Box<Reply>>),
}

pub struct VariantScreen {
    position: Option<Position>,
    consultation: Option<Consultation>,
    _engine: Engine,
}

impl Component for VariantScreen {
    type Message = VariantEvent;
    type Properties = VariantProps;

    fn create(context: &Context<Self>) -> Self {
        let position = context.props().sample.puzzle().map(Position::start);
        let mut engine = Engine::new(context.link().callback(VariantEvent::Replied));
        let is_plain =
            |it: Technique| it.family() == Family::Rule && it.tier() == Tier::Subsets && it < Technique::RuleFillings;
        let inquiry = Inquiry { question: Question::Path, techniques: TechniqueSet::ALL.keeping(is_plain) };
        for position in position.iter() {
            engine.send(&Request::Advise(position.clone(), inquiry.clone()));
        }
        Self { position, consultation: None, _engine: engine }
    }

    fn update(&mut self, _: &Context<Self>, event: VariantEvent) -> bool {
        match event {
            VariantEvent::Turn(turn) => {
                for it in self.consultation.iter_mut() {
                    it.turn(turn);
                }
            }
            VariantEvent::Replied(reply) => {
                if let Some(Reply::Advice(Advice::Steps { mut steps, .. })) = reply.map(|reply| *reply)
                    && !steps.is_empty()
                {
                    steps.truncate(MOST_STEPS);
                    let remark = Scene { text: msg::variants_example_ends(), ..Scene::default() };
                    self.consultation = Some(Consultation::new(Topic::WalkThrough, Advice::Steps { steps, remark }));
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (sample, turn) = (context.props().sample, context.link().callback(VariantEvent::Turn));
        let Some(start) = &self.position else { return Html::default() };
        let mut picture =
            Picture::of(&self.consultation.as_ref().map_or(start.clone(), |it| it.position(start.clone())));
        let is_about_peers = start.puzzle.geometry().relations().is_empty();
        if let Some(consultation) = &self.consultation {
            consultation.draw_on(&mut picture);
        } else if let Some(given) = start.values.filled().next().filter(|_| is_about_peers) {
            let geometry = start.puzzle.geometry();
            let by_rule =
                geometry.houses_of(given.cell).take(3).fold(geometry.peers(given.cell), |rest, it| rest - it.set);
            picture.light_peers(given.cell);
            picture.light_cells(&by_rule.iter().collect::<Vec<_>>());
        }
        let advice = self.consultation.iter().map(|it| panel(it, &start.puzzle, &turn, Default::default()));
        let next = Sample::ALL.iter().skip_while(|it| *it != sample).nth(1).map(|next| {
            button(msg::course_next_lesson())
                .class("way")
                .icon(icons::FORWARD)
                .detail(next.name())
                .links(format!("#variants/{}", next.id))
        });
        let play = button(msg::variants_play()).class("primary").links(format!("./#new/{}", sample.variant().id()));
        let rest = vec![
            html!(<div aria-live="polite">{advice.collect::<Html>()}</div>),
            when(is_about_peers, note(msg::variants_peers())),
            div(
                "card",
                vec![div(
                    "section",
                    vec![text("h2", "", msg::variants_how()), text("p", "", msg::sample_lesson(Key(sample.id)))],
                )],
            ),
            when(sample.variant() != Variant::Other, play),
            next.unwrap_or_default(),
        ];
        let words = div("opening stack", vec![text("p", "", sample.meaning())]);
        div("lesson", vec![words, split(board(picture, Callback::noop()), rest)])
    }
}
