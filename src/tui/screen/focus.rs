//! Works out where Tab and the arrow keys move the keyboard's focus.

use ratatui::layout::Rect;

use crate::tui::Key;
use crate::tui::wrap_index;

/// Returns the index of the area that gets the focus, or `None` if `key` does not move it. `areas`
/// are in the order of drawing, and `current` is the index of the one that has the focus.
///
/// An arrow goes to the nearest area that lies straight that way. If there is none, it follows the
/// order of drawing, as Tab does.
pub fn next_focus(areas: &[Rect], current: Option<usize>, key: Key) -> Option<usize> {
    let step = match key {
        Key::Tab | Key::Down | Key::Right => 1,
        Key::BackTab | Key::Up | Key::Left => -1,
        _ => return None,
    };
    let last = areas.len().checked_sub(1)?;
    let Some(current) = current else {
        return Some(if step > 0 { 0 } else { last });
    };

    let mut in_line = Vec::new();
    for (index, &area) in areas.iter().enumerate() {
        if let Some(gap) = gap_towards(areas[current], area, key) {
            in_line.push((gap, index));
        }
    }
    Some(match in_line.into_iter().min() {
        Some((_, nearest)) => nearest,
        None => wrap_index(current, step, areas.len()),
    })
}

/// Returns the number of cells between two areas, if `to` lies straight from `from` in the
/// direction of `arrow`.
fn gap_towards(from: Rect, to: Rect, arrow: Key) -> Option<u16> {
    let share_columns = from.left() < to.right() && to.left() < from.right();
    let share_rows = from.top() < to.bottom() && to.top() < from.bottom();
    match arrow {
        Key::Up if share_columns => from.top().checked_sub(to.bottom()),
        Key::Down if share_columns => to.top().checked_sub(from.bottom()),
        Key::Left if share_rows => from.left().checked_sub(to.right()),
        Key::Right if share_rows => to.left().checked_sub(from.right()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two rows of two buttons, drawn row by row.
    const GRID: [Rect; 4] = [
        Rect::new(0, 0, 8, 1),
        Rect::new(10, 0, 8, 1),
        Rect::new(0, 2, 8, 1),
        Rect::new(10, 2, 8, 1),
    ];

    #[test]
    fn arrows_follow_the_layout_and_tab_follows_the_order_of_drawing() {
        assert_eq!(next_focus(&GRID, Some(0), Key::Down), Some(2));
        assert_eq!(next_focus(&GRID, Some(3), Key::Up), Some(1));
        assert_eq!(next_focus(&GRID, Some(2), Key::Right), Some(3));
        assert_eq!(next_focus(&GRID, Some(0), Key::Tab), Some(1));
        assert_eq!(next_focus(&GRID, Some(0), Key::BackTab), Some(3));
    }

    #[test]
    fn an_arrow_with_nothing_in_its_way_acts_like_tab() {
        assert_eq!(next_focus(&GRID, Some(1), Key::Right), Some(2));
        assert_eq!(next_focus(&GRID, None, Key::Up), Some(3));
        assert_eq!(next_focus(&[], None, Key::Down), None);
    }
}
