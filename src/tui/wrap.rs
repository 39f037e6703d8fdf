//! Stepping through a list that wraps round.

/// Moves `index` by `step` in a list of `length` entries, wrapping round at both ends.
pub fn wrap_index(index: usize, step: isize, length: usize) -> usize {
    (index as isize + step).rem_euclid(length as isize) as usize
}
