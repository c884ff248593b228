//! Choosing which places are blank.

use super::{Dice, nothing_to_ask};
use crate::sorting::Order;
use crate::text::Problem;

/// Which of the places that could be blank are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hide {
    /// The last so many: a worked example with its end faded.
    Last(usize),
    Any(usize),
    All,
}

/// What is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    /// Any step of a trace, or the variables in a stack table.
    Steps,
    Calls,
    Moves,
    Results,
    Prints,
    Repeats,
    Arrays,
}

impl Hide {
    pub(super) fn pick(
        self,
        mut places: Vec<usize>,
        dice: &mut Dice,
    ) -> Result<Vec<usize>, Problem> {
        match self {
            _ if places.is_empty() => return Err(nothing_to_ask()),
            Self::Last(count) => places = places.split_off(places.len().saturating_sub(count)),
            Self::Any(count) => {
                dice.shuffle(&mut places);
                places.truncate(count);
                places.order_by(Ord::cmp);
            }
            Self::All => {}
        }
        Ok(places)
    }

    /// Each place comes with whether a worked example shows it, and such places are avoided. Also
    /// says whether it had to take them.
    pub(super) fn pick_unseen(
        self,
        places: Vec<(usize, bool)>,
        dice: &mut Dice,
    ) -> Result<(Vec<usize>, bool), Problem> {
        let is_given_away = places.iter().all(|&(_, is_shown)| is_shown);
        let open = places.into_iter().filter(|&(_, is_shown)| is_given_away || !is_shown);
        Ok((self.pick(open.map(|(place, _)| place).collect(), dice)?, is_given_away))
    }
}
