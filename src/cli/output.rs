//! Answers on standard output; messages and progress on standard error; the exit status.

use std::fmt::{Display, Write as _};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::engine::format::{Binding, Loss};
use crate::model::exchange::Format;
use crate::model::message::{Message, msg};

/// A run shows its progress once it has lasted this long, and then this often.
const PROGRESS_DELAY: Duration = Duration::from_millis(800);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Answered,
    Conflict,
    Failed,
}

/// What a batch of puzzles prints.
#[derive(Default)]
pub struct Answers {
    pub text: String,
    messages: String,
    /// What the output format has dropped, with the first line that had it.
    losses: Vec<(Loss, usize)>,
    status: ExitStatus,
    count: u64,
    line: usize,
    progress: u64,
}

impl Answers {
    /// Starts on the puzzle at this line of the input.
    pub fn begin(&mut self, line: usize, progress: u64) {
        (self.count, self.line, self.progress) = (self.count + 1, line, progress);
    }

    pub fn say(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{line}");
    }

    /// Ends an answer of several lines, and leaves a blank one after it.
    pub fn conclude(&mut self, conclusion: Message) {
        self.say(conclusion);
        self.text.push('\n');
    }

    pub fn raise(&mut self, status: ExitStatus) {
        self.status = self.status.max(status);
    }

    pub fn warn(&mut self, warning: Message) {
        self.messages += &report(msg::command_warning(self.line, warning));
    }

    /// A warning about no line of the input.
    pub fn remark(&mut self, remark: Message) {
        self.messages += &report(remark);
    }

    pub fn note_loss(&mut self, loss: Loss) {
        if self.losses.iter().all(|&(known, _)| known != loss) {
            self.losses.push((loss, self.line));
        }
    }

    pub fn fail(&mut self, cause: Message) {
        self.say("error");
        self.messages += &report(msg::command_failure(self.line, cause));
        self.raise(ExitStatus::Failed);
    }
}

pub struct Output {
    status: ExitStatus,
    count: u64,
    /// What `progress` comes to at the end, if that is known.
    goal: Option<u64>,
    /// When to show progress next, if standard error is a terminal that nobody is typing at.
    progress_due: Option<Instant>,
    shows_progress: bool,
    binding: Binding,
    /// Each is named once, since a long file would repeat it for every puzzle.
    losses_named: Vec<Loss>,
}

impl Output {
    pub fn new() -> Self {
        let (status, binding) = (ExitStatus::Answered, Binding::default());
        Self {
            status,
            count: 0,
            goal: None,
            progress_due: None,
            shows_progress: false,
            binding,
            losses_named: Vec::new(),
        }
    }

    /// Puts what the format needs before and after its puzzles.
    pub fn gather_as(&mut self, format: Format) {
        self.binding = Binding::of(format);
    }

    pub fn expect(&mut self, goal: Option<u64>) {
        let is_watched = io::stderr().is_terminal() && (goal.is_some() || !io::stdin().is_terminal());
        (self.goal, self.progress_due) = (goal, is_watched.then(|| Instant::now() + PROGRESS_DELAY));
    }

    pub fn write(&mut self, mut answers: Answers) -> io::Result<()> {
        if answers.count == 0 {
            return Ok(());
        }
        for (loss, line) in std::mem::take(&mut answers.losses) {
            if !self.losses_named.contains(&loss) {
                self.losses_named.push(loss);
                answers.line = line;
                answers.warn(msg::command_loss(loss.message()));
            }
        }
        if self.shows_progress && (!answers.messages.is_empty() || io::stdout().is_terminal()) {
            self.clear_progress();
        }
        self.status = self.status.max(answers.status);
        tell(&answers.messages);
        let mut stdout = io::stdout().lock();
        if self.count == 0 {
            stdout.write_all(self.binding.opening.as_bytes())?;
        }
        self.count += answers.count;
        if self.binding.holds_one && self.count > 1 {
            return Err(io::Error::other(msg::command_holds_one()));
        }
        stdout.write_all(answers.text.as_bytes())?;
        stdout.flush()?;
        self.show_progress(answers.progress);
        Ok(())
    }

    fn show_progress(&mut self, progress: u64) {
        if self.progress_due.is_some_and(|due| due <= Instant::now()) {
            let done = match self.goal {
                Some(goal) => {
                    msg::command_progress_share(self.count as usize, (100 * progress / goal.max(1)).min(100) as u8)
                }
                None => msg::command_progress(self.count as usize),
            };
            tell(&format!("\r{done}\x1B[K"));
            (self.progress_due, self.shows_progress) = (Some(Instant::now() + PROGRESS_INTERVAL), true);
        }
    }

    fn clear_progress(&mut self) {
        if std::mem::take(&mut self.shows_progress) {
            tell("\r\x1B[K");
        }
    }

    /// A reader that has gone away is no failure.
    pub fn close(mut self, outcome: io::Result<()>) -> ExitStatus {
        self.clear_progress();
        let closing = if self.count > 0 { self.binding.closing } else { "" };
        match outcome.and_then(|()| io::stdout().write_all(closing.as_bytes())) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                tell(&report(error));
                ExitStatus::Failed
            }
            _ => self.status,
        }
    }
}

fn report(what: impl Display) -> String {
    format!("ninefold: {what}\n")
}

/// If standard error is closed, there is nowhere to say so.
fn tell(message: &str) {
    let _ = io::stderr().write_all(message.as_bytes());
}
