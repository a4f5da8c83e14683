//! Pictures of puzzles that are drawn here, for the tests and the benchmark. The model has never seen these numerals.

use super::photo::{Colour, Photo};
use super::point::{Perspective, Point, point};
use crate::model::grid::box_shape;
use crate::model::random::Random;

/// The strokes of 1 to 9. Each point is two figures: across from 0 to 6, and down from 0 to 9.
const NUMERALS: [&str; 9] = [
    "12 40 49",
    "02 11 20 40 51 62 63 55 18 09 69",
    "01 20 40 51 62 53 44 24 44 55 66 67 58 49 29 08",
    "49 40 06 66",
    "60 10 04 34 44 55 66 67 58 49 29 08",
    "51 40 30 11 03 07 18 29 49 58 67 66 55 44 24 06",
    "00 60 44 36 29",
    "24 13 02 11 20 40 51 62 53 44 24 15 06 07 18 29 49 58 67 66 55 44",
    "18 29 39 58 66 62 51 40 20 11 02 03 14 25 45 63",
];

#[derive(Clone)]
pub struct Sample {
    pub clues: String,
    /// The player's digits, as a line, and their ink.
    pub entries: (String, Colour),
    /// Each empty cell has a few.
    pub has_notes: bool,
    /// Each cell is in a dashed cage with the one beside it.
    pub has_cages: bool,
    pub paper: Colour,
    pub ink: Colour,
    /// Where the grid's top left, top right, bottom right and bottom left are, as shares of the picture's side.
    pub corners: [[f32; 2]; 4],
    /// How far its middle sags, in cells.
    pub curl: f32,
    /// A shadow and noise, as in a photo.
    pub is_photo: bool,
}

fn distance_to_stroke(place: Point, from: Point, to: Point) -> f32 {
    let share = ((place - from).dot(to - from) / (to - from).dot(to - from)).clamp(0.0, 1.0);
    (place - from.towards(to, share)).length()
}

/// From a place in a cell to a numeral of this height in the middle of it.
fn distance_to_numeral(place: Point, symbol: u8, height: f32) -> f32 {
    let Some(strokes) = NUMERALS.get(usize::from(symbol.wrapping_sub(b'1'))) else { return 1.0 };
    let at =
        |pair: &[u8]| point((f32::from(pair[0] - b'0') - 3.0) * 0.9, f32::from(pair[1] - b'0') - 4.5) * (height / 9.0);
    let points = strokes.as_bytes().chunks(3).map(at);
    points.clone().zip(points.skip(1)).map(|(from, to)| distance_to_stroke(place, from, to)).fold(1.0, f32::min)
}

impl Sample {
    pub fn of(clues: &str) -> Self {
        Self {
            clues: clues.into(),
            entries: (".".repeat(clues.len()), [30.0, 80.0, 220.0]),
            has_notes: false,
            has_cages: false,
            paper: [250.0; 3],
            ink: [20.0; 3],
            corners: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]],
            curl: 0.0,
            is_photo: false,
        }
    }

    /// Tilted, curled and shadowed.
    pub fn photographed(self) -> Self {
        let corners = [[0.24, 0.12], [0.85, 0.2], [0.88, 0.91], [0.09, 0.8]];
        Self { corners, curl: 0.25, is_photo: true, paper: [215.0, 205.0, 180.0], ..self }
    }

    /// Each ink at a place on the flat page, with how far outside its stroke that is, in cells.
    fn inks(&self, flat: Point) -> [(Colour, f32); 2] {
        let size = self.clues.len().isqrt();
        let (side, (box_height, box_width)) = (size as f32, box_shape(size).unwrap_or((1, 1)));
        let line = |at: f32, every: usize| {
            (at - at.round()).abs() - if (at.round() as usize).is_multiple_of(every) { 0.04 } else { 0.012 }
        };
        let outside = (-flat.x).max(-flat.y).max(flat.x - side).max(flat.y - side);
        let mut printed = line(flat.x, box_width).min(line(flat.y, box_height)).max(outside - 0.04);
        if outside >= 0.0 {
            return [(self.ink, printed); 2];
        }
        let (at, place) = (flat.y as usize * size + flat.x as usize, point(flat.x.fract() - 0.5, flat.y.fract() - 0.5));
        let (clue, entry) = (self.clues.as_bytes()[at], self.entries.0.as_bytes()[at]);
        printed = printed.min(distance_to_numeral(place, clue, 0.52) - 0.035);
        if self.has_notes && (clue, entry) == (b'.', b'.') {
            for note in [at % 9, (at + 4) % 9] {
                let slot = point((note % 3) as f32 - 1.0, (note / 3) as f32 - 1.0) * 0.3;
                printed = printed.min(distance_to_numeral(place - slot, b'1' + note as u8, 0.18) - 0.012);
            }
        }
        if self.has_cages && ((flat.x + flat.y) * 7.0).fract() < 0.55 {
            let inwards = if (flat.x as usize).is_multiple_of(2) { -place.x } else { place.x };
            printed = printed.min((place.y.abs().max(inwards) - 0.4).abs() - 0.012);
        }
        [(self.ink, printed), (self.entries.1, distance_to_numeral(place, entry, 0.52) - 0.035)]
    }

    /// As red, green, blue and opacity.
    pub fn pixels(&self, side: usize) -> Vec<u8> {
        let (size, mut random, mut pixels) = (self.clues.len().isqrt() as f32, Random::new(1), Vec::new());
        let flat = [point(0.0, 0.0), point(size, 0.0), point(size, size), point(0.0, size)];
        let to_page = Perspective::fitted(self.corners.map(|[x, y]| point(x, y)).into_iter().zip(flat), 0.0);
        let softness = size / side as f32 * if self.is_photo { 3.0 } else { 1.5 };
        for seen in (0..side * side).map(|at| point((at % side) as f32, (at / side) as f32) * (1.0 / side as f32)) {
            let (flat, mut colour) = (to_page.apply(seen), self.paper);
            for (ink, distance) in
                self.inks(flat - point(0.0, self.curl * (flat.x / size * std::f32::consts::PI).sin()))
            {
                let cover = (0.5 - distance / softness).clamp(0.0, 1.0);
                colour = std::array::from_fn(|at| colour[at] + (ink[at] - colour[at]) * cover);
            }
            if self.is_photo {
                let (light, noise) =
                    (((seen.x + 0.4 * seen.y - 0.5) * 6.0).clamp(0.5, 1.0), random.below(9) as f32 - 4.0);
                colour = colour.map(|level| level * light + noise);
            }
            pixels.extend(colour.map(|level| level as u8).into_iter().chain([u8::MAX]));
        }
        pixels
    }

    pub fn photo(&self, side: usize) -> Option<Photo> {
        Photo::from_rgba(side, &self.pixels(side))
    }
}
