//! How likely two columns of a table are to be a move's pegs, or its disc and its goal.

use itertools::Itertools;

use super::lexicon::{self, Role};
use super::rules::{self, Pair, share};
use super::table::{Table, is_mostly_three};

/// What speaks for two columns as the pegs.
struct Signs<'t> {
    moves: Vec<Pair<'t>>,
    /// How well they follow the puzzle's rules, from 0 to 1.
    quality: f64,
    roles: [Option<Role>; 2],
    has_arrow: bool,
    /// The words around them tell which way the disc goes.
    is_directed: bool,
    /// They hold names that pegs usually have.
    is_familiar: bool,
    /// Some name is in both.
    overlaps: bool,
}

impl<'t> Signs<'t> {
    fn has_both_roles(&self) -> bool {
        matches!(
            self.roles,
            [Some(Role::From), Some(Role::To)] | [Some(Role::To), Some(Role::From)]
        )
    }

    fn names(&self) -> impl Iterator<Item = &'t str> + Clone {
        self.moves.iter().flat_map(|&(from, to)| [from, to])
    }
}

impl<'t> Table<'_, 't> {
    pub(super) fn score_as_pegs(&self, first: usize, second: usize) -> Option<f64> {
        let signs =
            self.signs(first, second).filter(|signs| self.is_credible(signs, first, second))?;
        let (row, both) = (self.rows[0], [first, second]);
        let others = (0..row.len()).filter(|column| !both.contains(column));
        let explained =
            others.filter(|&column| self.is_step(column) || self.is_disc(column)).count();
        let varying = both.iter().filter(|&&column| !self.column(column).all_equal()).count();
        // 1, 2, 1, 3, 1, 2, 1 are the discs, if other numbers can be the pegs.
        let counts_like_discs = signs.moves.len() > 2
            && row.iter().filter(|token| token.is_number).count() > 2
            && self
                .ordinals(first)
                .is_some_and(|all| all.iter().all(|&(index, value)| value == rules::ruler(index)));
        let weighted: [(f64, f64); 12] = [
            // The words outweigh the rules, or a wrong list could be read into a right one.
            (4.0, (signs.has_both_roles() && !signs.has_arrow).into()),
            (-4.0, signs.roles.contains(&Some(Role::Via)).into()),
            (-3.0, counts_like_discs.into()),
            (-2.0, both.into_iter().any(|column| self.is_called_a_disc(column)).into()),
            // Then the rules, and whether the other columns make sense too.
            (3.0, signs.quality),
            (1.5, explained as f64),
            // The rest only breaks ties.
            (1.0, signs.is_familiar.into()),
            (0.7, signs.is_directed.into()),
            (0.5, signs.overlaps.into()),
            (0.3, varying as f64),
            (0.2, ["1", "0", "A", "a"].contains(&signs.moves[0].0).into()),
            (0.2, (!row[first].is_number).into()),
        ];
        Some(weighted.iter().map(|(weight, sign)| weight * sign).sum())
    }

    /// `None` if they cannot be the pegs at all.
    fn signs(&self, first: usize, second: usize) -> Option<Signs<'t>> {
        let (row, moves) =
            (self.rows[0], self.column(first).zip(self.column(second)).collect_vec());
        let names = || moves.iter().flat_map(|&(from, to)| [from, to]);
        let is_moving =
            share(moves.iter().filter(|(from, to)| from != to).count(), moves.len()) > 0.3;
        if row[first].is_number != row[second].is_number || !is_moving || !is_mostly_three(names())
        {
            return None;
        }
        let between = &self.text[row[first].end..row[second].start];
        let direction = lexicon::direction(self.before(first), between, self.after(second));
        Some(Signs {
            quality: rules::quality(&moves),
            roles: [first, second].map(|column| self.role(column)),
            has_arrow: second == first + 1 && lexicon::has_arrow(between),
            is_directed: direction.is_stated(),
            is_familiar: self.are_familiar(names()),
            overlaps: self.column(first).unique().any(|name| self.column(second).contains(&name)),
            moves,
        })
    }

    /// Any two words would pass for a move otherwise.
    fn is_credible(&self, signs: &Signs, first: usize, second: usize) -> bool {
        let (row, has_several) = (self.rows[0], signs.moves.len() > 2);
        let is_labelled = signs.has_arrow || signs.has_both_roles();
        if signs.moves.iter().all_equal() {
            let is_bare = (0..row.len()).all(|at| row[at].is_number || at == first || at == second);
            let are_names = signs.names().all(|name| !name.starts_with(char::is_lowercase));
            return signs.is_familiar && (signs.is_directed || is_bare || has_several)
                || is_labelled && (has_several || signs.has_arrow && is_bare || are_names);
        }
        let are_words = !row[first].is_number;
        let is_telling = signs.is_directed || signs.quality > 0.2 || are_words;
        let is_only_pegs = row.len() == 2 && signs.names().unique().count() <= 3 && are_words;
        signs.is_familiar
            || is_labelled
            || has_several && (signs.overlaps && is_telling || is_only_pegs)
    }

    /// `disc 1 goes to C`. Two bare numbers are never read so: that could make a wrong list right.
    pub(super) fn score_as_disc_and_goal(&self, disc: usize, to: usize) -> Option<f64> {
        let row = self.rows[0];
        let is_named = self.is_called_a_disc(disc);
        let is_disc =
            is_named || self.rows.len() > 2 && self.is_disc(disc) || self.has_disc_words(disc);
        let is_goal = lexicon::is_goal(&self.text[row[0].start..row[to].start], self.after(to));
        let names = self.column(to).unique().count();
        let is_credible = (is_named || !row[to].is_number)
            && (names > 2
                || (is_goal || names == 2 && self.rows.len() == 3)
                    && (names == 2 || self.are_familiar(self.column(to))));
        let has_start = || {
            (0..row.len()).any(|column| {
                column != to
                    && column != disc
                    && self.score_as_pegs(column.min(to), column.max(to)).is_some()
            })
        };
        let is_a_peg =
            !is_named && self.column(disc).unique().any(|label| self.column(to).contains(&label));
        (is_disc && !is_a_peg && is_credible && !has_start()).then_some(if is_named {
            4.0
        } else {
            2.0
        })
    }
}
