//! The listed rules of a new puzzle. As a setter does, it draws a symmetric design first and fills the grid after.

use crate::model::grid::{Cell, CellSet, Grid};
use crate::model::random::Random;
use crate::model::recipe::{Recipe, Variant};
use crate::model::rule::{Rule, RuleKind};

/// Clockwise from up, in rows down and columns across.
const WAYS: [Place; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const TRIES: usize = 200;

type Place = (isize, isize);

/// How much of a variant a 9×9 has.
struct Design {
    variant: Variant,
    /// Cells in one shape.
    lengths: std::ops::RangeInclusive<usize>,
    /// Cells in all of them.
    cells: usize,
}

const DESIGNS: [Design; 6] = [
    Design { variant: Variant::Thermo, lengths: 3..=5, cells: 32 },
    Design { variant: Variant::Arrow, lengths: 3..=4, cells: 30 },
    Design { variant: Variant::Whisper, lengths: 3..=6, cells: 32 },
    Design { variant: Variant::Renban, lengths: 3..=5, cells: 34 },
    Design { variant: Variant::Kropki, lengths: 2..=2, cells: 44 },
    Design { variant: Variant::Xv, lengths: 2..=2, cells: 36 },
];

fn rule(kind: &str, cells: Vec<Cell>, values: &[u16]) -> Option<Rule> {
    Some(Rule { kind: RuleKind::from_id(kind)?, cells, values: values.into() })
}

/// The rules that a full grid must be made to keep.
pub fn before_filling(recipe: &Recipe, random: &mut Random) -> Vec<Rule> {
    let (size, mut rules) = (recipe.size, Vec::new());
    rules.extend(recipe.variants.has(Variant::AntiKnight).then(|| rule("anti-knight", Vec::new(), &[])).flatten());
    if recipe.variants.has(Variant::Windoku) {
        rules.extend(Variant::windows(size).into_iter().filter_map(|window| rule("region", window, &[])));
    }
    let designs: Vec<&Design> = DESIGNS.iter().filter(|design| recipe.variants.has(design.variant)).collect();
    let mut canvas = Canvas {
        size,
        symmetry: if designs.is_empty() { 0 } else { random.below(3) },
        used: CellSet::EMPTY,
        crossings: Vec::new(),
    };
    for design in &designs {
        let goal = canvas.used.len() + design.cells * size * size / 81 / designs.len();
        for _ in 0..TRIES {
            if canvas.used.len() >= goal {
                break;
            }
            let length = design.lengths.start() + random.below(design.lengths.clone().count());
            let shape = walk(length.min(size * 2 / 3).max(2), size, length == 2, random);
            for cells in canvas.place(&shape) {
                rules.extend(clue(design.variant, cells, size, random));
            }
        }
    }
    rules
}

/// The clues that are read off a full grid.
pub fn after_filling(recipe: &Recipe, values: &Grid) -> Vec<Rule> {
    let size = recipe.size;
    let sandwich = |cells: Vec<Cell>| {
        let digits: Vec<usize> = cells.iter().filter_map(|&cell| Some(values[cell]?.value())).collect();
        let filling = digits.split(|digit| [1, size].contains(digit)).nth(1)?;
        rule("sandwich", cells, &[filling.iter().sum::<usize>() as u16])
    };
    let lines =
        (0..size).flat_map(|at| [(at * size, 1), (at, size)]).filter(|_| recipe.variants.has(Variant::Sandwich));
    lines.filter_map(|(first, stride)| sandwich((0..size).map(|at| Cell::new(first + at * stride)).collect())).collect()
}

fn clue(variant: Variant, cells: Vec<Cell>, size: usize, random: &mut Random) -> Option<Rule> {
    match variant {
        Variant::Thermo => rule("thermo", cells, &[0]),
        Variant::Arrow => rule("arrow", cells, &[1]),
        Variant::Whisper => rule("whisper", cells, &[size.div_ceil(2) as u16]),
        Variant::Renban => rule("renban", cells, &[]),
        Variant::Kropki if random.below(5) < 2 => rule("ratio", cells, &[2]),
        Variant::Kropki => rule("difference", cells, &[1]),
        _ => rule("sum", cells, &[if size < 6 || random.below(3) == 0 { 5 } else { 10 }]),
    }
}

/// A line that runs straight or turns one way, as drawn lines do. It may leave the grid.
fn walk(length: usize, size: usize, is_square: bool, random: &mut Random) -> Vec<Place> {
    let mut places = vec![(random.below(size) as isize, random.below(size) as isize)];
    let mut way = 2 * random.below(4) + usize::from(!is_square && random.below(3) == 0);
    let turn = [1, 2, 2, 6, 6, 7][random.below(6)];
    while let Some(&(row, column)) = places.last().filter(|_| places.len() < length) {
        places.push((row + WAYS[way].0, column + WAYS[way].1));
        way = (way + if random.below(5) < 2 { turn } else { 0 }) % WAYS.len();
    }
    places
}

struct Canvas {
    size: usize,
    /// Quarter turns, two mirrors, or a half turn.
    symmetry: usize,
    used: CellSet,
    /// Twice the middle of each step that is drawn, where no other may cross.
    crossings: Vec<Place>,
}

impl Canvas {
    /// The shape and its images, if there is room for them all.
    fn place(&mut self, shape: &[Place]) -> Vec<Vec<Cell>> {
        let (last, mut used, mut crossings) = (self.size as isize - 1, self.used, self.crossings.clone());
        let images = |(row, column): Place| match self.symmetry {
            0 => vec![(row, column), (column, last - row), (last - row, last - column), (last - column, row)],
            1 => vec![(row, column), (row, last - column), (last - row, last - column), (last - row, column)],
            _ => vec![(row, column), (last - row, last - column)],
        };
        let mut lines: Vec<Vec<Cell>> = Vec::new();
        for image in 0..images((0, 0)).len() {
            let places: Vec<Place> = shape.iter().map(|&place| images(place)[image]).collect();
            if places.iter().any(|&(row, column)| row.min(column) < 0 || row.max(column) > last) {
                return Vec::new();
            }
            let cells: Vec<Cell> =
                places.iter().map(|&(row, column)| Cell::new(row as usize * self.size + column as usize)).collect();
            // A shape that lies along a mirror is its own image.
            if lines.contains(&cells) {
                continue;
            }
            let (before, middles) = (used.len(), places.windows(2).map(|it| (it[0].0 + it[1].0, it[0].1 + it[1].1)));
            used |= cells.iter().copied().collect();
            if used.len() < before + cells.len() || middles.clone().any(|middle| crossings.contains(&middle)) {
                return Vec::new();
            }
            crossings.extend(middles);
            lines.push(cells);
        }
        (self.used, self.crossings) = (used, crossings);
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::make;
    use crate::engine::solve::{Verdict, solve};
    use crate::model::grid::{Geometry, Layout, Puzzle};
    use crate::model::recipe::Variants;
    use crate::model::step::Grade;

    #[test]
    fn each_variant_comes_at_each_level_and_needs_its_rule() {
        for (seed, &variant) in (0..).zip(Variant::LISTED) {
            for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
                let variants = Variants::NONE.with(variant, true);
                let made = make(&Recipe { variants, grade: Some(grade), ..Recipe::new(seed) }).unwrap();
                let puzzle = made.position.puzzle;
                let bare = Puzzle::new(Geometry::new(Layout::classic(9)).unwrap(), puzzle.givens().clone());
                assert_eq!(made.difficulty.grade, grade, "{variant:?}");
                assert!(
                    matches!((solve(&puzzle), solve(&bare)), (Verdict::Unique(_), Verdict::Multiple(..))),
                    "{variant:?}"
                );
                assert_eq!(Variants::NONE.with_rules_in(&crate::model::link::write(&puzzle)), variants);
            }
        }
    }

    #[test]
    fn a_design_looks_the_same_after_a_half_turn_and_no_two_shapes_share_a_cell() {
        for seed in 0..20 {
            let variants = Variants::NONE.with(Variant::Thermo, true).with(Variant::Kropki, true);
            let rules = before_filling(&Recipe { variants, ..Recipe::new(0) }, &mut Random::new(seed));
            let cells: Vec<usize> = rules.iter().flat_map(|rule| &rule.cells).map(|cell| cell.index()).collect();
            assert!(
                cells.len() > 20 && cells.iter().all(|cell| cells.iter().filter(|&&it| it == 80 - cell).count() == 1)
            );
        }
    }
}
