//! How a technique tells its finding, and how that becomes the stages of a step.
//!
//! Its functions stay out of line: every technique calls them, and copies would swell the download.

use super::drawing::draw;
use crate::engine::logic::{Finding, Words};
use crate::model::message::Message;
use crate::model::step::{Drawing, Inference, Role, Scene, Shape, Step};

/// With more shaded houses than this, the drawing of a whole argument shades none.
const MOST_SHADED: usize = 5;

/// An argument as short lines, one inference each. The conclusion, which leads them, is made from the finding.
pub struct Story(Box<Parts>);

#[derive(Default)]
struct Parts {
    look: Scene,
    pattern: Scene,
    lines: Vec<Inference>,
    conclusion: Message,
    tells_what_is_left: bool,
    numbers_links: bool,
    names_digit: bool,
}

impl Story {
    #[inline(never)]
    pub fn new(look: Scene) -> Self {
        Self(Box::new(Parts { look, ..Parts::default() }))
    }

    /// The next line, and the part of the drawing that it lights. The last line lights the conclusion too.
    #[inline(never)]
    pub fn line(self, text: Message, drawing: Drawing) -> Self {
        self.case(0, text, drawing)
    }

    /// A line within one case of a split. Cases count from 1.
    #[inline(never)]
    pub fn case(self, case: usize, text: Message, drawing: Drawing) -> Self {
        self.inferring(Inference { depth: 0, case: case as u8, scene: Scene { text, drawing } })
    }

    #[inline(never)]
    pub fn inferring(mut self, line: Inference) -> Self {
        self.0.lines.push(line);
        self
    }

    /// The second stage: these words, over what the lines so far have drawn.
    #[inline(never)]
    pub fn pattern(self, text: Message) -> Self {
        let drawing = self.drawn_whole();
        self.pattern_with(text, drawing)
    }

    /// The second stage, where the lines would give too much away.
    #[inline(never)]
    pub fn pattern_with(mut self, text: Message, drawing: Drawing) -> Self {
        self.0.pattern = Scene { text, drawing };
        self
    }

    /// The lines so far are the pattern.
    #[inline(never)]
    pub fn so_far(self) -> Self {
        let text = Message::sentences(self.0.lines.iter().map(|line| line.scene.text.clone()));
        self.pattern(text)
    }

    /// Leads with these words instead.
    pub fn concluding(mut self, conclusion: Message) -> Self {
        self.0.conclusion = conclusion;
        self
    }

    /// Tells and draws the candidates that remain, and not those that go.
    pub fn leaving(mut self) -> Self {
        self.0.tells_what_is_left = true;
        self
    }

    /// If it places a digit, its lines have said which.
    pub fn naming_digit(mut self) -> Self {
        self.0.names_digit = true;
        self
    }

    /// Goes on to say which digit is left, unless the lines have.
    pub fn ending_with_digit(self, text: Message) -> Self {
        if self.0.names_digit { self } else { self.line(text, draw()) }
    }

    /// Gives one link of each line the line's number.
    pub fn numbered(mut self) -> Self {
        self.0.numbers_links = true;
        self
    }

    /// The outer lines' drawings as one, less the evidence that would crowd it.
    fn drawn_whole(&self) -> Drawing {
        let (mut whole, mut scans, mut shaded) = (draw(), 0, Vec::new());
        for Inference { scene, .. } in self.0.lines.iter().filter(|line| line.depth == 0) {
            scans += usize::from(scene.drawing.0.iter().any(|shape| matches!(shape, Shape::Ray(..))));
            whole = whole.under(&scene.drawing);
        }
        for shape in &whole.0 {
            if let Shape::Shaded(house) = *shape
                && !shaded.contains(&house)
            {
                shaded.push(house);
            }
        }
        whole.0.retain(|shape| match shape {
            Shape::Ray(..) => scans == 1 && !self.0.numbers_links,
            Shape::Shaded(_) | Shape::Absent(_) => shaded.len() <= MOST_SHADED,
            _ => true,
        });
        whole
    }

    fn number_links(&mut self, say: Words) {
        let geometry = say.grid.geometry;
        let apart = |one, other| {
            geometry.row(one).abs_diff(geometry.row(other)) + geometry.column(one).abs_diff(geometry.column(other))
        };
        for (number, line) in (1..=u8::MAX).zip(self.0.lines.iter_mut().filter(|line| line.depth == 0)) {
            let links = line.scene.drawing.0.iter_mut().filter_map(|shape| match shape {
                Shape::Link(link) => Some(link),
                _ => None,
            });
            // There is most room on the longest.
            if let Some(link) = links.max_by_key(|link| apart(link.from[0].cell, link.to[0].cell)) {
                link.number = number;
            }
        }
    }

    pub(in crate::engine::logic) fn into_step(mut self, finding: &Finding, say: Words) -> Step {
        let Finding { technique, rating, premises, place, eliminate, .. } = finding.clone();
        let text = match place.first() {
            _ if !self.0.conclusion.is_empty() => self.0.conclusion.clone(),
            Some(&placed) => say.placement(placed, technique.tier()),
            None if self.0.tells_what_is_left => say.what_is_left(),
            None => say.what_goes(),
        };
        let mut outlook = Scene::default();
        let drawing = say.staging(|| {
            if self.0.numbers_links {
                self.number_links(say);
            }
            outlook = say.opening(finding);
            let concluded = match self.0.tells_what_is_left {
                true => say.drawn_left(),
                false => draw().marking(Role::Eliminated, &eliminate),
            };
            let concluded = concluded.marking(Role::Placed, &place);
            if let Some(last) = self.0.lines.iter_mut().rfind(|line| line.depth == 0) {
                last.scene.drawing.0.extend(concluded.0);
            }
            self.drawn_whole().under(&outlook.drawing)
        });
        let Parts { look, pattern, lines, .. } = *self.0;
        let (proof, outlook) = (Scene { text, drawing }, outlook.text);
        Step { technique, rating, premises, place, eliminate, look, pattern, proof, lines, outlook }
    }
}
