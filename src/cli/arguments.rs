//! The commands and their flags, and so the help.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use crate::engine::format::parse_symbols;
use crate::model::exchange::Format;
use crate::model::grid::{MAX_SIZE, MIN_SIZE};
use crate::model::message::language::{self, LANGUAGES};
use crate::model::message::{Message, msg};
use crate::model::recipe::Variant;
use crate::model::step::{Family, Grade, Technique, TechniqueSet, Tier};

const EXAMPLES: &str = "\
Examples:
  ninefold generate --grade hard | ninefold explain
  ninefold solve puzzles.txt
  ninefold convert --to svg puzzle.sdk > puzzle.svg

Input is a file, or standard input: puzzle lines, grids, CSV, JSON, source code, saved games or links.
Each puzzle gets one answer, in order. One that cannot be read gets `error`, and the cause on standard error.

Exit status: 0 answered, 1 `check` found a conflict, 2 something could not be read or done.";

const RATE_FIELDS: &str = "\
GRADE      beginner, easy, medium, hard, expert, master or extreme
RATING     the hardest step, on Sudoku Explainer's scale
EFFORT     higher for a puzzle that takes people longer
TECHNIQUE  the hardest one that it needs";

const SCAN_FIELDS: &str = "\
CLUES   the printed clues, as a puzzle line
DIGITS  every digit that was read, the player's too

Example:
  ninefold scan photo.jpg | cut -d' ' -f1 | ninefold explain";

const GENERATE_EXAMPLES: &str = "\
Examples:
  ninefold generate --grade expert --count 10 --seed 1
  ninefold generate --size 6 --variant killer,diagonal
  ninefold generate --technique x-wing
  ninefold generate --known subsets,xy-wing";

/// Solves, explains, rates, makes and converts Sudoku, from 4×4 to 25×25.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print `solved`, `incomplete`, or `conflict` and the houses, cages and cells that break a rule
    Check(Source),
    /// Print `unique SOLUTION`, `multiple SOLUTION`, `none`, or `unknown` if the search gave up
    Solve(Source),
    /// Print the steps to the solution, simplest first at each point, each with its proof
    Explain {
        #[command(flatten)]
        options: Explanation,
        /// Head for each next digit by the lightest argument, as hints do
        #[arg(long)]
        short: bool,
    },
    /// Print every step that is open at the position, but for forcing chains and nets
    Steps(Explanation),
    /// Print `GRADE RATING EFFORT TECHNIQUE`, or the verdict if there is not exactly one solution
    #[command(after_help = RATE_FIELDS)]
    Rate(Source),
    /// Make puzzles with one solution
    #[command(after_help = GENERATE_EXAMPLES)]
    Generate(Generation),
    /// Write each puzzle in another format
    Convert {
        #[command(flatten)]
        source: Source,
        /// The format to write
        #[arg(long, value_name = "FORMAT", value_parser = one_of(&Format::ALL, Format::id, Format::name))]
        to: Format,
    },
    /// Read photos and screenshots, and print `CLUES DIGITS` and the doubtful cells of each
    #[command(after_help = SCAN_FIELDS)]
    Scan {
        /// JPEG, PNG, WebP, BMP or GIF
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(ninefold completions bash)")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Source {
    /// The file to read; without one, or with `-`, standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// The puzzle's own symbols, in order, such as WORDPLAYS
    #[arg(long, value_parser = |text: &str| parse_symbols(text).map(Box::<[char]>::from))]
    pub symbols: Option<Box<[char]>>,
}

#[derive(Args)]
pub struct Explanation {
    #[command(flatten)]
    pub source: Source,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,
    /// The language of the steps, such as de or pt-BR [default: en]
    #[arg(long, value_name = "TAG", value_parser = language_named)]
    pub lang: Option<&'static str>,
    /// Leave out the techniques that assume there is one solution
    #[arg(long)]
    pub no_uniqueness: bool,
}

#[derive(Args)]
pub struct Generation {
    /// How hard. Where the size and variants have no such grade, the nearest is made, with a warning
    #[arg(long, value_parser = one_of(&Grade::OFFERED, Grade::id, |_| Message::EMPTY))]
    pub grade: Option<Grade>,
    /// The number of rows, from 4 to 25
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(MIN_SIZE as i64..=MAX_SIZE as i64))]
    pub size: u8,
    /// Further rules; repeat it, or use commas, to combine them
    #[arg(long, value_delimiter = ',')]
    pub variant: Vec<Variant>,
    /// A technique that the puzzle must need, such as x-wing
    #[arg(long, hide_possible_values = true, value_parser = one_of(Technique::TAUGHT, Technique::id, Technique::name))]
    pub technique: Option<Technique>,
    /// Need nothing beyond singles and these techniques, families or levels (subsets, patterns, chains)
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = techniques_named)]
    pub known: Vec<TechniqueSet>,
    /// Need no technique that assumes there is one solution
    #[arg(long)]
    pub no_uniqueness: bool,
    /// Let the givens fall anywhere, rather than look the same after a half turn
    #[arg(long)]
    pub asymmetric: bool,
    /// How many to make, all different
    #[arg(long, default_value_t = 1)]
    pub count: u64,
    /// The same seed and flags make the same puzzles [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
}

impl ValueEnum for Variant {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.id()))
    }
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
    help: fn(T) -> Message,
) -> impl TypedValueParser<Value = T> {
    let described = |&value: &T| match help(value) {
        help if help.is_empty() => PossibleValue::new(id(value)),
        help => PossibleValue::new(id(value)).help(help.text()),
    };
    PossibleValuesParser::new(all.iter().map(described))
        .try_map(move |given| all.iter().copied().find(|&value| id(value) == given).ok_or(msg::command_not_listed()))
}

/// Its compiled words.
fn language_named(tag: &str) -> Result<&'static str, Message> {
    let tags = LANGUAGES.iter().map(|language| language.0);
    language::compiled(tag).ok_or_else(|| msg::command_no_such_language(Message::joined(tags, msg::list_comma())))
}

fn techniques_named(name: &str) -> Result<TechniqueSet, Message> {
    let technique = Technique::from_id(name).map(|technique| TechniqueSet::NONE.with(technique));
    let family = Family::from_id(name).map(|family| TechniqueSet::ALL.keeping(|it| it.family() == family));
    technique.or(Tier::from_id(name).map(TechniqueSet::up_to)).or(family).ok_or_else(|| {
        let ids = Technique::TAUGHT.iter().map(|technique| technique.id());
        msg::command_no_such_technique(Message::joined(ids, msg::list_comma()))
    })
}

/// The techniques that are left after `--no-uniqueness`.
pub fn allowed(techniques: TechniqueSet, no_uniqueness: bool) -> TechniqueSet {
    if no_uniqueness { techniques.without_family(Family::Uniqueness) } else { techniques }
}
