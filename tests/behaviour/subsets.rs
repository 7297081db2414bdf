//! `subset!`: its attributes, and what it widens to.

use retcode::{AnyError, DomainError, Error, HasKind, Kind, Report};

use crate::domains::{Radio, Tls, codes};

retcode::subset! {
    /// Why a frame was not sent.
    #[derive(PartialOrd)]
    pub(crate) enum SendError: crate::domains::Radio {
        /// Try later.
        Busy,
        Lost,
        Sending,
    }
}
retcode::subset! { enum LinkError: Radio { Lost, Busy } => SendError }
retcode::subset! { enum LostError: Radio { Lost, } => LinkError, self::SendError, }

fn widen<From, To: std::convert::From<From>>(error: From) -> Result<(), To> {
    Err(error)?
}

#[test]
fn the_question_mark_widens_it() {
    assert_eq!(widen(LostError::Lost), Err(LinkError::Lost));
    assert_eq!(widen(LostError::Lost), Err(SendError::Lost));
    assert_eq!(widen(LinkError::Busy), Err(SendError::Busy));
    assert_eq!(widen(LinkError::Lost), Err(SendError::Lost));
    assert_eq!(widen(LinkError::Lost), Err(Radio::RADIO_LOST));
    assert_eq!(
        widen(LinkError::Lost),
        Err(AnyError::from(Radio::RADIO_LOST))
    );

    let report: Report<SendError> = widen(LostError::Lost).unwrap_err();
    assert_eq!(report.error(), SendError::Lost);
    let boxed: Box<dyn std::error::Error + Send + Sync> = widen(LostError::Lost).unwrap_err();
    assert_eq!(boxed.downcast_ref(), Some(&LostError::Lost));
}

#[test]
fn narrowing_fails_with_the_original_error() {
    for error in codes().filter_map(Error::<Radio>::new) {
        let expected = match error.code() {
            -2 => Ok(LinkError::Busy),
            -7 => Ok(LinkError::Lost),
            _ => Err(error),
        };
        assert_eq!(LinkError::try_from(error), expected);
    }
}

#[test]
fn it_prints_and_has_a_kind_as_the_error_does() {
    assert_eq!(
        format!("{0} {0:?}", SendError::Busy),
        "RADIO_BUSY (radio:-2) RADIO_BUSY (radio:-2)"
    );
    assert_eq!(SendError::Sending.kind(), Kind::Pending);
}

#[test]
fn generic_code_takes_it_or_the_error() {
    fn code(error: impl DomainError<Domain = Radio>) -> i32 {
        Into::<Error<Radio>>::into(error).code()
    }
    assert_eq!([code(LostError::Lost), code(Radio::RADIO_LOST)], [-7; 2]);
}

#[test]
fn zero_is_a_member_where_it_is_a_failure() {
    retcode::subset! { enum Failed: Tls { Failed } }
    assert_eq!(Error::from(Failed::Failed).code(), 0);
    assert_eq!(Failed::try_from(Tls::TLS_FAILED), Ok(Failed::Failed));
}

#[test]
fn cfg_removes_a_variant_from_every_conversion() {
    retcode::subset! {
        enum Gated: Radio {
            /// In no larger subset.
            #[cfg(false)]
            Weak,
            /// Kept.
            Lost,
            #[cfg(true)]
            #[doc(alias = "in use")]
            /// Kept too.
            Busy,
            #[cfg(true)]
            #[cfg(false)]
            NotInTheDomain,
            #[cfg(false)]
            Ok,
        } => LinkError
    }
    assert_eq!(
        [Gated::Lost, Gated::Busy].map(LinkError::from),
        [LinkError::Lost, LinkError::Busy]
    );
    assert_eq!(Gated::try_from(Radio::RADIO_WEAK), Err(Radio::RADIO_WEAK));
}

#[test]
fn cfg_on_the_enum_removes_the_whole_subset() {
    retcode::subset! { #[cfg(false)] enum Chosen: NoSuchDomain { Lost } => NoSuchSubset }
    retcode::subset! { #[cfg(true)] enum Chosen: Radio { Busy } => LinkError }
    assert_eq!(LinkError::from(Chosen::Busy), LinkError::Busy);
}

#[test]
#[deny(deprecated)]
fn other_attributes_pass_through() {
    retcode::subset! { enum Aging: Radio { #[deprecated] Lost, Busy } => LinkError }
    #[expect(deprecated)]
    let lost = Aging::Lost;
    assert_eq!(LinkError::from(lost), LinkError::Lost);
    assert!(SendError::Lost < SendError::Busy);
}
