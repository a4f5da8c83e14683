//! The play screen with listed rules, the drawing tool and importing, which `app` leaves to it.

fn main() {
    ninefold::ui::play();
}
