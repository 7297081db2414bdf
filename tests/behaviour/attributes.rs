//! Attributes on the enum and on its rows.

use retcode::{Domain, Kind, Status};
use serde::{Deserialize, Serialize};

fn names<D: Domain>() -> Vec<&'static str> {
    D::table().rows().map(|row| row.name()).collect()
}

#[test]
fn cfg_removes_a_whole_row() {
    retcode::domain! {
        name: "gated",
        success: 0,
        enum Gated {
            /// only in a newer header
            #[cfg(false)]
            Newer = sys::NOT_IN_THIS_HEADER => NEWER | NEWEST: Io,
            #[cfg(true)]
            #[cfg(false)]
            Second = 2 => SECOND: Io,
            #[cfg(not(false))]
            /// kept
            #[cfg(true)]
            Kept = 3 => KEPT: Io,
            #[cfg(false)]
            Wrong = 0 => WRONG: Unlisted,
        }
    }
    assert_eq!(names::<Gated>(), ["KEPT"]);
    assert_eq!(Gated::KEPT.description(), Some("kept"));
    assert_eq!(Gated::status(2).kind(), Kind::Unlisted);
    assert!("NEWEST".parse::<Status<Gated>>().is_err());
}

#[test]
fn opposite_cfgs_may_share_a_variant_a_name_or_a_value() {
    retcode::domain! {
        name: "either",
        success: 0,
        enum Either {
            /// on one system
            #[cfg(false)]
            TimedOut = 110 => ETIMEDOUT | ETIME: Other,
            /// on another
            #[cfg(true)]
            #[doc(alias = "late")]
            TimedOut = 116 => ETIMEDOUT | ETIME: TimedOut,
            #[cfg(true)]
            Again = 11 => EAGAIN: Pending,
            #[cfg(false)]
            Deadlock = 11 => EDEADLK: Other,
        }
    }
    assert_eq!(names::<Either>(), ["ETIMEDOUT", "EAGAIN"]);
    assert_eq!(
        Either::ETIME.describe().to_string(),
        "ETIMEDOUT (either:116): on another"
    );
    assert_eq!(Either::status(110).name(), None);
}

#[test]
fn cfg_on_the_enum_removes_the_whole_domain() {
    retcode::domain! {
        name: "absent",
        success: sys::NOT_ON_THIS_SYSTEM,
        /// For another system.
        #[cfg(false)]
        enum System { Busy = sys::NOT_ON_THIS_SYSTEM => BUSY: Busy }
    }
    retcode::domain! {
        name: "present",
        success: 0,
        #[cfg(true)]
        #[non_exhaustive]
        enum System { Busy = 1 => BUSY: Busy }
    }
    assert_eq!(System::BUSY.to_string(), "BUSY (present:1)");
}

#[test]
#[deny(deprecated, unfulfilled_lint_expectations)]
fn a_deprecated_row_warns_only_where_it_is_used() {
    retcode::domain! {
        name: "aging",
        success: 0,
        enum Aging {
            /// no longer returned
            #[deprecated(since = "2.0.0", note = "use `New`")]
            Old = 1 => OLD: Other,
            New = 2 => NEW: Other,
        }
    }
    #[expect(deprecated)]
    let old = Aging::Old;
    #[expect(deprecated)]
    let error = Aging::OLD;
    assert_eq!(Aging::check(1), Err(error));
    assert_eq!(Aging::status(1).variant(), Some(old));
    assert_eq!(Aging::status(1).description(), Some("no longer returned"));
}

#[test]
fn derives_and_their_helpers_pass_through() {
    retcode::domain! {
        name: "derived",
        success: 0,
        #[derive(Default, PartialOrd, Serialize)]
        #[cfg_attr(true, derive(Deserialize))]
        #[serde(rename_all = "kebab-case")]
        enum Derived {
            #[default]
            AllWell = 0 => ALL_WELL: Success,
            /// the channel is in use
            #[cfg_attr(true, serde(rename = "in-use"))]
            Busy = -1 => BUSY: Busy,
        }
    }
    assert_eq!(
        serde_json::to_string(&Derived::default()).unwrap(),
        r#""all-well""#
    );
    assert_eq!(
        serde_json::from_str(r#""in-use""#).ok(),
        Some(Derived::Busy)
    );
    assert!(Derived::Busy < Derived::AllWell);
    // A default variant must not swallow unlisted codes.
    assert_eq!(Derived::try_from(9).unwrap_err().code(), 9);
    assert_eq!(Derived::status(9).variant(), None);
}
