//! How many waves of singles each supposition survives. A whole batch is followed at once.

use super::Needs;
use crate::engine::logic::candidates::batch::{Batch, Tally};

/// Shows `fails` each candidate that singles alone refute, with the number of waves that it takes. Sums and rules play no part.
/// A batch is left after the wave in which `fails` says that it has seen enough.
pub fn failing_depths(needs: &Needs, fails: &mut dyn FnMut(usize, usize) -> bool) {
    let plain = || needs.options.iter().zip(&needs.all).filter(|(_, need)| need.takes_one()).map(|it| it.0);
    for supposed in &needs.numbering.batches {
        let mut off = needs.numbering.excluded_by(supposed);
        let (mut on, mut passed) = (vec![Batch::NONE; off.len()], vec![Batch::NONE; off.len()]);
        let mut standing = supposed.cases();
        for depth in 1.. {
            let before = standing;
            for options in plain() {
                let live = Tally::of(options.iter().map(|&option| standing - off[option as usize]));
                standing &= live.once;
                for &it in options {
                    on[it as usize] |= live.once - live.twice - off[it as usize];
                }
            }
            if (before - standing)
                .iter()
                .fold(false, |enough, case| enough | fails(supposed.numbers.start + case, depth))
            {
                break;
            }
            let mut is_settled = true;
            for ((&on, passed), rivals) in on.iter().zip(&mut passed).zip(needs.rivals.iter()) {
                if !((on - *passed) & standing).is_empty() {
                    (*passed, is_settled) = (on, false);
                    for &rival in rivals {
                        off[rival as usize] |= on;
                    }
                }
            }
            if is_settled {
                break;
            }
        }
    }
}
