//! The `ninefold` command: a thin shell on the library.

mod answer;
mod arguments;
mod generate;
mod input;
mod logic;
mod output;
mod pipeline;
mod scan;
mod step_json;

use std::io::{self, Write};
use std::process::ExitCode;

use arguments::{Arguments, Command, Source};
use clap::{CommandFactory, Parser};
use output::{Answers, Output};

use crate::Position;
use crate::model::exchange::Reading;
use crate::model::message::{language, msg};

/// Runs the command that the process's arguments ask for.
pub fn main() -> ExitCode {
    let mut output = Output::new();
    let outcome = run(Arguments::parse().command, &mut output);
    ExitCode::from(output.close(outcome) as u8)
}

fn run(command: Command, output: &mut Output) -> io::Result<()> {
    if let Command::Explain { options, .. } | Command::Steps(options) = &command
        && let Some(words) = options.lang
    {
        language::choose(words);
    }
    match command {
        Command::Check(source) => answer_each(&source, output, &answer::check),
        Command::Solve(source) => answer_each(&source, output, &answer::solve),
        Command::Explain { options, short } => answer_each(&options.source, output, &|position, answers| {
            logic::explain(position, &options, short, answers)
        }),
        Command::Steps(options) => {
            answer_each(&options.source, output, &|position, answers| logic::steps(position, &options, answers))
        }
        Command::Rate(source) => answer_each(&source, output, &logic::rate),
        Command::Generate(options) => generate::run(&options, output),
        Command::Convert { source, to: format } => {
            output.gather_as(format);
            answer_each(&source, output, &|position, answers| answer::convert(position, format, answers))
        }
        Command::Scan { files } => scan::run(&files, output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ninefold", &mut script);
            io::stdout().write_all(&script)
        }
    }
}

/// Answers every puzzle of the input, in order.
fn answer_each(
    source: &Source,
    output: &mut Output,
    answer: &(dyn Fn(&Position, &mut Answers) + Sync),
) -> io::Result<()> {
    let mut input = input::Input::open(source)?;
    output.expect(input.length());
    let answer_batch = |batch: Vec<input::Item>| {
        let mut answers = Answers::default();
        for input::Item { found, progress } in batch {
            answers.begin(found.line, progress);
            match found.readings {
                Ok(readings) if readings.is_empty() => {}
                Ok(mut readings) => {
                    let taken = &readings[0].label;
                    match readings.get(1) {
                        Some(other) => answers.warn(msg::command_two_readings(taken, &other.label)),
                        None if !taken.is_empty() => answers.warn(taken.clone()),
                        None => {}
                    }
                    answer_one(readings.swap_remove(0), &mut answers, answer);
                }
                Err(cause) => answers.fail(cause),
            }
        }
        answers
    };
    pipeline::run(|most| input.take(most), answer_batch, |answers| output.write(answers))
}

/// A puzzle with a rule that Ninefold lacks is refused. One that only may have such a rule is answered with a warning.
fn answer_one(reading: Reading, answers: &mut Answers, answer: &dyn Fn(&Position, &mut Answers)) {
    if let Some(unknown) = &reading.document.partial {
        if reading.lacks_named_rule {
            return answers.fail(msg::command_unknown_rule(unknown));
        }
        answers.warn(msg::command_partial(unknown));
    }
    answer(&Position(reading.document), answers);
}
