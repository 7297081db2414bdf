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
        [$([$(doc = $_doc:tt)? $(cfg $predicate:tt)?])*] $Variant:ident $NAME:ident
    )+) => {
        fn __defmt(code: i32, f: $crate::__private::defmt::Formatter<'_>) {
            use $crate::__private::defmt;

            #[derive(defmt::Format)]
            #[allow(non_camel_case_types, clippy::enum_variant_names, clippy::upper_case_acronyms)]
            enum __Name {$(
                $($(#[cfg $predicate])?)*
                $NAME,
            )+}

            let name = $crate::Status::<Self>::new(code).variant().map(|variant| match variant {$(
                $($(#[cfg $predicate])?)*
                Self::$Variant => __Name::$NAME,
            )+});
            $crate::__private::write_status::<Self>(f, name, defmt::intern!($name), code);
        }
    };
    // A pattern cannot tell `cfg` from any other attribute, and a variant cannot come from a macro.
    // So where rows have other attributes, each row gets a type of its own.
    ($name:tt $Domain:ident $($attrs:tt $Variant:ident $NAME:ident)+) => {
        fn __defmt(code: i32, f: $crate::__private::defmt::Formatter<'_>) {
            use $crate::__private::defmt;

            let domain = defmt::intern!($name);
            $($crate::__if_enabled! { $attrs item
                if code == Self::$Variant as i32 {
                    #[derive(defmt::Format)]
                    #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
                    struct $NAME {}
                    let name = ::core::option::Option::Some($NAME {});
                    return $crate::__private::write_status::<Self>(f, name, domain, code);
                }
            })+
            $crate::__private::write_status::<Self>(f, ::core::option::Option::None::<()>, domain, code);
        }
    };
}

#[cfg(not(feature = "defmt"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __defmt {
    ($($_:tt)*) => {};
}
