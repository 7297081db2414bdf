//! What a declaration becomes: an enum, its constants and its table.
//!
//! Every path is absolute, since the user may have a `Result` or an `Option` of their own. Helper
//! items live in blocks that hold none of the user's expressions, whose names they could shadow.
//! Bindings start with `__`, since a constant of the user's with the same name would capture them.

#[doc(hidden)]
#[macro_export]
macro_rules! __expand {
    (
        $name:tt $rule:ident $success:tt [$($notation:ident)?] [$($version:expr)?] [$($docs:expr)?]
        $(#$attr:tt)*
        $vis:vis enum $Domain:ident {$(
            $(#$row_attr:tt)*
            $Variant:ident = $value:expr => $NAME:ident $(| $ALIAS:ident)* : $kind:ident
        ),+ $(,)?}
    ) => { $crate::__within_limits! { [$($Variant)+] [$($NAME $($ALIAS)*)+] {
        #[derive(
            ::core::clone::Clone,
            ::core::marker::Copy,
            ::core::fmt::Debug,
            ::core::cmp::PartialEq,
            ::core::cmp::Eq,
            ::core::hash::Hash,
            $crate::__private::num_enum::TryFromPrimitive,
        )]
        #[num_enum(
            crate = $crate::__private::num_enum,
            error_type(name = $crate::UnlistedCodeError<$Domain>, constructor = $crate::__private::unlisted),
        )]
        #[repr(i32)]
        $(#$attr)*
        $vis enum $Domain {$(
            $(#$row_attr)*
            $Variant = $crate::__discriminant!($value),
        )+}

        $crate::__if_enabled! { [$($attr)*] item
            #[allow(deprecated, long_running_const_eval, non_upper_case_globals)]
            const _: () = {
                // A vendor's table lists more than any one program names.
                #[allow(dead_code)]
                impl $Domain {$(
                    $crate::__constants! { $kind [$($row_attr)*] $Domain::$Variant $NAME $($ALIAS)* }
                )+}

                impl ::core::convert::From<$Domain> for i32 {
                    #[inline]
                    fn from(__variant: $Domain) -> i32 {
                        __variant as i32
                    }
                }

                impl $crate::Domain for $Domain {}
                $crate::__counting! { $rule $Domain }

                impl $crate::__private::Declared for $Domain {
                    const __SUCCESS: $crate::Success = $crate::__value!($success).$rule();

                    const __HEADER: $crate::__private::Header = $crate::__private::Header {
                        name: $name,
                        success: <Self as $crate::__private::Declared>::__SUCCESS,
                        notation: $crate::__or!($($crate::Notation::$notation,)? $crate::Notation::Decimal),
                        version: $crate::__or!($(::core::option::Option::Some($version),)? ::core::option::Option::None),
                        docs: $crate::__or!($(::core::option::Option::Some($docs),)? ::core::option::Option::None),
                    };

                    const __ROWS: &'static [&'static [$crate::__private::Entry]] = &[$(
                        $crate::__if_enabled! { [$($row_attr)*] slice $crate::__private::Entry {
                            value: $crate::__value!(($value)),
                            variant: $crate::__private::unraw(::core::stringify!($Variant)),
                            name: $crate::__private::unraw(::core::stringify!($NAME)),
                            aliases: &[$($crate::__private::unraw(::core::stringify!($ALIAS))),*],
                            kind: $crate::Kind::$kind,
                            doc_lines: $crate::__doc_lines!([$($row_attr)*]),
                        }},
                    )+];

                    const __TABLE: $crate::Table = $crate::__table!($Domain);

                    const __DESCRIPTOR: &'static $crate::__private::Descriptor = {
                        static DESCRIPTOR: $crate::__private::Descriptor =
                            $crate::__private::Descriptor::new(&<$Domain as $crate::__private::Declared>::__TABLE);
                        &DESCRIPTOR
                    };

                    $crate::__defmt! { $name $Domain $([$($row_attr)*] $Variant $NAME)+ }
                }
            };
        }
    }}};
    ($name:tt $rule:tt $success:tt $n:tt $v:tt $d:tt $(#$attr:tt)* $vis:vis enum $Domain:ident {}) => {
        ::core::compile_error!("a domain needs at least one row");
    };
}

