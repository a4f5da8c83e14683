//! `ninefold scan`.

use std::io;
use std::path::{Path, PathBuf};

use super::output::{Answers, ExitStatus, Output};
use super::pipeline;
use crate::model::grid::Symbols;
use crate::model::message::{Message, msg};
use crate::model::scanning::Scanned;
use crate::scan::{file, scan};

pub fn run(files: &[PathBuf], output: &mut Output) -> io::Result<()> {
    output.expect(Some(files.len() as u64));
    let mut files = (1..).zip(files);
    let read_batch = |batch: Vec<(u64, &PathBuf)>| {
        let mut answers = Answers::default();
        for (number, path) in batch {
            answers.begin(0, number);
            answer(path, &mut answers);
        }
        answers
    };
    pipeline::run(|most| Ok(files.by_ref().take(most).collect()), read_batch, |answers| output.write(answers))
}

fn answer(path: &Path, answers: &mut Answers) {
    let about = |remark: Message| msg::command_about_file(path.display().to_string(), remark);
    match file::open(path).and_then(|photo| scan(&photo, None).ok_or_else(msg::command_no_grid)) {
        Ok(Scanned { position, doubtful, has_marks, .. }) => {
            let mut fields =
                [position.puzzle.givens(), &position.values].map(|grid| grid.line(&Symbols::Standard)).to_vec();
            fields.extend(doubtful.iter().map(|&cell| position.puzzle.geometry().cell_name(cell)));
            answers.say(fields.join(" "));
            if has_marks {
                answers.remark(about(msg::command_only_digits()));
            }
        }
        Err(cause) => {
            answers.say("error");
            answers.remark(about(cause));
            answers.raise(ExitStatus::Failed);
        }
    }
}
