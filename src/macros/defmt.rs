//! The part of an expansion that logs through defmt.
//!
//! The macro is defined twice, because a `cfg(feature)` inside it would be judged in the user's crate.

/// defmt interns only literals, and `stringify!` is none. But its derive interns the names of a
/// type, so the vendor's names are mirrored in one.
#[cfg(feature = "defmt")]
#[doc(hidden)]
#[macro_export]
macro_rules! __defmt {
    // One enum mirrors all rows, which is smallest.
    ($name:tt $Domain:ident $(
        [$([$(doc = $_doc:tt)? $(cfg $predicate:tt)?])*] $_Variant:ident $NAME:ident
    )+) => {
        fn __defmt(__code: i32, __f: $crate::__private::defmt::Formatter<'_>) {
            use $crate::__private::defmt;

            #[derive(defmt::Format)]
            #[allow(dead_code, non_camel_case_types, clippy::enum_variant_names, clippy::upper_case_acronyms)]
            enum __Name {$(
                $($(#[cfg $predicate])?)*
                $NAME,
            )+}

            const TABLE: &$crate::Table = &<$Domain as $crate::__private::Declared>::__TABLE;
            static INDICES: [u8; $crate::__private::mirror_bytes(TABLE)] =
                $crate::__private::mirror_indices(TABLE);

            let __name = $crate::__private::mirrored_name::<Self, __Name>(&INDICES, __code);
            $crate::__private::write_status::<Self>(__f, __name, defmt::intern!($name), __code);
        }
    };
    // A pattern cannot tell `cfg` from any other attribute, and a variant cannot come from a macro.
    // So where rows have other attributes, each row gets a type of its own.
    ($name:tt $Domain:ident $($attrs:tt $Variant:ident $NAME:ident)+) => {
        fn __defmt(__code: i32, __f: $crate::__private::defmt::Formatter<'_>) {
            use $crate::__private::defmt;

            let __domain = defmt::intern!($name);
            $($crate::__if_enabled! { $attrs item
                if __code == Self::$Variant as i32 {
                    #[derive(defmt::Format)]
                    #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
                    struct $NAME {}
                    let __name = ::core::option::Option::Some($NAME {});
                    return $crate::__private::write_status::<Self>(__f, __name, __domain, __code);
                }
            })+
            $crate::__private::write_status::<Self>(__f, ::core::option::Option::None::<()>, __domain, __code);
        }
    };
}

#[cfg(not(feature = "defmt"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __defmt {
    ($($_:tt)*) => {};
}
