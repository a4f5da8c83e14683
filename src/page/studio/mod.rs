//! The screens that most visits never open, in plain Rust: the home screen, lessons, the editor, the solver view and printing.

pub mod appraisal;
pub mod assessment;
pub mod brush;
pub mod course;
pub mod draft;
pub mod drafts;
pub mod introduction;
pub mod lesson;
pub mod library;
pub mod print_sheet;
pub mod printout;
pub mod proofreading;
pub mod replay;
pub mod review;
pub mod route;
pub mod search;
