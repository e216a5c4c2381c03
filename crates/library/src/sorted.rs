//! Short lists kept in order. Each use of `sort` or of a `BTreeSet` adds 5 KB to the download.

/// Puts `item` before the first element that `is_after` it.
pub(crate) fn insert<T>(list: &mut Vec<T>, item: T, is_after: impl Fn(&T, &T) -> bool) {
    list.insert(list.partition_point(|held| !is_after(held, &item)), item);
}

/// Does nothing if `item` is there already.
pub(crate) fn add<T: Ord>(set: &mut Vec<T>, item: T) {
    if let Err(index) = set.binary_search(&item) {
        set.insert(index, item);
    }
}
