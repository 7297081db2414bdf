//! The part of an expansion that interns the names for defmt.
//!
//! The macro is defined twice, because a `cfg(feature)` inside it would be judged in the user's crate.

#[cfg(feature = "defmt")]
#[doc(hidden)]
#[macro_export]
macro_rules! __defmt {
    ($name:tt $Domain:ident [$($field:ident $value:tt)*] $($rows:tt)+) => {
        #[inline]
        fn __interned_domain() -> $crate::__private::defmt::Str {
            use $crate::__private::defmt;
            defmt::intern!($name)
        }

        fn __interned_name(__code: i32) -> ::core::option::Option<$crate::__private::InternedName> {
            $crate::__own_name!(__code $Domain $($rows)+)$(.or_else(|| $crate::__included_name!(__code $field $value)))*
        }
    };
}

/// Looks a code up among the domain's own rows, whose names it mirrors in a type.
#[doc(hidden)]
#[macro_export]
macro_rules! __own_name {
    // One enum mirrors all rows, which takes the least flash.
    ($code:ident $Domain:ident $(
        [$([$(doc = $_doc:tt)? $(cfg $predicate:tt)?])*] $_Variant:ident $NAME:ident
    )+) => {{
        use $crate::__private::defmt;

        #[derive(defmt::Format)]
        #[allow(dead_code, non_camel_case_types, clippy::enum_variant_names, clippy::upper_case_acronyms)]
        enum __Name {$(
            $($(#[cfg $predicate])?)*
            $NAME,
        )+}

        const __TABLE: &$crate::Table = &<$Domain as $crate::__private::Declared>::__TABLE;
        static __INDICES: [u8; $crate::__private::mirror_bytes(__TABLE)] =
            $crate::__private::mirror_indices(__TABLE);

        $crate::__private::InternedName::of_row::<Self, __Name>(&__INDICES, $code)
    }};
    // A pattern cannot tell `cfg` from any other attribute, and a variant cannot come from a macro.
    // So where rows have other attributes, each row gets a type of its own.
    ($code:ident $Domain:ident $($attrs:tt $Variant:ident $NAME:ident)+) => {{
        use $crate::__private::defmt;

        $($crate::__if_enabled! { $attrs item
            if $code == Self::$Variant as i32 {
                #[derive(defmt::Format)]
                #[allow(dead_code, non_camel_case_types, clippy::upper_case_acronyms)]
                struct $NAME {}
                return ::core::option::Option::Some($crate::__private::InternedName::of::<$NAME>());
            }
        })+
        ::core::option::Option::None
    }};
}

/// Looks a code up in each included domain, if the field is `includes`.
#[doc(hidden)]
#[macro_export]
macro_rules! __included_name {
    ($code:ident includes [$($Included:ty => $offset:expr),*]) => {
        ::core::option::Option::None
            $(.or_else(|| $crate::__private::InternedName::of_included::<$Included>(const { $offset }, $code)))*
    };
    ($($_:tt)*) => {
        ::core::option::Option::None
    };
}

#[cfg(not(feature = "defmt"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __defmt {
    ($($_:tt)*) => {};
}
