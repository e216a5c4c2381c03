//! Sorting a club's short lists. The standard sort adds 4 KB to the download at each place that calls it.

/// Stable: an item moves only past those that it goes before.
pub fn sort<T>(items: &mut [T], goes_before: &dyn Fn(&T, &T) -> bool) {
    for next in 1..items.len() {
        let place = items[..next].partition_point(|item| !goes_before(&items[next], item));
        (place..next).for_each(|index| items.swap(index, next));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..60 {
            let mut items: Vec<(u8, usize)> =
                (0..length).map(|index| (rng.u8(..9), index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort(&mut items, &|one, other| one.0 < other.0);
            assert_eq!(items, expected);
        }
    }
}