/// Hides the value from num_enum's derive, which cannot parse every expression.
#[doc(hidden)]
#[macro_export]
macro_rules! __discriminant {
    ($value:expr) => {
        ($value) as i128 as i32
    };
}

/// The first of one or two expressions.
#[doc(hidden)]
#[macro_export]
macro_rules! __or {
    ($first:expr $(, $default:expr)?) => {
        $first
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __value {
    (($value:expr)) => {{
        // An item of its own: in one body, the literals of all rows would wait together for their
        // type, and each step of inference would look at them all again.
        const __VALUE: $crate::__private::Value = {
            // The first copy is there for its type alone, and a large literal overflows the default.
            #[allow(overflowing_literals)]
            let __typed = $value;
            $crate::__private::Value::new(__typed, ($value) as i128)
        };
        __VALUE
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __counting {
    (exactly $Domain:ident) => {};
    (at_least $Domain:ident) => {
        impl $crate::Counting for $Domain {}
        impl $crate::__private::DeclaredCounting for $Domain {}
    };
}

/// One constant for each name of a row, unless it is a success.
#[doc(hidden)]
#[macro_export]
macro_rules! __constants {
    (Success $($_:tt)*) => {};
    ($kind:ident $attrs:tt $Domain:ident::$Variant:ident $($NAME:ident)+) => {$(
        $crate::__if_enabled! { $attrs constant
            #[doc = ::core::concat!("[`", ::core::stringify!($Variant), "`](Self::", ::core::stringify!($Variant), ") as an error.")]
            pub const $NAME: $crate::Error<$Domain> = $crate::__private::failure($Domain::$Variant as i32);
        }
    )+};
}

/// Checks the rows and packs them. Columns are `static`s, as a `const` may be linked twice.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
    ($Domain:ident) => {{
        type __Domain = $Domain;
        {
            use ::core::option::Option;
            use $crate::__private::*;

            const HEADER: Header = <__Domain as Declared>::__HEADER;
            const ROWS: &[&[Entry]] = <__Domain as Declared>::__ROWS;
            const LEN: usize = count_enabled(ROWS);

            static ENTRIES: [&Entry; LEN] = enabled(HEADER, ROWS);
            static SORTED: [&Entry; LEN] = sort(&ENTRIES);
            static RUNS: [Run; count_runs(&SORTED)] = runs(&SORTED);
            static KINDS: [$crate::Kind; LEN] = kinds(&SORTED);
            static ALIASES: [(&str, i32); count_aliases(&SORTED)] = aliases(&SORTED);
            static SLOTS: [u16; count_slots(LEN + ALIASES.len())] =
                slots(&SORTED, &ALIASES, HEADER.success);

            const LAYOUT: &NamesLayout<LEN> = &NamesLayout::new(&SORTED);
            static NAMES: PackedNames<{ LAYOUT.bytes }, { LAYOUT.blocks }, { LEN + 1 }> =
                PackedNames::new(&SORTED, LAYOUT);

            const DRAFT: &Draft<{ room_for_descriptions(&SORTED) }, LEN> = &Draft::new(&SORTED);
            static DESCRIPTION_TEXT: [u8; DRAFT.bytes] = DRAFT.text();
            static DESCRIPTIONS: [Option<&str>; LEN] = DRAFT.split(&DESCRIPTION_TEXT);

            Columns {
                entries: &ENTRIES,
                runs: &RUNS,
                kinds: &KINDS,
                names: NAMES.view(LAYOUT),
                descriptions: &DESCRIPTIONS,
                slots: &SLOTS,
                aliases: &ALIASES,
            }
            .into_table(HEADER)
        }
    }};
}
