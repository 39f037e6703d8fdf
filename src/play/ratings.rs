//! How a match changes its players' ratings, and the table of the highest ratings.
//!
//! Ratings follow the Glicko-2 system. A match counts as one game against each other rated player.

use std::cmp::{Ordering, Reverse};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::PlayerStore;
use crate::store::{MatchPlayer, Name, Rating, StoreResult, Totals};

/// The number of rows in the table of ratings.
const TABLE_ROWS: usize = 20;

/// What to say instead of an empty table.
pub const NO_RATINGS: &str =
    "Nobody has a rating yet. A match is rated if two or more of its players have profiles.";

/// One row of the table of ratings.
#[derive(Clone, Debug)]
pub struct RatingRow {
    pub name: Name,
    pub points: i64,
    /// The player's rated matches.
    pub totals: Totals,
}

/// Returns the table as a heading and a line for each row.
pub fn rating_lines(rows: &[RatingRow]) -> Vec<String> {
    let mut lines = vec!["   Rating  Won Played  Player".to_owned()];
    for (rank, RatingRow { name, points, totals }) in (1..).zip(rows) {
        let name = name.as_str();
        lines.push(format!("{rank:>2} {points:>6} {:>4} {:>6}  {name}", totals.won, totals.played));
    }
    lines
}

/// Returns the rating of the player in `seat` after a match, or `None` if it is not rated for them.
pub fn rating_after(players: &[MatchPlayer], seat: usize) -> Option<Rating> {
    let player = &players[seat];
    let before = to_glicko(player.rating?);

    let mut games = Vec::new();
    for (other_seat, other) in players.iter().enumerate() {
        if other_seat != seat
            && let Some(rating) = other.rating
        {
            let outcome = match player.place.cmp(&other.place) {
                Ordering::Less => Outcomes::WIN,
                Ordering::Equal => Outcomes::DRAW,
                Ordering::Greater => Outcomes::LOSS,
            };
            games.push((to_glicko(rating), outcome));
        }
    }
    let Glicko2Rating { rating, deviation, volatility } =
        glicko2_rating_period(&before, &games, &Glicko2Config::new());
    Some(Rating { points: rating, deviation, volatility }.clamped())
}

fn to_glicko(rating: Rating) -> Glicko2Rating {
    let Rating { points, deviation, volatility } = rating.clamped();
    Glicko2Rating { rating: points, deviation, volatility }
}

impl PlayerStore {
    /// Returns the players with the highest ratings, best first.
    pub fn rating_table(&self) -> StoreResult<Vec<RatingRow>> {
        let mut rows = Vec::new();
        for leader in self.base_store.leaders()? {
            let profile = match self.base_store.profile(leader.profile) {
                Ok(profile) => profile,
                Err(error) if error.is_outage() => return Err(error),
                // The profile has been deleted, or cannot be read.
                Err(_) => continue,
            };
            let Ok(rating) = profile.data.rating() else { continue };
            let totals = profile.data.match_totals();
            rows.push(RatingRow { name: profile.identity.name, points: rating.rounded(), totals });
            if rows.len() == TABLE_ROWS {
                break;
            }
        }
        rows.sort_by_key(|row| Reverse(row.points));
        Ok(rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the ratings after a match in which new players took these places.
    fn points_after(places: &[u8]) -> Vec<i64> {
        let player = |&place| MatchPlayer {
            name: String::new().into(),
            profile: None,
            is_bot: false,
            place,
            rating: Some(Rating::default()),
        };
        let players: Vec<_> = places.iter().map(player).collect();
        (0..players.len()).map(|seat| rating_after(&players, seat).unwrap().rounded()).collect()
    }

    #[test]
    fn each_player_is_compared_with_every_other() {
        assert_eq!(points_after(&[1, 2]), [1551, 1449]);
        assert_eq!(points_after(&[1, 1]), [1500, 1500]);
        assert_eq!(points_after(&[3, 1, 2]), [1410, 1590, 1500]);
    }
}
