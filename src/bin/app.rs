//! The play screen.

fn main() {
    ninefold::ui::play();
}
