//! Refuses a declaration that is too large, before the compiler sees any of its items.
//!
//! A `const` assertion would fire only after the enum's derives are checked, which takes minutes and
//! gigabytes at such sizes. The limits keep a row's rank and a name's number within a `u16`, and a
//! build to about a minute.

/// Takes the rows, the names and the items. Leaves a mark for each row and name but the first.
///
/// No lifetime is ever matched: a repetition needs a variable to repeat over.
#[doc(hidden)]
#[macro_export]
macro_rules! __within_limits {
    (
        [$_row:ident $($row:ident $($r:lifetime)?)*]
        [$_name:ident $($name:ident $($n:lifetime)?)*]
        $items:tt
    ) => {
        $crate::__divide! { [10 10 10 10] [$(I $($r)?)*] [$(I $($n)?)*] $items }
    };
}

/// Divides both tallies by 10,000, rounding down. No row may be left, and one name at most.
#[doc(hidden)]
#[macro_export]
macro_rules! __divide {
    (
        [10 $($divisors:tt)*]
        [$(I I I I I I I I I I $($r:lifetime)?)* $(I $(I $(I $(I $(I $(I $(I $(I $(I)?)?)?)?)?)?)?)?)?]
        [$(I I I I I I I I I I $($n:lifetime)?)* $(I $(I $(I $(I $(I $(I $(I $(I $(I)?)?)?)?)?)?)?)?)?]
        $items:tt
    ) => {
        $crate::__divide! { [$($divisors)*] [$(I $($r)?)*] [$(I $($n)?)*] $items }
    };
    ([] [] [$(I)?] { $($items:tt)* }) => { $($items)* };
    ([] [] $($_:tt)*) => {
        ::core::compile_error!("a domain holds at most 20000 names, aliases included");
    };
    ([] $($_:tt)*) => {
        ::core::compile_error!("a domain holds at most 10000 rows");
    };
}
