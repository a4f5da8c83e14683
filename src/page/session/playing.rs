//! The game in play: its clock, what is known of its puzzle, and keeping it in step with the store.

use crate::model::advice::Difficulty;
use crate::model::grid::Grid;
use crate::model::validator::Status;
use crate::page::game::calendar::Now;
use crate::page::game::flourish::Flourish;
use crate::page::game::{Finish, Game};
use crate::page::store::Store;

/// What a first visit opens on, before the engine has loaded. It came from `ninefold generate --grade easy`.
const STARTER: &str = ".....2.3779..38..5......6.8.64.27...............35.46.4.5......9..54..1267.9.....";
/// A longer gap between two ticks means that the device slept.
const LONGEST_TICK_MS: u64 = 5000;

pub struct Playing {
    game: Game,
    status: Status,
    solution: Option<Grid>,
    difficulty: Option<Difficulty>,
    flourish: Option<Flourish>,
    is_paused: bool,
    is_visible: bool,
    is_first_visit: bool,
    has_moved: bool,
    games_opened: usize,
}

impl Playing {
    /// The game that was open last, or else the starter.
    pub(super) fn resume(store: &mut Store) -> Self {
        let last = store.resume();
        let is_first_visit = last.is_none();
        let game = last.unwrap_or_else(|| {
            // `expect` would add the code that prints the error to the download.
            let Ok(puzzle) = STARTER.parse() else { unreachable!("the starter is a puzzle line") };
            let starter = Game::new(puzzle);
            store.open_unsaved(&starter);
            starter
        });
        Self {
            status: game.status(),
            game,
            solution: None,
            difficulty: None,
            flourish: None,
            is_paused: false,
            is_visible: true,
            is_first_visit,
            has_moved: false,
            games_opened: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn is_solved(&self) -> bool {
        self.status == Status::Solved
    }

    /// Known only once it has been sent for, and only if there is just one.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    /// That of the last move, until the player turns to another cell.
    pub fn flourish(&self) -> Option<&Flourish> {
        self.flourish.as_ref()
    }

    pub(super) fn end_flourish(&mut self) {
        self.flourish = None;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether this is the starter, and the player has yet to touch it.
    pub fn is_first_visit(&self) -> bool {
        self.is_first_visit
    }

    /// Whether a move has been made in this visit.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn games_opened(&self) -> usize {
        self.games_opened
    }

    pub fn is_clock_stopped(&self) -> bool {
        self.is_solved() || self.game.history.attempt.is_won
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.is_visible && !self.is_paused && !self.is_clock_stopped()
    }

    pub(super) fn add_time(&mut self, ms: u64) {
        self.game.history.attempt.elapsed_ms += ms.min(LONGEST_TICK_MS);
    }

    pub(super) fn toggle_pause(&mut self) {
        self.flourish = None;
        self.is_paused = !self.is_paused && !self.is_clock_stopped();
    }

    pub(super) fn unpause(&mut self) {
        self.is_paused = false;
    }

    pub(super) fn end_first_visit(&mut self, now: Now) {
        if std::mem::take(&mut self.is_first_visit) {
            self.game.summary.played = now.ms;
        }
    }

    /// A hidden tab may never come back, so its clock is saved.
    pub(super) fn set_visible(&mut self, is_visible: bool, store: &mut Store) {
        if self.is_visible && !is_visible {
            self.save(store);
        }
        self.is_visible = is_visible;
    }

    pub(super) fn set_solution(&mut self, solution: Grid) {
        self.solution = Some(solution);
    }

    /// For a puzzle that came with its grade, which is therefore saved already.
    pub(super) fn keep_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = Some(difficulty);
    }

    pub(super) fn set_difficulty(&mut self, difficulty: Option<Difficulty>, store: &mut Store) {
        if let Some(difficulty) = &difficulty {
            self.game.summary.grade = Some(difficulty.grade);
            self.save(store);
        }
        self.difficulty = difficulty;
    }

    /// Fills in a finished game that no longer has its moves.
    pub(super) fn recall(&mut self, solution: &Grid) {
        self.game.fill(solution);
        self.status = self.game.status();
    }

    /// Makes a move, and saves it. Tells whether the board changed.
    pub(super) fn play(&mut self, change: &mut dyn FnMut(&mut Game), now: Now, store: &mut Store) -> bool {
        let (before, values) = (self.game.squares().to_vec(), self.game.values());
        let earlier = self.game.history.attempt;
        change(&mut self.game);
        let (now_holds, history) = (self.game.values(), &mut self.game.history);
        if !(earlier.is_won && history.attempt.is_won) {
            history.journal.note_move(history.attempt.seconds(), &values, &now_holds);
        }
        if history.attempt.hints > earlier.hints && now_holds == values {
            history.journal.note_hint(history.attempt.seconds());
        }
        let has_changed = self.game.squares() != before;
        if has_changed {
            self.game.summary.played = now.ms;
            self.game.summary.percent_filled = self.game.percent_filled();
            self.status = self.game.status();
            self.is_first_visit = false;
            self.has_moved = true;
            self.flourish = Flourish::of(&self.game.puzzle, &values, &now_holds);
            self.record_finish(now);
        }
        self.save(store);
        has_changed
    }

    fn record_finish(&mut self, now: Now) {
        if self.is_solved() && !self.game.summary.assisted {
            let attempt = &mut self.game.history.attempt;
            attempt.is_won = true;
            if !attempt.has_head_start {
                let finish = Finish { day: now.day, seconds: attempt.seconds(), hints: attempt.hints };
                self.game.summary.finish.get_or_insert(finish);
            }
        }
    }

    /// The puzzle of a first visit is no game of the player's until they touch it.
    pub(super) fn save(&self, store: &mut Store) {
        if !self.is_first_visit {
            store.save(&self.game);
        }
    }

    /// Takes on what another tab or a backup has done to this game. Tells whether the board changed.
    pub(super) fn catch_up(&mut self, store: &mut Store) -> bool {
        let Some(newer) = store.newer(&self.game) else { return false };
        let older = std::mem::replace(&mut self.game, newer);
        self.is_first_visit = false;
        self.status = self.game.status();
        let has_changed = older.squares() != self.game.squares() || self.game.history.is_archived();
        if !has_changed && !self.is_clock_stopped() {
            let elapsed_ms = &mut self.game.history.attempt.elapsed_ms;
            *elapsed_ms = older.history.attempt.elapsed_ms.max(*elapsed_ms);
        }
        has_changed
    }

    /// Tells whether the game is of another puzzle.
    pub(super) fn switch_to(&mut self, game: Game) -> bool {
        let is_other_puzzle = !self.game.summary.is_same_puzzle(&game.summary);
        if is_other_puzzle {
            self.solution = None;
            self.difficulty = None;
        }
        self.status = game.status();
        self.game = game;
        self.flourish = None;
        self.is_paused = false;
        self.is_first_visit = false;
        self.games_opened += 1;
        is_other_puzzle
    }
}
