//! Lessons, the editor, the solver view and printing.

fn main() {
    ninefold::ui::studio();
}
