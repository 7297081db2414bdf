//! What a subset becomes: an enum, its conversions and its checks.

use crate::{Domain, code::error_traits::Subset, table::build::mistake};

/// Declares the enum, and converts between it and `Error`. There is one arm for a subset without
/// a catch-all, and one for a subset with it.
#[doc(hidden)]
#[macro_export]
macro_rules! __subset {
    ([$($attr:tt)*] $vis:vis $Subset:ident $Domain:ty [$($Larger:ty),*] $($Variant:ident [$($variant_attr:tt)*])+) => {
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
                $crate::__subset_traits! { $Subset $Domain [$([$($variant_attr)*] $Variant)+] }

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

                $crate::__widen! { $Subset [$([$($variant_attr)*] $Variant)+] $($Larger),* }
            };
        }
    };
    (
        [$($attr:tt)*] $vis:vis $Subset:ident $Domain:ty [$($Larger:ty),*]
        $($Variant:ident [$($variant_attr:tt)*])+ .. $CatchAll:ident [$($catch_all_attr:tt)*]
    ) => {
        #[derive(
            ::core::clone::Clone,
            ::core::marker::Copy,
            ::core::cmp::PartialEq,
            ::core::cmp::Eq,
            ::core::hash::Hash,
        )]
        $(#$attr)*
        $vis enum $Subset {
            $(
                $(#$variant_attr)*
                #[doc = ""]
                #[doc = ::core::concat!("The code `", ::core::stringify!($Domain), "::", ::core::stringify!($Variant), "`.")]
                $Variant,
            )+
            $(#$catch_all_attr)*
            #[doc = ""]
            #[doc = "Any other error of the domain."]
            $CatchAll($crate::Error<$Domain>),
        }

        $crate::__if_enabled! { [$($attr)*] item
            #[allow(deprecated)]
            const _: () = {
                $crate::__subset_traits! { $Subset $Domain [$([$($variant_attr)*] $Variant)+] $CatchAll }

                impl ::core::convert::From<$Subset> for $crate::Error<$Domain> {
                    #[inline]
                    fn from(__subset: $Subset) -> Self {
                        let __variant = $crate::__same_variant!(
                            __subset $Subset ($Domain) [$Subset::$CatchAll(__error) => return __error,] []
                            [$([$($variant_attr)*] $Variant)+]
                        );
                        $crate::__private::failure(__variant as i32)
                    }
                }

                impl ::core::convert::From<$crate::Error<$Domain>> for $Subset {
                    fn from(__error: $crate::Error<$Domain>) -> Self {
                        $($crate::__if_enabled! { [$($variant_attr)*] item
                            if __error.code() == <$Domain>::$Variant as i32 {
                                return Self::$Variant;
                            }
                        })+
                        Self::$CatchAll(__error)
                    }
                }

                // The catch-all may hold a code for which the larger subset has a variant.
                $(impl ::core::convert::From<$Subset> for $Larger {
                    fn from(__subset: $Subset) -> Self {
                        $crate::__private::same_domain::<$Subset, Self>();
                        let __error: $crate::Error<$Domain> = ::core::convert::From::from(__subset);
                        ::core::convert::From::from(__error)
                    }
                })*
            };
        }
    };
    ($($_:tt)*) => {
        ::core::compile_error!("a subset has at most one `..CatchAll`, which follows its other variants");
    };
}

/// The checks and the traits that every subset has.
#[doc(hidden)]
#[macro_export]
macro_rules! __subset_traits {
    ($Subset:ident $Domain:ty [$($attrs:tt $Variant:ident)+] $($CatchAll:ident)?) => {
        $($crate::__if_enabled! { $attrs item
            $crate::__private::check_member::<$Domain>(
                <$Domain>::$Variant,
                <$Domain>::$Variant as i32,
                ::core::stringify!($Variant),
            );
        })+

        impl $crate::__private::Subset for $Subset {
            type Of = $Domain;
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

        impl ::core::error::Error for $Subset {
            #[allow(irrefutable_let_patterns)]
            fn source(&self) -> ::core::option::Option<&(dyn ::core::error::Error + 'static)> {
                $($crate::__if_enabled! { $attrs item
                    if let Self::$Variant = self {
                        const __ERROR: &$crate::Error<$Domain> =
                            &$crate::__private::failure(<$Domain>::$Variant as i32);
                        return ::core::error::Error::source(__ERROR);
                    }
                })+
                $(if let Self::$CatchAll(__error) = self {
                    return ::core::error::Error::source(__error);
                })?
                ::core::option::Option::None
            }
        }

        $crate::__subset_to_io! { $Subset }
    };
}

/// The conversions from a subset without a catch-all to each larger one.
#[doc(hidden)]
#[macro_export]
macro_rules! __widen {
    ($Subset:ident $variants:tt $($Larger:ty),*) => {$(
        impl ::core::convert::From<$Subset> for $Larger {
            fn from(__subset: $Subset) -> Self {
                $crate::__private::same_domain::<$Subset, Self>();
                $crate::__same_variant!(__subset $Subset (Self) [] [] $variants)
            }
        }
    )*};
}

/// A `match` that gives the variant of `Target` with the same name as the subset's.
///
/// It takes the arms so far, the `cfg`s of the next variant, and the variants that remain.
#[doc(hidden)]
#[macro_export]
macro_rules! __same_variant {
    // The variants that remain have only doc comments, so they are done in one step.
    ($subset:ident $Subset:ident ($Target:ty) [$($arms:tt)*] [] [$([$([doc = $_:expr])*] $Variant:ident)*]) => {
        match $subset { $($arms)* $($Subset::$Variant => <$Target>::$Variant,)* }
    };
    ($subset:ident $Subset:ident ($Target:ty) [$($arms:tt)*] [$($cfg:tt)*] [[$([doc = $_:expr])*] $Variant:ident $($rest:tt)*]) => {
        $crate::__same_variant!($subset $Subset ($Target) [$($arms)* $($cfg)* $Subset::$Variant => <$Target>::$Variant,] [] [$($rest)*])
    };
    ($subset:ident $Subset:ident $Target:tt $arms:tt [$($cfg:tt)*] [[[cfg $predicate:tt] $($attrs:tt)*] $($rest:tt)*]) => {
        $crate::__same_variant!($subset $Subset $Target $arms [$($cfg)* #[cfg $predicate]] [[$($attrs)*] $($rest)*])
    };
    ($subset:ident $Subset:ident $Target:tt $arms:tt $cfg:tt [[$_:tt $($attrs:tt)*] $($rest:tt)*]) => {
        $crate::__same_variant!($subset $Subset $Target $arms $cfg [[$($attrs)*] $($rest)*])
    };
}

/// A variant of the domain `D`.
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

/// Compiles only for two subsets of one domain, because widening goes by the names of the variants.
pub const fn same_domain<Smaller: Subset, Larger: Subset<Of = Smaller::Of>>() {}
