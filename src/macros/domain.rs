//! `domain!`, and the reading of its header.

/// Declares a domain: one C library's set of codes.
///
/// ```
/// use retcode::{prelude::*, Kind};
/// # mod sys { pub const ACME_ERR_BUSY: u32 = 0x8010_0001; }
///
/// retcode::domain! {
///     name: "acme-radio",
///     success: 0,
///     notation: Hex,
///     version: "2.1",
///     docs: "https://example.com/radio#{call}",
///
///     /// Status codes of the Acme radio driver.
///     pub enum Radio {
///         /// the call worked
///         Ok = 0 => ACME_OK: Success,
///         /// the frame is still being sent
///         Sending = 1 => ACME_SENDING: Pending,
///         /// the channel is in use
///         Busy = sys::ACME_ERR_BUSY => ACME_ERR_BUSY | ACME_EBUSY: Busy,
///     }
/// }
///
/// let error = Radio::check(0x8010_0001_u32).unwrap_err();
/// assert_eq!(error, Radio::ACME_EBUSY);
/// assert_eq!(error.variant(), Some(Radio::Busy));
/// assert_eq!(error.kind(), Kind::Busy);
/// assert_eq!(
///     error.describe().to_string(),
///     "ACME_ERR_BUSY (acme-radio:0x80100001): the channel is in use",
/// );
/// ```
///
/// # The header
///
/// | Field | | Value |
/// | --- | --- | --- |
/// | `name` | required | Lower-case letters and digits, joined by `-`. It is printed with each code. |
/// | `success` | required | The success code, such as `0`; or `0..` or `1..` where calls return a count. |
/// | `notation` | optional | A [`Notation`](crate::Notation): `Decimal` (the default), `Hex` or `SignedHex`. |
/// | `version` | optional | The vendor's release that the rows were taken from. |
/// | `docs` | optional | The address of a function's page, with `{call}` or `{call_lower}` for its name. |
///
/// # A row
///
/// `Variant = value => NAME | ALIAS: Kind`
///
/// - The value is an integer constant of any type that fits `i32` or `u32`, so bindgen's need no cast.
/// - Each name becomes a constant of type [`Error`](crate::Error), unless the [kind](crate::Kind) is
///   `Success`. The success code need not have a row.
/// - The first paragraph of the doc comment, as one line and with backslash escapes undone, is the
///   description.
/// - Attributes go to the variant, and `#[deprecated]` to the constants too. `#[cfg]` covers the whole
///   row, or on the enum the whole domain. A macro of your own must forward them as `$(#$attr:tt)*`:
///   nothing can look inside a `meta` fragment for the description or the `cfg`.
///
/// The enum is yours. It is `#[repr(i32)]` and has `Clone`, `Copy`, `Debug`, `PartialEq`, `Eq`,
/// `Hash`, `Into<i32>`, `TryFrom<i32>` and [`Domain`](crate::Domain), and no inherent methods.
///
/// # Mistakes
///
/// These fail to compile, with a message that names the row: a repeated value or name, a kind that
/// disagrees with `success`, the kind `Unlisted`, a value beyond 32 bits, and a variant that is spelled
/// like one of the constants or called `Primitive`.
///
/// # Limits
///
/// A domain holds up to 10,000 rows and 20,000 names, counting those that `#[cfg]` turns off. A name
/// has up to 255 bytes. Where `usize` is 16 bits, a domain's names must stay under 32 KiB in all, and so
/// must its doc comments.
#[macro_export]
macro_rules! domain {
    ($($declaration:tt)*) => {
        $crate::__header! { [] [] [] [] [] $($declaration)* }
    };
}

/// Moves the fields, in any order, into five slots: name, success, notation, version and docs.
///
/// It takes them one by one, because optional fields before a `$vis` are ambiguous.
#[doc(hidden)]
#[macro_export]
macro_rules! __header {
    ([] $s:tt $n:tt $v:tt $d:tt name: $name:literal, $($rest:tt)*) => {
        $crate::__header! { [$name] $s $n $v $d $($rest)* }
    };
    ($name:tt [] $n:tt $v:tt $d:tt success: $($rest:tt)*) => {
        $crate::__header! { @success [] $name $n $v $d $($rest)* }
    };
    ($name:tt $s:tt [] $v:tt $d:tt notation: $notation:ident, $($rest:tt)*) => {
        $crate::__header! { $name $s [$notation] $v $d $($rest)* }
    };
    ($name:tt $s:tt $n:tt [] $d:tt version: $version:expr, $($rest:tt)*) => {
        $crate::__header! { $name $s $n [$version] $d $($rest)* }
    };
    ($name:tt $s:tt $n:tt $v:tt [] docs: $docs:expr, $($rest:tt)*) => {
        $crate::__header! { $name $s $n $v [$docs] $($rest)* }
    };

    // `0..` would parse as one expression, so `success` is read a token at a time.
    (@success [$($code:tt)+] $name:tt $n:tt $v:tt $d:tt .., $($rest:tt)*) => {
        $crate::__header! { $name [at_least ($($code)+)] $n $v $d $($rest)* }
    };
    (@success [$($code:tt)+] $name:tt $n:tt $v:tt $d:tt , $second:literal $($rest:tt)*) => {
        $crate::__header! { @bad_success }
    };
    (@success [$($code:tt)+] $name:tt $n:tt $v:tt $d:tt , $($rest:tt)*) => {
        $crate::__header! { $name [exactly ($($code)+)] $n $v $d $($rest)* }
    };
    // `0 | 1` reads as either code, and would be the one code 1.
    (@success $code:tt $name:tt $n:tt $v:tt $d:tt $(| $($_:tt)*)?) => {
        $crate::__header! { @bad_success }
    };
    (@success $code:tt $name:tt $n:tt $v:tt $d:tt .. $($_:tt)*) => {
        $crate::__header! { @bad_success }
    };
    (@success $code:tt $name:tt $n:tt $v:tt $d:tt ..= $($_:tt)*) => {
        $crate::__header! { @bad_success }
    };
    (@success [$($code:tt)*] $name:tt $n:tt $v:tt $d:tt $token:tt $($rest:tt)*) => {
        $crate::__header! { @success [$($code)* $token] $name $n $v $d $($rest)* }
    };
    (@bad_success) => {
        ::core::compile_error!(
            "`success` is one code or `n..`, followed by a comma: give any other good code the kind `Warning`"
        );
    };

    ($name:tt $s:tt $n:tt $v:tt $d:tt $field:ident : $($rest:tt)*) => {
        ::core::compile_error!(::core::concat!(
            "`", ::core::stringify!($field), "` is unknown, repeated or malformed: the fields are ",
            "`name: \"...\",`, `success: 0,`, `notation: Hex,`, `version: \"...\",` and `docs: \"...\",`",
        ));
    };
    ([$name:tt] [$($success:tt)+] $n:tt $v:tt $d:tt $($declaration:tt)*) => {
        $crate::__expand! { $name $($success)+ $n $v $d $($declaration)* }
    };
    ($($_:tt)*) => {
        ::core::compile_error!("a domain needs a `name` and a `success` before its enum");
    };
}
