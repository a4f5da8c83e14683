//! The page on which a picture's reading is checked.

fn main() {
    ninefold::ui::scanner();
}
