//! Picks the `cfg`s and the doc lines out of a list of attributes, each given as `[...]`.
//!
//! These run once for each row, side by side, so the number of rows never meets the recursion limit.

/// Copies the `cfg`s in the list to an item, a statement, or the one element of a slice. For a
/// constant, it copies `deprecated` as well.
#[doc(hidden)]
#[macro_export]
macro_rules! __if_enabled {
    ([$([doc = $_:expr])*] $(#$cfg:tt)* slice $element:expr) => { &[$(#$cfg)* $element] };
    ([$([doc = $_:expr])*] $(#$cfg:tt)* item $($item:tt)*) => { $(#$cfg)* $($item)* };
    ([$([doc = $_:expr])*] $(#$kept:tt)* constant $item:item) => { $(#$kept)* $item };
    ([[deprecated $($note:tt)*] $($attrs:tt)*] $(#$kept:tt)* constant $item:item) => {
        $crate::__if_enabled! { [$($attrs)*] $(#$kept)* #[deprecated $($note)*] constant $item }
    };
    ([[cfg $predicate:tt] $($attrs:tt)*] $($rest:tt)*) => {
        $crate::__if_enabled! { [$($attrs)*] #[cfg $predicate] $($rest)* }
    };
    // This skips four doc lines in one step, so that a long comment does not meet the recursion limit.
    ([[doc = $a:expr] [doc = $b:expr] [doc = $c:expr] [doc = $d:expr] $($attrs:tt)*] $($rest:tt)*) => {
        $crate::__if_enabled! { [$($attrs)*] $($rest)* }
    };
    ([$_:tt $($attrs:tt)*] $($rest:tt)*) => {
        $crate::__if_enabled! { [$($attrs)*] $($rest)* }
    };
}

/// The list's doc lines, as a slice.
#[doc(hidden)]
#[macro_export]
macro_rules! __doc_lines {
    ([$([doc = $line:expr])*] $($earlier:expr,)*) => { &[$($earlier,)* $($line),*] };
    ([[doc = $a:expr] [doc = $b:expr] [doc = $c:expr] [doc = $d:expr] $($attrs:tt)*] $($earlier:tt)*) => {
        $crate::__doc_lines!([$($attrs)*] $($earlier)* $a, $b, $c, $d,)
    };
    ([[doc = $line:expr] $($attrs:tt)*] $($earlier:tt)*) => {
        $crate::__doc_lines!([$($attrs)*] $($earlier)* $line,)
    };
    ([$_:tt $($attrs:tt)*] $($earlier:tt)*) => {
        $crate::__doc_lines!([$($attrs)*] $($earlier)*)
    };
}
