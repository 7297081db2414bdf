//! `subset!`, and its checks.

use crate::{Domain, code::error_traits::Subset, table::build::mistake};

/// Declares an error type that holds only some codes of a domain, so that a `match` on it is
/// exhaustive.
///
/// ```
/// use retcode::{AnyError, Error};
///
/// retcode::domain! {
///     name: "pool",
///     success: 0,
///     pub enum Pool {
///         NoDevice = 1 => POOL_NO_DEVICE: NoDevice,
///         Completion = 2 => POOL_COMPLETION: Io,
///         Compile = 3 => POOL_COMPILE: Compile,
///     }
/// }
/// retcode::subset! { pub enum GetError: Pool { Completion, NoDevice } }
/// retcode::subset! { pub enum NoDeviceError: Pool { NoDevice } => GetError }
///
/// fn device() -> Result<u32, NoDeviceError> {
///     Err(NoDeviceError::NoDevice)
/// }
/// fn get() -> Result<u32, GetError> {
///     Ok(device()? + 1)
/// }
///
/// assert_eq!(get(), Err(GetError::NoDevice));
/// assert_eq!(Error::from(GetError::NoDevice), Pool::POOL_NO_DEVICE);
/// assert_eq!(GetError::try_from(Pool::POOL_COMPILE), Err(Pool::POOL_COMPILE));
/// ```
///
/// `?` widens it to [`Error`](crate::Error), to [`AnyError`](crate::AnyError), to a report, and to
/// the larger subsets named after `=>`. `TryFrom<Error<_>>` narrows, and fails with the original error.
///
/// The enum prints as an `Error` does. It has `Clone`, `Copy`, `Debug`, `PartialEq`, `Eq`, `Hash` and
/// `core::error::Error`. Attributes pass through, `#[cfg]` included. A variant that is a success, or
/// that the domain or a larger subset lacks, fails to compile.
#[macro_export]
macro_rules! subset {
    (
        $(#$attr:tt)*
        $vis:vis enum $Subset:ident : $Domain:ty {
            $($(#$variant_attr:tt)* $Variant:ident),+ $(,)?
        }
        $(=> $($Larger:ty),+ $(,)?)?
    ) => {
        #[derive(
            ::core::clone::Clone,
            ::core::marker::Copy,
            ::core::cmp::PartialEq,
            ::core::cmp::Eq,
            ::core::hash::Hash,
        )]
        #[repr(i32)]
        $(#$attr)*
        $vis enum $Subset {$(
            $(#$variant_attr)*
            #[doc = ""]
            #[doc = ::core::concat!("The code `", ::core::stringify!($Domain), "::", ::core::stringify!($Variant), "`.")]
            $Variant = <$Domain>::$Variant as i32,
        )+}

        $crate::__if_enabled! { [$($attr)*] item
            #[allow(deprecated)]
            const _: () = {
                $($crate::__if_enabled! { [$($variant_attr)*] item
                    $crate::__private::check_member::<$Domain>(
                        <$Domain>::$Variant,
                        $Subset::$Variant as i32,
                        ::core::stringify!($Variant),
                    );
                })+

                impl $crate::__private::Subset for $Subset {
                    type Of = $Domain;
                }

                impl ::core::convert::From<$Subset> for $crate::Error<$Domain> {
                    #[inline]
                    fn from(__subset: $Subset) -> Self {
                        $crate::__private::failure(__subset as i32)
                    }
                }

                impl ::core::convert::TryFrom<$crate::Error<$Domain>> for $Subset {
                    type Error = $crate::Error<$Domain>;

                    fn try_from(
                        __error: $crate::Error<$Domain>,
                    ) -> ::core::result::Result<Self, $crate::Error<$Domain>> {
                        $($crate::__if_enabled! { [$($variant_attr)*] item
                            if __error.code() == Self::$Variant as i32 {
                                return ::core::result::Result::Ok(Self::$Variant);
                            }
                        })+
                        ::core::result::Result::Err(__error)
                    }
                }

                impl ::core::fmt::Display for $Subset {
                    fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                        let __error: $crate::Error<$Domain> = ::core::convert::From::from(*self);
                        ::core::fmt::Display::fmt(&__error, __f)
                    }
                }

                impl ::core::fmt::Debug for $Subset {
                    fn fmt(&self, __f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                        ::core::fmt::Display::fmt(self, __f)
                    }
                }

                impl ::core::error::Error for $Subset {}

                $crate::__widen! { $Subset [$([$($variant_attr)*] $Variant)+] $($($Larger),+)? }
            };
        }
    };
    ($(#$attr:tt)* $vis:vis enum $Subset:ident : $Domain:ty {} $($_:tt)*) => {
        ::core::compile_error!("a subset needs at least one variant");
    };
}

/// The conversions from a subset to each larger one.
#[doc(hidden)]
#[macro_export]
macro_rules! __widen {
    ($Subset:ident $variants:tt $($Larger:ty),*) => {$(
        impl ::core::convert::From<$Subset> for $Larger {
            fn from(__subset: $Subset) -> Self {
                $crate::__private::same_domain::<$Subset, Self>();
                $crate::__widen!(@match __subset $Subset [] [] $variants)
            }
        }
    )*};

    // The variants that remain have only doc comments, or else one attribute is sorted out.
    (@match $subset:ident $Subset:ident [$($arms:tt)*] [] [$([$([doc = $_:expr])*] $Variant:ident)*]) => {
        match $subset { $($arms)* $($Subset::$Variant => Self::$Variant,)* }
    };
    (@match $subset:ident $Subset:ident [$($arms:tt)*] [$($cfg:tt)*] [[$([doc = $_:expr])*] $Variant:ident $($rest:tt)*]) => {
        $crate::__widen!(@match $subset $Subset [$($arms)* $($cfg)* $Subset::$Variant => Self::$Variant,] [] [$($rest)*])
    };
    (@match $subset:ident $Subset:ident $arms:tt [$($cfg:tt)*] [[[cfg $predicate:tt] $($attrs:tt)*] $($rest:tt)*]) => {
        $crate::__widen!(@match $subset $Subset $arms [$($cfg)* #[cfg $predicate]] [[$($attrs)*] $($rest)*])
    };
    (@match $subset:ident $Subset:ident $arms:tt $cfg:tt [[$_:tt $($attrs:tt)*] $($rest:tt)*]) => {
        $crate::__widen!(@match $subset $Subset $arms $cfg [[$($attrs)*] $($rest)*])
    };
}

#[diagnostic::on_unimplemented(
    message = "a subset lists variants of `{D}`, and this is not one",
    note = "write the variant, such as `Busy`, and not the vendor's name for it"
)]
pub trait VariantOf<D>: Copy {}

#[diagnostic::do_not_recommend]
impl<D: Domain> VariantOf<D> for D {}

/// Compiles only for a variant of `D` that is not a success.
pub const fn check_member<D: Domain>(_: impl VariantOf<D>, code: i32, variant: &str) {
    if D::__SUCCESS.contains(code) {
        mistake(&[
            "`",
            variant,
            "` is a success, and a subset holds only errors",
        ]);
    }
}

/// Compiles only for two subsets of one domain: widening goes by the names of the variants.
pub const fn same_domain<Smaller: Subset, Larger: Subset<Of = Smaller::Of>>() {}
