//! Reads the fields that come before a domain's enum, in any order.
//!
//! The state is three lists: the name, the `success` rule, and the optional fields as pairs of
//! `field (value)`. To add an optional field, give it an arm here and a field in `Header`.

/// Takes the fields one by one, because optional fields before a `$vis` would be ambiguous.
#[doc(hidden)]
#[macro_export]
macro_rules! __header {
    ([] $success:tt $fields:tt name: $name:literal, $($rest:tt)*) => {
        $crate::__header! { [$name] $success $fields $($rest)* }
    };
    ($name:tt [] $fields:tt success: $($rest:tt)*) => {
        $crate::__success! { [] $name $fields $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] notation: $notation:ident, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* notation ($crate::Notation::$notation)] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] version: $version:expr, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* version (::core::option::Option::Some($version))] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] docs: $docs:expr, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* docs (::core::option::Option::Some($docs))] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] counts: true, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* counts (true)] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] counts: false, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* counts (false)] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] masks: [$($mask:expr),* $(,)?], $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* masks (
            &[$($crate::__value!($mask, ::core::stringify!($mask), "is a mask that does not fit in 32 bits")),*]
        )] $($rest)* }
    };
    // A `path` fragment may not be followed by `at`, so a path is matched by its segments. The second
    // arm takes a fragment that a user's macro has passed on. No lifetime is ever matched: it is
    // there because a repetition needs a variable to repeat over.
    ($name:tt $success:tt [$($fields:tt)*] includes: [
        $($(:: $($root:lifetime)?)? $($segment:ident)::+ $(at $offset:expr)?),* $(,)?
    ], $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* includes [
            $($(:: $($root)?)? $($segment)::+ => $crate::__offset!($($offset)?)),*
        ]] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] includes: [$($Included:tt $(at $offset:expr)?),* $(,)?], $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* includes [
            $($Included => $crate::__offset!($($offset)?)),*
        ]] $($rest)* }
    };
    // The next two fields are the catalog's own.
    ($name:tt $success:tt [$($fields:tt)*] __io_kinds: { $($(#$cfg:tt)? $NAME:ident: $kind:ident),* $(,)? }, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* io_kinds (
            &[$($(#$cfg)? (Self::$NAME.code(), $crate::__private::IoKind::$kind)),*]
        )] $($rest)* }
    };
    ($name:tt $success:tt [$($fields:tt)*] __other_sign: $Other:ident, $($rest:tt)*) => {
        $crate::__header! { $name $success [$($fields)* other_sign (
            ::core::option::Option::Some(|| $crate::Status::<$Other>::CODES.runs)
        )] $($rest)* }
    };

    ($name:tt $success:tt $fields:tt $field:ident : $($rest:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "`", ::core::stringify!($field), "` is unknown, repeated or malformed: the fields are ",
            "`name: \"...\",`, `success: 0,`, `notation: Hex,`, `version: \"...\",`, `docs: \"...\",`, ",
            "`counts: true,`, `masks: [0xff],` and `includes: [Domain at 0x100],`",
        ));
    };
    ([$name:tt] [$($success:tt)+] $fields:tt $($declaration:tt)*) => {
        $crate::__expand! { $name $($success)+ $fields $($declaration)* }
    };
    ($($_:tt)*) => {
        ::core::compile_error!("a domain needs a `name` and a `success` before its enum");
    };
}

/// Reads the value of `success` a token at a time, because `0..` would parse as one expression.
#[doc(hidden)]
#[macro_export]
macro_rules! __success {
    ([$($code:tt)+] $name:tt $fields:tt .., $($rest:tt)*) => {
        $crate::__header! { $name [at_least ($($code)+)] $fields $($rest)* }
    };
    ([$($code:tt)+] $name:tt $fields:tt , $second:literal $($rest:tt)*) => {
        $crate::__success! { malformed }
    };
    ([$($code:tt)+] $name:tt $fields:tt , $($rest:tt)*) => {
        $crate::__header! { $name [exactly ($($code)+)] $fields $($rest)* }
    };
    // `0 | 1` looks like "either code", but it would be the one code 1.
    ($code:tt $name:tt $fields:tt $(| $($_:tt)*)?) => {
        $crate::__success! { malformed }
    };
    ($code:tt $name:tt $fields:tt .. $($_:tt)*) => {
        $crate::__success! { malformed }
    };
    ($code:tt $name:tt $fields:tt ..= $($_:tt)*) => {
        $crate::__success! { malformed }
    };
    ([$($code:tt)*] $name:tt $fields:tt $token:tt $($rest:tt)*) => {
        $crate::__success! { [$($code)* $token] $name $fields $($rest)* }
    };
    (malformed) => {
        ::core::compile_error!(
            "`success` is one code or `n..`, followed by a comma: give any other good code the kind `Warning`"
        );
    };
}

/// The offset of an include, which is zero if it has no `at`.
#[doc(hidden)]
#[macro_export]
macro_rules! __offset {
    () => {
        0
    };
    ($offset:expr) => {
        $crate::__value!(
            $offset,
            ::core::stringify!($offset),
            "is an offset that does not fit in 32 bits"
        )
    };
}

/// The value that an optional field has in `Header`.
#[doc(hidden)]
#[macro_export]
macro_rules! __field_value {
    (includes [$($Included:ty => $offset:expr),*]) => {
        &[$($crate::__private::Include {
            table: &<$Included as $crate::__private::Declared>::__TABLE,
            offset: $offset,
        }),*]
    };
    ($field:ident ($value:expr)) => {
        $value
    };
}
